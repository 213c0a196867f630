// Riemann's zeta function and the polylogarithm.
import { checkDeadline } from "../../../base/deadline.ts";
import { factorialInt } from "../../../expr/integers.ts";
import { Ball } from "../ball.ts";
import { ComplexBall } from "../complex.ts";
import { complexLn, complexSin } from "../complex-elementary.ts";
import { pi } from "../constants.ts";
import { bernoulliBall } from "./bernoulli.ts";
import { gamma, ofPiTimes } from "./gamma.ts";
import { hurwitzZeta, inversePower } from "./hurwitz.ts";

const { ZERO, ONE, ALL } = ComplexBall;

const MOST_TERMS = 40_000;
const HIGHEST_ORDER = 100;

export function zeta(s: ComplexBall, bits: number): ComplexBall {
  if (!s.isFinite || s.sub(ONE, 30).hasZero) return ALL;
  // For re s ≥ 3, the terms after the first add up to less than 2^(1 − re s).
  if (Ball.of(bits + 3).isAtMost(s.re)) return ONE.widen(Ball.ONE.scaled(-bits - 2), bits);
  if (Ball.of(-0.5).isAtMost(s.re)) return hurwitzZeta(s, ONE, bits);
  if (!s.re.isNegative) return ALL;

  // ζ(s) = 2·sin(πs/2)·gamma(1 − s)·ζ(1 − s)/(2π)^(1−s).
  const half = s.scaled(-1);
  if (half.isReal && half.re.isInteger) return ZERO;
  const working = bits + 16 + Math.min(Math.max(s.top, 0), 64);
  const mirror = ONE.sub(s, working);
  return [
    ofPiTimes(complexSin, half, working).scaled(1),
    gamma(mirror, working),
    zeta(mirror, working),
    inversePower(new ComplexBall(pi(working).scaled(1)), mirror, working),
  ].reduce((a, b) => a.mul(b, working));
}

/** For a whole order, anywhere. For any other, inside the unit circle and at ±1. */
export function polylog(s: ComplexBall, z: ComplexBall, bits: number): ComplexBall {
  const working = bits + 24;
  if (z.sub(ONE, 30).isZero) return Ball.ONE.isBelow(s.re) ? zeta(s, bits) : ALL;

  const whole = s.isReal ? Number(s.re.toBigInt()) : Number.NaN;
  if (!(Math.abs(whole) <= HIGHEST_ORDER)) {
    return z.add(ONE, 30).isZero ? atMinusOne(s, working) : powerSeries(s, z, working);
  }
  if (whole <= 0) return rationalPolylog(-whole, z, working);
  if (z.largestSize <= 0.5) return powerSeries(s, z, working);
  if (whole === 1) return complexLn(ONE.sub(z, working), bits).neg();
  if (z.inverse(30).largestSize <= 0.5) return byInversion(whole, z, working);
  return byLogarithm(whole, z, working);
}

/** (2^(1−s) − 1)·ζ(s). */
function atMinusOne(s: ComplexBall, bits: number): ComplexBall {
  const factor = inversePower(ComplexBall.of(2), s, bits).scaled(1).sub(ONE, bits);
  return factor.mul(zeta(s, bits), bits);
}

/**
 * Σ z^k/k^s. Past the k-th, each term is at most r = |z|·(1 + 1/k)^d times the one before, where
 * d ≥ max(0, −re s), so the tail is at most the k-th term over 1 − r.
 */
function powerSeries(s: ComplexBall, z: ComplexBall, bits: number): ComplexBall {
  const size = z.abs(bits);
  const growth = Math.max(0, Math.ceil(-s.re.lo.toDouble("down")));
  const expected = bits / -Math.log2(z.largestSize);
  if (!size.isBelow(Ball.ONE) || !(expected < MOST_TERMS) || growth > HIGHEST_ORDER) return ALL;

  let [sum, power] = [ZERO, ONE];
  for (let k = 1, needed = bits; k <= 2 * MOST_TERMS; k++) {
    if (k % 16 === 0) checkDeadline();
    // Turning a rectangle widens it, so a complex power is not made from the last.
    power = z.isReal ? power.mul(z, needed) : z.pow(k, needed);
    const term = power.div(inversePower(ComplexBall.of(k), s.neg(), needed), needed);
    needed = Math.min(bits, Math.max(64, bits + term.top - z.top + 32));
    sum = sum.add(term, bits);
    if (term.top > z.top - bits) continue;

    const stretch = Ball.of(k + 1).div(Ball.of(k), 30);
    const room = Ball.ONE.sub(size.mul(stretch.pow(growth, 30), 30), 30);
    if (room.isPositive) return sum.widen(term.abs(30).div(room, 30), bits);
  }
  return ALL;
}

/** Li(−n, z) is a polynomial in w = z/(1 − z), since z·d/dz takes w to w + w². */
function rationalPolylog(n: number, z: ComplexBall, bits: number): ComplexBall {
  let coefficients = [1n];
  for (let order = 0; order < n; order++) {
    const last = coefficients;
    coefficients = [...last, 0n].map((c, k) => BigInt(k + 1) * c + BigInt(k) * (last[k - 1] ?? 0n));
  }
  const working = bits + 8 * n;
  const w = z.div(ONE.sub(z, working), working);
  return coefficients.reduceRight((sum, c) => sum.add(Ball.of(c), working).mul(w, working), ZERO);
}

function overFactorial(z: ComplexBall, n: number, bits: number): ComplexBall {
  return z.pow(n, bits).div(Ball.of(factorialInt(BigInt(n))), bits);
}

/** Li(n, z) + (−1)^n·Li(n, 1/z) = −L^n/n! + 2·Σ L^(n−2k)/(n − 2k)!·Li(2k, −1), with L = ln(−z). */
function byInversion(n: number, z: ComplexBall, bits: number): ComplexBall {
  const logarithm = complexLn(z.neg(), bits);
  let sum = overFactorial(logarithm, n, bits).neg();
  for (let even = 2; even <= n; even += 2) {
    const weight = atMinusOne(ComplexBall.of(even), bits).scaled(1);
    sum = sum.add(overFactorial(logarithm, n - even, bits).mul(weight, bits), bits);
  }
  const inside = powerSeries(ComplexBall.of(n), z.inverse(bits), bits);
  return n % 2 === 0 ? sum.sub(inside, bits) : sum.add(inside, bits);
}

/**
 * Σ ζ(n − k)·u^k/k! with u = ln z, where H(n − 1) − ln(−u) stands for ζ(1). As |ζ(−m)| ≤
 * 4·m!/(2π)^(m+1), term n + m is at most |u|^n·r^m with r = |u|/2π; for r ≤ 2/3 the terms after
 * it add up to at most twice that.
 */
function byLogarithm(n: number, z: ComplexBall, bits: number): ComplexBall {
  const u = complexLn(z, bits);
  if (u.largestSize > 4 || u.hasZero) return ALL;
  const size = u.abs(30);
  const ratio = size.div(pi(30).scaled(1), 30);

  const coefficient = (s: number): ComplexBall => {
    if (s > 1) return zeta(ComplexBall.of(s), bits);
    if (s === 0) return ComplexBall.of(-0.5);
    if (s < 0) return new ComplexBall(bernoulliBall(1 - s, bits).div(Ball.of(s - 1), bits));
    let total = complexLn(u.neg(), bits).neg();
    for (let k = 1; k < n; k++) total = total.add(Ball.of(k).inverse(bits), bits);
    return total;
  };

  let [sum, power] = [ZERO, ONE];
  for (let k = 0; ; k++) {
    if (k % 16 === 15) checkDeadline();
    sum = sum.add(power.mul(coefficient(n - k), bits), bits);
    power = power.mul(u, bits).div(Ball.of(k + 1), bits);
    if (k <= n) continue;
    const error = size
      .pow(n, 30)
      .mul(ratio.pow(k - n, 30), 30)
      .scaled(1);
    if (error.top < -bits) return sum.widen(error, bits);
  }
}
