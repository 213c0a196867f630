import { Rational } from "../expr/rational.ts";

/** The first convergent of the continued fraction that is within a relative tolerance. */
export function fractionNear(value: number, tolerance: number): Rational {
  if (value === 0) return Rational.ZERO;
  const exact = Rational.fromDouble(Math.abs(value));
  let [above, below] = [exact.num, exact.den];
  let [p, q, lastP, lastQ] = [1n, 0n, 0n, 1n];
  do {
    const whole = above / below;
    [p, q, lastP, lastQ] = [whole * p + lastP, whole * q + lastQ, p, q];
    [above, below] = [below, above - whole * below];
  } while (below > 0n && Math.abs(Number(p) / Number(q) / Math.abs(value) - 1) > tolerance);
  return Rational.of(value < 0 ? -p : p, q);
}
