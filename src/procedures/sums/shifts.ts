// Polynomials in the index, variable 0, that are shifts of one another.

import { range } from "../../base/lists.ts";
import type { Poly } from "../../kernel/index.ts";
import { Fraction, factor } from "../../kernel/index.ts";
import { shifted } from "./terms.ts";

/** ratio(k) = rest(k)·weight(k + 1)/weight(k), for a polynomial weight of the highest degree. */
interface GosperForm {
  readonly weight: Fraction;
  readonly rest: Fraction;
}

const FARTHEST_SHIFT = 200n;

/** The irreducible factors that hold the index, each as often as it divides. */
export function movingFactors(poly: Poly): Poly[] {
  return factor(poly).factors.flatMap(({ factor, power }) =>
    factor.has(0) ? range(Number(power)).map(() => factor) : [],
  );
}

/** The mean of the roots, negated: the h of k + h. */
export function offsetOf(poly: Poly): Fraction {
  const degree = poly.degree(0);
  return Fraction.of(poly.coefficient(0, degree - 1), poly.coefficient(0).scale(BigInt(degree)));
}

/** The whole h for which a(k) is ±b(k + h), if there is a small one. */
function shiftBetween(a: Poly, b: Poly): bigint | undefined {
  const steps = a.degree(0) === b.degree(0) ? offsetOf(a).sub(offsetOf(b)).rational : undefined;
  if (!steps?.isInteger || !shifted(Fraction.of(b), steps.num).num.abs().equals(a.abs()))
    return undefined;
  return steps.abs().num <= FARTHEST_SHIFT ? steps.num : undefined;
}

/** poly(k)·poly(k + 1)···poly(k + count − 1). */
function risingProduct(poly: Poly, count: bigint): Fraction {
  return range(Number(count)).reduce(
    (product, step) => product.mul(shifted(Fraction.of(poly), BigInt(step))),
    Fraction.ONE,
  );
}

export function gosperForm(ratio: Fraction): GosperForm {
  const below = movingFactors(ratio.den);
  let weight = Fraction.ONE;
  for (const above of movingFactors(ratio.num)) {
    const steps = below.map((other) => shiftBetween(above, other) ?? -1n);
    const match = steps.findIndex((step) => step > 0n);
    const [partner] = match < 0 ? [] : below.splice(match, 1);
    if (partner) weight = weight.mul(risingProduct(partner, steps[match] ?? 0n));
  }
  return { weight, rest: ratio.mul(weight).div(shifted(weight, 1n)) };
}
