import { addAll, mul, pow } from "../../expr/arithmetic.ts";
import { rebuild } from "../../expr/canonical.ts";
import { factorsOf, isRadical, termsOf } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { degreeIn, isWholePower, type Radical, splitConstant } from "../../expr/shapes.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr, SymbolExpr } from "../../expr/tree.ts";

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

/** `root^k`, where `root` stands for the `index`-th root of the radical's base. */
export function inTermsOfRoot(radical: Radical, root: Expr, index: bigint): Expr {
  return pow(root, Number(radical.args[1].value.mul(Rational.of(index)).num));
}
