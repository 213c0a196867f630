// Newton's identities between the coefficients of a polynomial and the sums of powers of its roots.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import type { Dense } from "../poly/dense.ts";

/** For k below `count`, the sum of (a·root)^k, where a is the leading coefficient: an integer. */
function scaledPowerSums(poly: Dense, count: number): bigint[] {
  const degree = poly.length - 1;
  const monic = range(degree).map((k) => at(poly, degree - 1 - k) * at(poly, -1) ** BigInt(k));
  const sums = [BigInt(degree)];
  for (let k = 1; k < count; k++) {
    checkDeadline();
    let sum = BigInt(k) * (monic[k - 1] ?? 0n);
    for (let j = 1; j < k && j <= degree; j++) sum += at(monic, j - 1) * at(sums, k - j);
    sums.push(-sum);
  }
  return sums;
}

/** The polynomial whose roots, times `scale`, are algebraic integers with these power sums. */
function fromPowerSums(sums: readonly bigint[], scale: bigint): Dense {
  const falling = [1n];
  for (let k = 1; k < sums.length; k++) {
    checkDeadline();
    const sum = falling.reduce((all, coefficient, j) => all + coefficient * at(sums, k - j), 0n);
    falling.push(-sum / BigInt(k));
  }
  return falling.reverse().map((coefficient, k) => coefficient * scale ** BigInt(k));
}

/** The polynomial whose roots are the midpoints of all pairs of roots. */
export function midpointPolynomial(poly: Dense): Dense {
  const pairs = ((poly.length - 1) * (poly.length - 2)) / 2;
  const sums = scaledPowerSums(poly, pairs + 1);
  const pairSums = sums.map((own, k) => {
    checkDeadline();
    let [total, binomial] = [-(own << BigInt(k)), 1n];
    for (let j = 0; j <= k; j++) {
      total += binomial * at(sums, j) * at(sums, k - j);
      binomial = (binomial * BigInt(k - j)) / BigInt(j + 1);
    }
    return total / 2n;
  });
  return fromPowerSums(pairSums, 2n * at(poly, -1));
}
