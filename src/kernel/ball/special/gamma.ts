// The gamma function and its family. Each is infinite on a ball that may hold a pole.
import { checkDeadline } from "../../../base/deadline.ts";
import { at, range } from "../../../base/lists.ts";
import { factorialInt } from "../../../expr/integers.ts";
import { multiplyDense } from "../../poly/dense.ts";
import { Ball, LONG_BITS } from "../ball.ts";
import { ComplexBall } from "../complex.ts";
import { complexCos, complexExp, complexLn, complexSin } from "../complex-elementary.ts";
import { pi, remembered } from "../constants.ts";
import { ln } from "../exponential.ts";
import { decreasing, increasing, isThin } from "../monotone.ts";
import { evenBernoullis } from "./bernoulli.ts";
import { hurwitzZeta } from "./hurwitz.ts";

const { ONE, ALL } = ComplexBall;

/** On the positive reals gamma falls to 0.88560319441… at 1.46163214496…, and then rises. */
const BOTTOM = Ball.between(1.461632144, 1.461632145);
const POSITIVE_VALUES = Ball.between(0.8856031944, Number.POSITIVE_INFINITY);

/** Products with up to this many factors are multiplied out. */
const MOST_FACTORS = 2000n;

const BLOCK = 16;

const lnRootTwoPi = remembered((bits) => ln(pi(bits).scaled(1), bits).scaled(-1));

/** z(z + 1)···(z + count − 1). */
function rising(z: ComplexBall, count: number, bits: number): ComplexBall {
  if (bits > LONG_BITS && z.re.isPositive) return risingByBlocks(z, count, bits);
  let product = ONE;
  for (let k = 0; k < count; k++) {
    if (k % 64 === 63) checkDeadline();
    product = product.mul(z.add(Ball.of(k), bits), bits);
  }
  return product;
}

/** A block of factors is a polynomial in z with short coefficients, so it costs one long product. */
function risingByBlocks(z: ComplexBall, count: number, bits: number): ComplexBall {
  const working = bits + BLOCK;
  const powers = range(Math.min(BLOCK, count) + 1).map((k) => z.pow(k, working));
  let product = ONE;
  for (let first = 0; first < count; first += BLOCK) {
    checkDeadline();
    const block = range(Math.min(BLOCK, count - first))
      .reduce((all, k) => multiplyDense([BigInt(first + k), 1n], all), [1n])
      .map((coefficient, k) => at(powers, k).mul(Ball.of(coefficient), working))
      .reduce((sum, term) => sum.add(term, working));
    product = product.mul(block, working);
  }
  return product;
}

/**
 * Stirling's series for ln gamma. For re w > 0, the remainder is at most the first term left out,
 * the j-th, times sec(arg(w)/2)^2j ≤ 2^j.
 */
function stirling(w: ComplexBall, bits: number): ComplexBall {
  const leading = w.sub(Ball.HALF, bits).mul(complexLn(w, bits), bits).sub(w, bits);
  let sum = leading.add(lnRootTwoPi(bits), bits);
  let power = w.inverse(bits);
  const step = power.square(bits);

  const nextBernoulli = evenBernoullis();
  // Each term is smaller than the last, and needs that many fewer bits.
  for (let j = 1, needed = bits; ; j++) {
    if (j % 16 === 0) checkDeadline();
    const term = power.mul(nextBernoulli(needed), needed).div(Ball.of(2 * j * (2 * j - 1)), needed);
    const error = term.abs(30).scaled(j);
    if (error.top < leading.top - bits || j > bits / 2) {
      return w.isReal ? new ComplexBall(sum.re.widen(error, bits)) : sum.widen(error, bits);
    }
    sum = sum.add(term, bits);
    needed = Math.min(bits, bits + error.top - leading.top + 16);
    power = power.mul(step, needed);
  }
}

function gammaByStirling(z: ComplexBall, bits: number): ComplexBall {
  const reach = bits > 1024 ? bits : bits / 4 + 4;
  const shift = Math.max(0, Math.ceil(reach - z.re.lo.toDouble("down")));
  if (shift > reach + 4 || !z.isFinite || z.top > 4096) return ALL;

  const working = bits + 32 + Math.max(z.top, 0) + (z.isReal ? 0 : shift >> 1);
  const shifted = complexExp(stirling(z.add(Ball.of(shift), working), working), bits + 8);
  return shifted.div(rising(z, shift, working), bits);
}

function positiveGamma(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball => {
    const halves = t.top < 10 ? t.scaled(1).toBigInt() : undefined;
    if (!halves) return gammaByStirling(new ComplexBall(t), bits).re;
    if (halves % 2n === 0n) return Ball.of(factorialInt(halves / 2n - 1n));
    const steps = rising(new ComplexBall(Ball.HALF), Number(halves / 2n), bits + 16).re;
    return steps.mul(pi(bits + 8).sqrt(bits + 8), bits);
  };
  if (isThin(x) || BOTTOM.isAtMost(x)) return increasing(x, formula, POSITIVE_VALUES);
  if (x.isAtMost(BOTTOM)) return decreasing(x, formula, POSITIVE_VALUES);
  const ends = increasing(x, formula).hi.max(formula(Ball.point(x.lo)).hi);
  return new Ball(POSITIVE_VALUES.lo, ends);
}

/** wave(πz), with an even whole number taken off first so that large arguments stay sharp. */
export function ofPiTimes(wave: typeof complexSin, z: ComplexBall, bits: number): ComplexBall {
  if (!z.isFinite) return ALL;
  const even = Ball.point(z.re.lo.scaled(-1).whole("up").scaled(1));
  return wave(z.sub(even, bits + 8).mul(pi(bits + 8), bits + 8), bits);
}

export function gamma(z: ComplexBall, bits: number): ComplexBall {
  if (z.re.isNegative) return reciprocalGamma(z, bits + 4).inverse(bits);
  if (!z.isReal) return gammaByStirling(z, bits);
  return z.hasZero ? ALL : new ComplexBall(positiveGamma(z.re, bits));
}

/** 1/gamma(z) = sin(πz)·gamma(1 − z)/π has no poles. */
function reciprocalGamma(z: ComplexBall, bits: number): ComplexBall {
  if (z.re.isPositive || !z.re.isBelow(Ball.ONE)) return gamma(z, bits + 4).inverse(bits);
  if (z.isReal && z.re.isInteger) return ComplexBall.ZERO;
  const working = bits + 8 + Math.min(Math.max(z.top, 0), 64);
  const mirrored = gamma(ONE.sub(z, working), working);
  return ofPiTimes(complexSin, z, working).mul(mirrored, working).div(pi(working), bits);
}

export function factorial(z: ComplexBall, bits: number): ComplexBall {
  return gamma(z.add(Ball.ONE, bits + 64), bits);
}

export function binomial(n: ComplexBall, k: ComplexBall, bits: number): ComplexBall {
  const working = bits + 16 + Math.min(Math.max(n.top, 0), 4096);
  const afterDifference = n.sub(k, working).add(Ball.ONE, working);
  const count = k.isReal ? k.re.toBigInt() : undefined;

  if (count !== undefined && count < 0n) return ComplexBall.ZERO;
  if (count !== undefined && count <= MOST_FACTORS) {
    return rising(afterDifference, Number(count), working).div(Ball.of(factorialInt(count)), bits);
  }
  if (count !== undefined && n.re.isNegative) {
    const mirrored = binomial(afterDifference.neg(), k, bits);
    return count % 2n === 0n ? mirrored : mirrored.neg();
  }

  const top = factorial(n, working);
  if (!top.isFinite) return ALL;
  const overOne = reciprocalGamma(k.add(Ball.ONE, working), working);
  return top.mul(overOne, working).mul(reciprocalGamma(afterDifference, working), bits);
}

export function digamma(z: ComplexBall, bits: number): ComplexBall {
  if (!z.re.isNegative) return hurwitzZeta(ONE, z, bits).neg();
  const working = bits + 16;
  const cotangent = ofPiTimes(complexCos, z, working).div(
    ofPiTimes(complexSin, z, working),
    working,
  );
  return digamma(ONE.sub(z, working), working).sub(cotangent.mul(pi(working), working), bits);
}

/** (−1)^(n+1)·n!·ζ(n + 1, z), for a whole order n ≥ 0. */
export function polygamma(order: ComplexBall, z: ComplexBall, bits: number): ComplexBall {
  const n = order.isReal ? order.re.toBigInt() : undefined;
  if (n === undefined || n < 0n || n > MOST_FACTORS) return ALL;
  if (n === 0n) return digamma(z, bits);
  const factor = Ball.of(n % 2n === 0n ? -factorialInt(n) : factorialInt(n));
  return hurwitzZeta(ComplexBall.of(n + 1n), z, bits).mul(factor, bits);
}
