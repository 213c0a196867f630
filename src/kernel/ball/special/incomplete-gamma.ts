// The error function and the exponential integral are both incomplete gamma functions, and share
// one power series and one asymptotic series. The series cancel, so they are summed at a midpoint
// and carried to the rest of a ball by its derivative.
import { checkDeadline } from "../../../base/deadline.ts";
import { Ball } from "../ball.ts";
import { ComplexBall } from "../complex.ts";

/** f(z) ⊂ f(m) + f′(z)·(z − m), for an f that is analytic on the ball. */
export function byMeanValue(
  z: ComplexBall,
  bits: number,
  atPoint: (middle: ComplexBall) => ComplexBall,
  slope: (z: ComplexBall, bits: number) => ComplexBall,
): ComplexBall {
  if (!z.isFinite) return ComplexBall.ALL;
  const middle = z.midpoint(bits + 16 + 2 * Math.min(Math.max(z.top, 0), 2048));
  const offset = z.sub(middle, 30);
  const value = atPoint(middle);
  return offset.isZero ? value : value.add(slope(z, 64).mul(offset, 30), bits);
}

/** Whether `asymptoticSeries` reaches this precision. */
export function isFar(z: ComplexBall, bits: number): boolean {
  return z.abs(30).lo.toDouble("down") > bits + 24;
}

/** The precision that leaves `bits` when terms near e^|y| cancel down to e^−|y|. */
export function againstCancellation(y: ComplexBall, bits: number): number {
  return bits + 16 + Math.ceil(3.5 * Math.min(y.largestSize, 2 * bits + 64));
}

/** Σ y^k/(k!·divisor(k)), for divisors of at least 1. From k ≥ 2|y| on, the tail is at most |y^k/k!|. */
export function exponentialSeries(
  y: ComplexBall,
  divisor: (k: number) => number,
  bits: number,
): ComplexBall {
  const size = y.largestSize;
  if (size > 4 * bits) return ComplexBall.ALL;

  let [term, sum] = [ComplexBall.ONE, ComplexBall.ZERO];
  for (let k = 0; ; k++) {
    if (k % 32 === 31) checkDeadline();
    sum = sum.add(term.div(Ball.of(divisor(k)), bits), bits);
    if (k >= 2 * size && term.top < size - bits) return sum.widen(term.abs(30), bits);
    term = term.mul(y, bits).div(Ball.of(k + 1), bits);
  }
}

/**
 * Γ(s, z)·z^(1−s)·e^z = Σ (s − 1)···(s − k)/z^k, for s = 0 or 1/2. By parts, the remainder after n
 * terms is the next term times ∫ e^−t·(1 + t/z)^(s−1−n) dt. Along a ray at 45°, |1 + t/z| ≥ 1/√2
 * for any z, so that integral is at most √2^(n+2).
 */
export function asymptoticSeries(s: 0 | 0.5, z: ComplexBall, bits: number): ComplexBall {
  const working = bits + 16;
  const inverse = z.inverse(working);
  const last = Math.min(bits + 24, z.largestSize / Math.SQRT2);

  let [term, sum] = [ComplexBall.ONE, ComplexBall.ZERO];
  for (let n = 0; ; n++) {
    if (n % 32 === 31) checkDeadline();
    const growth = Math.ceil(n / 2) + 1;
    if (term.top + growth < -bits || n >= last) return sum.widen(term.abs(30).scaled(growth), bits);
    sum = sum.add(term, working);
    term = term.mul(inverse, working).mul(Ball.of(s - n - 1), working);
  }
}
