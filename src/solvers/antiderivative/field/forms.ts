// Writing fractions as people would, and roots of constants.
import { at, minBy } from "../../../base/lists.ts";
import { div, mulAll, neg, pow, sqrt } from "../../../expr/arithmetic.ts";
import { hasMinusSign, splitCoefficient } from "../../../expr/inspect.ts";
import { absInt } from "../../../expr/integers.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { Rational } from "../../../expr/rational.ts";
import { type Expr, num, type SymbolExpr } from "../../../expr/tree.ts";
import { Fraction, Poly, squareFreePieces } from "../../../kernel/index.ts";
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
export function simplified(expr: Expr, x: SymbolExpr): Expr {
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

/** value = outside^index·inside, with no such power left inside: 4a²b is (2a)²·b. */
export function splitPower(value: Fraction, index: number): { outside: Fraction; inside: Poly } {
  const { content, factors } = squareFreePieces(value.num.mul(value.den.pow(index - 1)));
  const [perfect] = splitCoefficient(pow(num(absInt(content)), num(1, index)));
  const whole = factors.map(({ factor, power }) => factor.pow(Math.floor(power / index)));
  const left = factors.map(({ factor, power }) => factor.pow(power % index));
  return {
    outside: Fraction.of(Poly.product(whole).scale(perfect.num), value.den),
    inside: Poly.product(left).scale(content / perfect.num ** BigInt(index)),
  };
}

/** sqrt(a + b·sqrt(c)) is a sum of two surds when a² - b²c is a square. */
export function denestedRoot(field: AtomField, radicand: Poly): Expr {
  const plain = sqrt(field.write(radicand));
  const whole = radicand.terms.find(({ exponents }) => exponents.length === 0)?.coefficient;
  if (radicand.terms.length !== 2 || whole === undefined || whole < 0n) return plain;

  const surd = Fraction.of(radicand.sub(Poly.constant(whole)));
  const square = field.reduce(surd.pow(2)).rational;
  const gap = square && sqrt(num(Rational.of(whole * whole).sub(square)));
  if (gap?.kind !== "number") return plain;

  const halves = [gap.value, gap.value.neg()].map((part) =>
    field.read(sqrt(num(Rational.of(whole).add(part).mul(Rational.HALF)))),
  );
  const [large, small] = [at(halves, 0), at(halves, 1)];
  return field.write(hasMinusSign(field.write(surd)) ? large.sub(small) : large.add(small));
}
