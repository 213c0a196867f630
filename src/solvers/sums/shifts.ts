// Polynomials in the index, variable 0, that are shifts of one another, and the series that they betray.

import { checkDeadline } from "../../base/deadline.ts";
import { range } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { integerValue } from "../../expr/inspect.ts";
import { type Expr, num, ONE } from "../../expr/tree.ts";
import { Fraction, factor, type Poly, type Ring } from "../../kernel/index.ts";
import {
  FIXED_FAMILIES,
  type Guess,
  offsetOf,
  ratioOf,
  shifted,
} from "../../procedures/sums/index.ts";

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

const SHIFTS = [0n, 1n, -1n, 2n, -2n, 3n, -3n, 4n, 5n, 6n];

/** The known series of which a term with this ratio may be a shift, times a polynomial. */
export function* knownSeries(ratio: Fraction, ring: Ring): Generator<Guess> {
  const { rest } = gosperForm(ratio);
  const [uppers = [], lowers = []] = [rest.num, rest.den].map((poly) =>
    movingFactors(poly).flatMap((line) =>
      line.degree(0) === 1 ? ring.toExpr(offsetOf(line)) : [],
    ),
  );
  const excess = ratio.den.degree(0) - ratio.num.degree(0);
  const own = lowers.flatMap((lower) => integerValue(sub(lower, ONE)) ?? []);
  for (const shift of new Set([...own, ...SHIFTS])) {
    const moved = (offset: Expr) => sub(offset, num(shift));
    const binomial = uppers.length === 1 ? [{ upper: uppers.map(moved), lower: [] }] : [];
    const gauss = (uppers.length === 2 ? lowers : []).map((c) => ({
      upper: uppers.map(moved),
      lower: [moved(c)],
    }));
    for (const { upper, lower } of [...binomial, ...FIXED_FAMILIES, ...gauss]) {
      checkDeadline();
      if (lower.length + 1 - upper.length !== excess) continue;
      const { weight, rest } = gosperForm(ratio.div(ratioOf({ upper, lower, shift }, ring)));
      if (!rest.has(0)) yield { upper, lower, shift, weight };
    }
  }
}
