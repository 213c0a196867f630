// A rational function of the index, variable 0, over the roots of its denominator.

import { Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { add, div, mul, mulAll, neg, pow, sqrt } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { asPower, factorsOf, hasMinusSign, integerValue } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { type Expr, I, num, type SymbolExpr } from "../../expr/tree.ts";
import {
  differentiate,
  Fraction,
  factor,
  Poly,
  pseudoDivide,
  type Ring,
} from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";

/** (k + offset)^power. */
export interface Root {
  readonly offset: Expr;
  readonly power: number;
}

/** coefficient/(k + offset)^power. */
export interface Pole extends Root {
  readonly coefficient: Expr;
}

/** The value is ±root², with the sign that keeps the root free of i where it can. */
export function signedRoot(value: Expr): { root: Expr; isNegative: boolean } {
  const isNegative = hasMinusSign(value);
  const halves = factorsOf(isNegative ? neg(value) : value).map((part) => {
    const [base, exponent] = asPower(part);
    const whole = integerValue(exponent);
    return whole !== undefined && whole % 2n === 0n ? pow(base, num(whole / 2n)) : sqrt(part);
  });
  return { root: mulAll(halves), isNegative };
}

/** The mean of the roots, negated: the h of k + h. */
export function offsetOf(poly: Poly): Fraction {
  const degree = poly.degree(0);
  return Fraction.of(poly.coefficient(0, degree - 1), poly.coefficient(0).scale(BigInt(degree)));
}

/** The polynomial is its leading coefficient times these. */
export function rootsOf(poly: Poly, ring: Ring): Root[] {
  return factor(poly).factors.flatMap(({ factor, power: times }) => {
    const [degree, power] = [factor.degree(0), Number(times)];
    if (degree === 0) return [];
    if (degree > 2) throw new Unsupported("a factor has a degree above 2");

    const middle = offsetOf(factor);
    if (degree === 1) return [{ offset: ring.toExpr(middle), power }];
    const product = Fraction.of(factor.coefficient(0, 0), factor.coefficient(0));
    const { root, isNegative } = signedRoot(ring.toExpr(middle.pow(2).sub(product)));
    const gap = isNegative ? mul(I, root) : root;
    return [gap, neg(gap)].map((part) => ({ offset: add(ring.toExpr(middle), part), power }));
  });
}

export function polynomialPart({ num, den }: Fraction): Fraction {
  const { quotient, multiplier } = pseudoDivide(num, den, 0);
  return Fraction.of(quotient, multiplier);
}

/** Where roots with parameters meet, a coefficient has no value. */
export function polesOf(value: Fraction, ring: Ring): Pole[] {
  const above = ring.toExpr(Fraction.of(value.num, value.den.coefficient(0)));
  const poles = polesOver(above, rootsOf(value.den, ring), ring.atom(0) as SymbolExpr);
  return poles.map((pole) => ({ ...pole, coefficient: inLowestTerms(pole.coefficient) }));
}

/** The partial fractions of a numerator over distinct roots, by Taylor's formula at each. */
export function polesOver<R extends Root>(
  above: Expr,
  roots: readonly R[],
  x: SymbolExpr,
): (R & Pole)[] {
  return roots.flatMap((root) => {
    const others = roots.filter((other) => other !== root);
    let regular = mul(above, ...others.map(({ offset, power }) => pow(add(x, offset), -power)));
    return range(root.power).map((k) => {
      if (k > 0) regular = div(differentiate(regular, x.name), num(k));
      return {
        ...root,
        power: root.power - k,
        coefficient: substitute(regular, x.name, neg(root.offset)),
      };
    });
  });
}

/** The c_m for which the polynomial is Σ c_m·k(k − 1)···(k − m + 1), by Newton's differences. */
export function fallingCoefficients(polynomial: Fraction): Fraction[] {
  let values = range(polynomial.num.degree(0) + 1).map((k) =>
    polynomial.substitute(0, Fraction.of(Poly.constant(BigInt(k)))),
  );
  return values.map((_, m) => {
    const [first = Fraction.ZERO, ...others] = values;
    const earlier = values;
    values = others.map((value, k) => value.sub(earlier[k] ?? Fraction.ZERO));
    return first.div(Fraction.of(Poly.constant(factorialInt(BigInt(m)))));
  });
}
