// Partial fractions over the rationals: the denominators are powers of irreducible polynomials.
import { Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { add, mul, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { hasObjects } from "../../expr/operations.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr, SymbolExpr } from "../../expr/tree.ts";
import { Fraction, factor, factorExpression, type Poly, Ring } from "../../kernel/index.ts";
import { Univariate } from "../matrices/index.ts";

/** top/bottom^power, where the top is a polynomial in variable 0 of lower degree than the bottom. */
export interface Part {
  readonly top: Fraction;
  readonly bottom: Poly;
  readonly power: number;
}

const inFirstVariable = (poly: Poly) => Univariate.of(poly, 0, { tidy: (value) => value });

/** In variable 0. The polynomial is what the parts leave, so they all add up to the value. */
export function partialFractions(value: Fraction): { polynomial: Fraction; parts: Part[] } {
  const parts = factor(value.den).factors.flatMap(({ factor: bottom, power: times }) => {
    if (!bottom.has(0)) return [];
    const whole = bottom.pow(Number(times));
    const others = inFirstVariable(value.den.divideExactly(whole));
    let left = inFirstVariable(value.num).overMod(others, inFirstVariable(whole));
    return range(Number(times)).flatMap((k) => {
      const [quotient, rest] = left.divide(inFirstVariable(bottom));
      left = quotient;
      return rest.isZero ? [] : { top: rest.toFraction(), bottom, power: Number(times) - k };
    });
  });
  const polynomial = parts.reduce(
    (rest, { top, bottom, power }) => rest.sub(top.div(Fraction.of(bottom.pow(power)))),
    value,
  );
  if (polynomial.den.has(0)) throw new Unsupported("the partial fractions do not add up");
  return { polynomial, parts };
}

/** Equal to the tree wherever both have a value. */
export function apart(expr: Expr, x: SymbolExpr): Expr {
  const ring = new Ring([x]);
  const value = ring.toFraction(canonical(expr));
  if (hasObjects(expr) || ring.atoms.slice(1).some((atom) => dependsOn(atom, x.name)))
    throw new Unsupported(`apart needs a quotient of polynomials in ${x.name}`);
  const { polynomial, parts } = partialFractions(value);
  const fractions = parts.map(({ top, bottom, power }) =>
    mul(
      ring.toExpr(top.num),
      pow(factorExpression(ring.toExpr(top.den)).result, -1),
      pow(ring.toExpr(bottom), -power),
    ),
  );
  return add(ring.toExpr(polynomial), ...fractions);
}
