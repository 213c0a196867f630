// An antiderivative as a textbook would write it. It may change by a constant. Terms are gathered by
// their irrational part, and each group takes the shortest of a few forms.
import { ifSupported } from "../../../base/errors.ts";
import { at, partition } from "../../../base/lists.ts";
import { add, addAll, div, mul, mulAll, pow } from "../../../expr/arithmetic.ts";
import {
  baseOf,
  factorsOf,
  hasMinusSign,
  isExp,
  isOne,
  isRadical,
  rationalValue,
  same,
  splitCoefficient,
  termsOf,
} from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { Rational } from "../../../expr/rational.ts";
import {
  commonMeasure,
  degreeIn,
  isRationalIn,
  isWholePower,
  type Radical,
  splitConstant,
} from "../../../expr/shapes.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, num, type SymbolExpr } from "../../../expr/tree.ts";
import type { Fraction } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, inLowestTerms, shortest, sizeOf } from "../field/forms.ts";
import { mapSummands } from "../shapes.ts";
import { plainParts } from "./parts.ts";
import { withShortRatios } from "./ratios.ts";
import { plainSummand } from "./summands.ts";

/** Larger groups, and polynomials of higher degree, are left as they are. */
const MOST_TERMS = 60;

export function textbookForm(found: Expr, x: SymbolExpr): Expr {
  const whole = plainParts(found, x);
  const plain = addAll(termsIn(whole, x).map((term) => plainParts(term, x)));
  const split = mapSummands(plain, x, (core) => ifSupported(() => plainSummand(core, x)));
  const terms = termsOf(withShortRatios(addAll(termsIn(split, x)), x));
  const gathered = gather(ifSupported(() => withRootsAbove(terms, x)) ?? terms, x);

  const isProduct = splitConstant(whole, x)[1].kind === "mul";
  return isProduct ? shortest(gathered, whole) : gathered;
}

function isIrrationalSum(part: Expr, x: SymbolExpr): boolean {
  return part.kind === "add" && !isRationalIn(part, x);
}

function isOverIrrationalSum(term: Expr, x: SymbolExpr): boolean {
  return factorsOf(term).some(
    (part) => isWholePower(part) && hasMinusSign(part.args[1]) && isIrrationalSum(part.args[0], x),
  );
}

/** Opens the brackets that hold more than a rational function, unless they lie over such a sum. */
function termsIn(expr: Expr, x: SymbolExpr): Expr[] {
  if (expr.kind === "add") return expr.args.flatMap((term) => termsIn(term, x));
  const factors = factorsOf(expr);
  const k = factors.findIndex((factor) => isIrrationalSum(factor, x));
  if (k < 0 || isOverIrrationalSum(expr, x)) return [expr];
  return at(factors, k).args.flatMap((term) => termsIn(mulAll(factors.with(k, term)), x));
}

function isSimpleRoot(part: Expr, x: SymbolExpr): part is Radical {
  return isRadical(part) && isRationalIn(part.args[0], x);
}

/** Clears roots from the denominators, where that is no longer. */
function withRootsAbove(terms: readonly Expr[], x: SymbolExpr): readonly Expr[] {
  const [below, others] = partition(
    terms,
    (term) =>
      isOverIrrationalSum(term, x) && isRationalIn(term, x, (part) => isSimpleRoot(part, x)),
  );
  if (below.length === 0) return terms;

  const sum = addAll(below);
  const field = new AtomField(x, sum);
  const value = field.rationalise(field.read(sum));
  const cleared = gather(termsIn(field.write(value), x), x);
  return sizeOf(cleared) <= sizeOf(sum) ? [...others, ...termsOf(cleared)] : terms;
}

function gather(terms: readonly Expr[], x: SymbolExpr): Expr {
  const groups = new Map<string, { kernel: Expr; members: Expr[] }>();
  for (const term of terms) {
    const kernel = kernelOf(term, x);
    if (!groups.get(kernel.key)?.members.push(term))
      groups.set(kernel.key, { kernel, members: [term] });
  }
  return addAll(
    [...groups.values()].map(
      ({ kernel, members }) =>
        (isPlain(members, kernel, x)
          ? undefined
          : ifSupported(() => shortestForm(members, kernel, x))) ?? addAll(members),
    ),
  );
}

/** Sums of powers of `x`, and single products with nothing to cancel. */
function isPlain(members: readonly Expr[], kernel: Expr, x: SymbolExpr): boolean {
  if (members.length > MOST_TERMS) return true;
  const [, multiplier] = splitCoefficient(div(at(members, 0), kernel));
  if (members.length === 1 && isExp(kernel) && isPrimitiveLine(multiplier, x)) return true;
  const hasSum = (term: Expr) => contains(div(term, kernel), ({ kind }) => kind === "add");
  if (members.some(hasSum)) return false;
  if (isOne(kernel) || same(baseOf(kernel), x)) return true;
  return members.length === 1;
}

/** As 3·x − 2, from which nothing can be drawn out. */
function isPrimitiveLine(expr: Expr, x: SymbolExpr): boolean {
  const line = lineIn(expr, x.name);
  const [slope, intercept] = line ? [line.slope, line.intercept].map(rationalValue) : [];
  return !!slope && !!intercept && slope.sign > 0 && commonMeasure([slope, intercept]).isOne;
}

/** The factors that are not rational in `x`, each root with its exponent between 0 and 1. */
function kernelOf(term: Expr, x: SymbolExpr): Expr {
  return mulAll(
    factorsOf(term)
      .filter((factor) => !isRationalIn(factor, x))
      .map((factor) => {
        if (!isSimpleRoot(factor, x)) return factor;
        const { value } = factor.args[1];
        return pow(factor.args[0], num(value.sub(Rational.of(value.floor()))));
      }),
  );
}

function shortestForm(members: readonly Expr[], kernel: Expr, x: SymbolExpr): Expr {
  const asTheyAre = addAll(
    members.map((term) => {
      const [weight, core] = splitConstant(term, x);
      return mul(inLowestTerms(weight, x), core);
    }),
  );
  const coefficient = addAll(members.map((term) => div(term, kernel)));
  const degree = degreeIn(coefficient, x);
  if (degree === 0 ? members.length === 1 : degree > MOST_TERMS && Number.isFinite(degree))
    return asTheyAre;

  const field = new AtomField(x, coefficient);
  const value = field.normal(field.read(coefficient));
  if (!isOne(kernel)) return shortest(underRoots(field, value, kernel), asTheyAre);

  const [top, bottom] = field.quotient(value);
  const [whole, rest] = top.divide(bottom);
  const polynomial = field.write(whole.sub(whole.like(whole.coefficient(0))));
  return shortest(
    asTheyAre,
    add(polynomial, factored(field, rest.toFraction().div(bottom.toFraction()))),
  );
}

/** coefficient·kernel, with the powers of each radicand moved into its root. */
function underRoots(field: AtomField, coefficient: Fraction, kernel: Expr): Expr {
  let rest = coefficient;
  const roots = factorsOf(kernel).map((factor) => {
    if (rest.isZero || !isSimpleRoot(factor, field.x)) return factor;
    const radicand = field.read(factor.args[0]);
    const top = radicand.num.primitive();
    if (!top.has(0) || (top.terms.length === 1 && top.degree(0) > 1)) return factor;

    let moved = 0;
    for (; rest.num.divide(top); moved++) rest = rest.div(radicand);
    for (; rest.den.divide(top); moved--) rest = rest.mul(radicand);
    return mul(factor, pow(factor.args[0], moved));
  });
  return factored(field, rest, ...roots);
}
