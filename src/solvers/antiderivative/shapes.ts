import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { addAll, mul, mulAll, pow } from "../../expr/arithmetic.ts";
import { rebuild } from "../../expr/canonical.ts";
import { factorsOf, integerValue, isRadical, termsOf } from "../../expr/inspect.ts";
import { gcdInt, lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import { type Expr, type NumberExpr, ONE, type PowExpr, type SymbolExpr } from "../../expr/tree.ts";

export type Radical = PowExpr & { readonly args: readonly [Expr, NumberExpr] };

/** Multiplying out stops here. */
const MOST_TERMS = 400;
const HIGHEST_DIVISOR = 100;

export function varies(expr: Expr, x: SymbolExpr): boolean {
  return dependsOn(expr, x.name);
}

/** The distinct parts that depend on `x` and pass the test, innermost first. */
export function varyingParts<Part extends Expr>(
  expr: Expr,
  x: SymbolExpr,
  test: (part: Expr) => part is Part,
): Part[] {
  return collect(expr, (part): part is Part => test(part) && varies(part, x));
}

export function radicalsIn(expr: Expr, x: SymbolExpr): Radical[] {
  return varyingParts(expr, x, isRadical);
}

/** A product as its factors that are free of `x`, and the others. */
export function splitConstant(expr: Expr, x: SymbolExpr): [constant: Expr, rest: Expr] {
  const [varying, fixed] = partition(factorsOf(expr), (factor) => varies(factor, x));
  return fixed.length === 0 ? [ONE, expr] : [mulAll(fixed), mulAll(varying)];
}

/** Whether sums, products and whole powers make the tree from `x`, constants and admitted parts. */
export function isRationalIn(expr: Expr, x: SymbolExpr, admits?: (part: Expr) => boolean): boolean {
  if (expr.kind === "symbol" || !varies(expr, x)) return true;
  if (expr.kind === "add" || expr.kind === "mul" || isWholePower(expr)) {
    return expr.args.every((arg) => isRationalIn(arg, x, admits));
  }
  return admits?.(expr) ?? false;
}

export function isWholePower(expr: Expr): expr is Radical {
  return expr.kind === "pow" && integerValue(expr.args[1]) !== undefined;
}

/** The degree as written, or infinity for what is no polynomial. */
export function degreeIn(expr: Expr, x: SymbolExpr): number {
  if (!varies(expr, x)) return 0;
  if (expr.kind === "symbol") return 1;
  if (expr.kind === "add") return Math.max(...expr.args.map((term) => degreeIn(term, x)));
  if (expr.kind === "mul") return expr.args.reduce((sum, factor) => sum + degreeIn(factor, x), 0);
  if (!isWholePower(expr) || expr.args[1].value.sign < 0) return Number.POSITIVE_INFINITY;
  return degreeIn(expr.args[0], x) * expr.args[1].value.toNumber();
}

/** Whether a product divides by a polynomial that would take long to factor. */
export function hasHugeDivisor(expr: Expr, x: SymbolExpr): boolean {
  return factorsOf(expr).some((factor) => {
    const degree =
      isWholePower(factor) && factor.args[1].value.sign < 0 ? degreeIn(factor.args[0], x) : 0;
    return degree > HIGHEST_DIVISOR && Number.isFinite(degree);
  });
}

/** Replaces parts from the root down, never looking inside a replacement, and tidies. */
export function swap(expr: Expr, rule: (part: Expr) => Expr | undefined): Expr {
  const replacement = rule(expr);
  if (replacement) return replacement;
  const args = expr.args.map((arg) => swap(arg, rule));
  return args.every((arg, k) => arg === expr.args[k]) ? expr : rebuild(expr, args);
}

/** Multiplies out the sums that pass the test, and their positive whole powers. */
export function distribute(expr: Expr, opens: (sum: Expr) => boolean = () => true): Expr {
  const termsIn = (part: Expr): readonly Expr[] => {
    if (part.kind === "add") return opens(part) ? part.args.flatMap(termsIn) : [part];
    if (part.kind === "mul") return part.args.map(termsIn).reduce(multiplied);
    if (!isWholePower(part) || part.args[0].kind !== "add" || !opens(part.args[0])) return [part];

    const times = part.args[1].value.toNumber();
    if (times < 0) return [part];
    const terms = termsIn(part.args[0]);
    let product = terms;
    for (let done = 1; done < times; done++) product = multiplied(product, terms);
    return product;
  };
  return addAll(termsOf(expr).flatMap(termsIn));
}

function multiplied(left: readonly Expr[], right: readonly Expr[]): readonly Expr[] {
  checkDeadline();
  if (left.length * right.length > MOST_TERMS) throw new Unsupported("too many terms");
  const products = left.flatMap((a) => right.map((b) => mul(a, b)));
  return left.length > 1 && right.length > 1 ? termsOf(addAll(products)) : products;
}

/** Changes each term c·g(x) into c·change(g), which may differ from it by a constant. */
export function mapSummands(
  sum: Expr,
  x: SymbolExpr,
  change: (core: Expr) => Expr | undefined,
): Expr {
  return addAll(summandsOf(sum, x).map(({ weight, core }) => mul(weight, change(core) ?? core)));
}

interface Summand {
  readonly weight: Expr;
  readonly core: Expr;
}

/** A sum as constant multiples of parts that are no sums. Constant terms are left out. */
export function summandsOf(sum: Expr, x: SymbolExpr): Summand[] {
  return termsOf(sum).flatMap((term) => {
    if (!varies(term, x)) return [];
    const [weight, core] = splitConstant(term, x);
    if (core.kind !== "add") return { weight, core };
    return summandsOf(core, x).map((inner) => ({ ...inner, weight: mul(weight, inner.weight) }));
  });
}

/** The largest positive rational of which each is a whole multiple. */
export function commonMeasure(values: readonly Rational[]): Rational {
  return Rational.of(
    values.reduce((divisor, { num }) => gcdInt(divisor, num), 0n),
    values.reduce((multiple, { den }) => lcmInt(multiple, den), 1n),
  );
}

/** `root^k`, where `root` stands for the `index`-th root of the radical's base. */
export function inTermsOfRoot(radical: Radical, root: Expr, index: bigint): Expr {
  return pow(root, Number(radical.args[1].value.mul(Rational.of(index)).num));
}
