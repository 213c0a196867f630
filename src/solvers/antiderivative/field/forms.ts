// Writing fractions as people would, and roots of constants.
import { minBy } from "../../../base/lists.ts";
import { div, mulAll, neg, pow } from "../../../expr/arithmetic.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { type Expr, num, type SymbolExpr } from "../../../expr/tree.ts";
import { type Fraction, type Poly, squareFreePieces } from "../../../kernel/index.ts";
import { varies } from "../shapes.ts";
import { AtomField } from "./atom-field.ts";

/** Roughly the length of the printed tree. */
export function sizeOf(expr: Expr): number {
  if (expr.kind === "number") return expr.value.isInteger ? 1 : 2;
  return expr.args.reduce((size, arg) => size + sizeOf(arg), expr.kind === "mul" ? 0 : 1);
}

/** The first of the shortest. */
export function shortest(first: Expr, ...others: readonly (Expr | undefined)[]): Expr {
  return minBy([first, ...others.filter((other) => other !== undefined)], sizeOf) ?? first;
}

/** With contents and repeated factors drawn out. Other factors join it before a sign is multiplied in. */
export function factored(
  field: AtomField,
  { num: top, den }: Fraction,
  ...others: readonly Expr[]
): Expr {
  return mulAll([...factorsIn(field, top, 1), ...factorsIn(field, den, -1), ...others]);
}

function factorsIn(field: AtomField, poly: Poly, exponent: number): Expr[] {
  if (poly.terms.length < 2) return [pow(field.write(poly), exponent)];
  const { content, factors } = squareFreePieces(poly);
  const powers = factors.flatMap(({ factor, power }) => {
    const base = field.write(factor);
    return leadsWithMinus(base)
      ? [num((-1) ** power), pow(neg(base), power * exponent)]
      : pow(base, power * exponent);
  });
  return [pow(num(content), exponent), ...powers];
}

/** The factored quotient or the expanded one, whichever is shorter. */
export function written(field: AtomField, value: Fraction): Expr {
  const expanded = field.write(value);
  if (value.num.terms.length < 2 && value.den.terms.length < 2) return expanded;
  return shortest(expanded, factored(field, value));
}

/** Over one denominator, with what cancels cancelled. */
export function together(expr: Expr, x: SymbolExpr): Expr {
  if (expr.args.length === 0) return expr;
  const field = new AtomField(x, expr);
  return factored(field, field.normal(field.read(expr)));
}

/** A constant in the shorter of its forms; a zero is seen to be one. */
export function inLowestTerms(expr: Expr, x: SymbolExpr): Expr {
  if (expr.args.length === 0) return expr;
  const field = new AtomField(x, expr);
  return shortest(written(field, field.normal(field.read(expr))), expr);
}

/** a/b, if that is free of `x`. */
export function constantRatio(a: Expr, b: Expr, x: SymbolExpr): Expr | undefined {
  const ratio = div(a, b);
  if (!varies(ratio, x)) return ratio;
  const field = new AtomField(x, ratio);
  const value = field.normal(field.read(ratio));
  return field.isConstant(value) ? written(field, value) : undefined;
}
