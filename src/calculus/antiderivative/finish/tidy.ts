// An antiderivative as a textbook would write it. It may change by a constant. Terms are gathered by
// their irrational part, and each group takes the shortest of a few forms.
import { ifSupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, pow, sub } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, isCall, isOne, isRadical, same, termsOf } from "../../../expr/inspect.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { Rational } from "../../../expr/rational.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, num, type SymbolExpr } from "../../../expr/tree.ts";
import { Fraction } from "../../../kernel/poly/fraction.ts";
import { gcdAll } from "../../../kernel/poly/gcd.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, shortest, simplified, together, written } from "../field/forms.ts";
import { degreeIn, isRationalIn, isWholePower, mapSummands, splitConstant, varies } from "../shapes.ts";
import { plainParts, withAbsoluteValues } from "./parts.ts";
import { withShortRatios } from "./ratios.ts";

/** Sums longer than this are left as they are. */
const MOST_TERMS = 60;

export function tidy(found: Expr, x: SymbolExpr): Expr {
  const plain = addAll(termsIn(plainParts(found, x), x).map((term) => plainParts(term, x)));
  const split = mapSummands(plain, x, (core) => ifSupported(() => plainSummand(core, x)));
  const gathered = gather(termsOf(withShortRatios(split, x)), x);
  return addAll(termsOf(gathered).map(withAbsoluteValues));
}

/** Opens the brackets that hold more than a rational function, unless they lie over such a sum. */
function termsIn(expr: Expr, x: SymbolExpr): Expr[] {
  if (expr.kind === "add") return expr.args.flatMap((term) => termsIn(term, x));
  const isIrrationalSum = (part: Expr) => part.kind === "add" && !isRationalIn(part, x);
  const factors = factorsOf(expr);
  const k = factors.findIndex(isIrrationalSum);
  const isQuotient = factors.some((part) => isWholePower(part) && isIrrationalSum(part.args[0]));
  const isSigned = factors.some((part) => isCall(part, "sign")) && termsOf(factors[k] ?? expr).some((term) => !varies(term, x));
  if (k < 0 || isQuotient || isSigned) return [expr];
  return at(factors, k).args.flatMap((term) => termsIn(mulAll(factors.with(k, term)), x));
}

function plainSummand(core: Expr, x: SymbolExpr): Expr | undefined {
  if (isCall(core, "ln")) return splitLogarithm(core.args[0], x);
  if (!isCall(core, "arctan", "arcsin")) return undefined;
  const [u] = core.args;
  return contains(u, ({ kind }) => kind === "call") ? undefined : apply(core.name, shortest(u, together(u, x)));
}

/** The logarithm of a product as a sum, with constant factors gone. */
function splitLogarithm(u: Expr, x: SymbolExpr): Expr {
  const [, product] = splitConstant(u, x);
  if (product.kind !== "add") {
    const parts = factorsOf(product).map(asPower).map(([base, exponent]) => {
      if (isCall(base, "sign")) return num(0);
      if (!varies(base, x)) return mul(exponent, ln(base));
      return same(base, product) ? ln(base) : mul(exponent, splitLogarithm(base, x));
    });
    return addAll(parts);
  }
  if (contains(product, (part) => part.kind === "binder" || (part.kind === "call" && !isCall(part, "sin", "cos", "sinh", "cosh") && varies(part, x)))) {
    return ln(product);
  }

  const field = new AtomField(x, product);
  const { num: top, den } = field.readUnreduced(product);
  const primitive = (poly: typeof top) => {
    const varying = poly.variables.filter((variable) => field.varies(variable));
    const content = gcdAll(varying.reduce((parts, v) => parts.flatMap((part) => part.coefficients(v)), [poly]));
    const sum = field.write(poly.divideExactly(content));
    return leadsWithMinus(sum) ? neg(sum) : sum;
  };
  if (field.isConstant(den)) return ln(primitive(top));
  return sub(ln(primitive(top)), splitLogarithm(factored(field, Fraction.of(den)), x));
}

function gather(terms: readonly Expr[], x: SymbolExpr): Expr {
  const groups = new Map<string, { kernel: Expr; terms: Expr[] }>();
  for (const term of terms) {
    const kernel = kernelOf(term, x);
    if (!groups.get(kernel.key)?.terms.push(term)) groups.set(kernel.key, { kernel, terms: [term] });
  }
  return addAll(
    [...groups.values()].map(({ kernel, terms: members }) => {
      const sum = addAll(members);
      const isPlain = members.every((term) => !contains(div(term, kernel), ({ kind }) => kind === "add"));
      if ((isPlain && (members.length === 1 || isOne(kernel))) || members.length > MOST_TERMS) return sum;
      return ifSupported(() => shortestForm(members, kernel, x)) ?? sum;
    }),
  );
}

/** The factors that are not rational in `x`, each root with its exponent between 0 and 1. */
function kernelOf(term: Expr, x: SymbolExpr): Expr {
  return mulAll(
    factorsOf(term)
      .filter((factor) => !isRationalIn(factor, x))
      .map((factor) => {
        if (!isRadical(factor) || !isRationalIn(factor.args[0], x)) return factor;
        const { value } = factor.args[1];
        return pow(factor.args[0], num(value.sub(Rational.of(value.floor()))));
      }),
  );
}

function shortestForm(members: readonly Expr[], kernel: Expr, x: SymbolExpr): Expr {
  const asTheyAre = addAll(
    members.map((term) => {
      const [weight, core] = splitConstant(term, x);
      return mul(simplified(weight, x), core);
    }),
  );
  const coefficient = addAll(members.map((term) => div(term, kernel)));
  if (degreeIn(coefficient, x) > MOST_TERMS && Number.isFinite(degreeIn(coefficient, x))) return asTheyAre;

  const field = new AtomField(x, coefficient);
  const value = field.normal(field.read(coefficient));
  if (isOne(kernel)) {
    const [top, bottom] = field.quotient(value);
    const [whole, rest] = top.divide(bottom);
    const polynomial = field.write(whole.sub(whole.like(whole.coefficient(0))));
    return shortest(asTheyAre, add(polynomial, written(field, rest.toFraction().div(bottom.toFraction()))));
  }
  return shortest(underRoots(field, value, kernel), asTheyAre);
}

/** coefficient·kernel, with the powers of each radicand moved into its root. */
function underRoots(field: AtomField, coefficient: Fraction, kernel: Expr): Expr {
  let rest = coefficient;
  const roots = factorsOf(kernel).map((factor) => {
    if (rest.isZero || !isRadical(factor) || !isRationalIn(factor.args[0], field.x)) return factor;
    const radicand = field.read(factor.args[0]);
    const top = radicand.num.primitive();
    if (!top.has(0)) return factor;

    let moved = 0;
    for (; rest.num.divide(top); moved++) rest = rest.div(radicand);
    for (; rest.den.divide(top); moved--) rest = rest.mul(radicand);
    return mul(factor, pow(factor.args[0], moved));
  });
  return mul(shortest(factored(field, rest), field.write(rest)), ...roots);
}
