// Σ (a + k)^−s by Euler–Maclaurin summation: the source of zeta, digamma, polygamma and γ.
import { checkDeadline } from "../../../base/deadline.ts";
import { at } from "../../../base/lists.ts";
import { primesUpTo } from "../../../expr/integers.ts";
import { Ball, LONG_BITS } from "../ball.ts";
import { ComplexBall } from "../complex.ts";
import { complexLn, complexPower, complexSqrt } from "../complex-elementary.ts";
import { remembered } from "../constants.ts";
import { evenBernoullis } from "./bernoulli.ts";

/** The most terms that are added one by one. */
const MOST_TERMS = 50_000;
const LARGEST_DENOMINATOR = 1000;

/** base^−s. */
export function inversePower(base: ComplexBall, s: ComplexBall, bits: number): ComplexBall {
  const halves = s.isReal && s.top < 32 ? s.re.scaled(1).toBigInt() : undefined;
  if (halves === undefined) return complexPower(base, s.neg(), bits);
  if (halves % 2n === 0n) return base.pow(-halves / 2n, bits);
  return complexSqrt(base, bits + 32).mul(base.pow(-(halves + 1n) / 2n, bits), bits);
}

/**
 * ζ(s, a), for re s > −1 and either a real a > 0 or a whole s. At s = 1 exactly, it is what is left
 * beside the pole: −digamma(a).
 */
export function hurwitzZeta(s: ComplexBall, a: ComplexBall, bits: number): ComplexBall {
  const reach = (bits + s.largestSize) / 2 + 4;
  const count = Math.max(0, Math.ceil(reach - a.re.lo.toDouble("down")));
  if (count > MOST_TERMS || !a.isFinite) return ComplexBall.ALL;

  const working = bits + 16 + Math.ceil(Math.log2(count + 1));
  const rest = tail(s, a.add(Ball.of(count), working), working);
  return firstTerms(s, a, count, working).add(rest, working);
}

/** For a = 1, only the primes need a hard power worked out: the other terms are products of earlier ones. */
function firstTerms(s: ComplexBall, a: ComplexBall, count: number, bits: number): ComplexBall {
  const isSieved = a.sub(Ball.ONE, 30).isZero && !(s.isReal && s.re.isInteger);
  const primes = isSieved ? primesUpTo(Math.floor(Math.sqrt(count))) : [];
  const { unit, member } = progressionFrom(a, bits);
  const terms: ComplexBall[] = [];
  let sum = ComplexBall.ZERO;
  for (let n = 1; n <= count; n++) {
    if (n % 16 === 0) checkDeadline();
    const factor = primes.find((prime) => prime < n && n % prime === 0);
    const term = factor
      ? at(terms, factor - 1).mul(at(terms, n / factor - 1), bits)
      : inversePower(member(n - 1), s, bits);
    if (isSieved && 2 * n <= count) terms.push(term);
    sum = sum.add(term, bits);
  }
  return sum.mul(inversePower(unit, s, bits), bits);
}

/**
 * For every k ≥ 0, a + k lies in `unit` times `member(k)`. Where a is a fraction p/q, the members are
 * the short integers p + k·q, by which a long number is divided far more quickly.
 */
function progressionFrom(a: ComplexBall, bits: number) {
  if (bits > LONG_BITS && a.isReal && a.re.isPositive) {
    for (let q = 1; q <= LARGEST_DENOMINATOR; q++) {
      const multiple = a.re.mul(Ball.of(q), bits);
      if (!multiple.hasInteger) continue;
      // With a and p positive, (a + k)/(p/q + k) lies between 1 and a·q/p.
      const p = Ball.point(multiple.lo.whole("up"));
      return {
        unit: new ComplexBall(multiple.div(p, bits).hull(Ball.ONE).div(Ball.of(q), bits)),
        member: (k: number) => new ComplexBall(p.add(Ball.of(k * q), bits)),
      };
    }
  }
  return { unit: ComplexBall.ONE, member: (k: number) => a.add(Ball.of(k), bits) };
}

/**
 * ζ(s, w) = w^(1−s)/(s − 1) + w^−s/2 + Σ B(2j)/(2j)!·(s)_(2j−1)·w^(1−s−2j) + R. With |B(2j, t)| ≤
 * |B(2j)| on [0, 1], after j terms |R| ≤ |B(2j)/(2j)!·(s)_2j|·∫ |w + t|^(−σ−2j) dt, and that integral
 * is at most (re w)^(1−σ−2j)/(σ + 2j − 1), where σ = re s.
 */
function tail(s: ComplexBall, w: ComplexBall, bits: number): ComplexBall {
  const power = inversePower(w, s, bits);
  const beyondOne = s.sub(Ball.ONE, bits);
  const integral = beyondOne.isZero
    ? complexLn(w, bits).neg()
    : power.mul(w, bits).div(beyondOne, bits);
  const inverseSquare = w.square(bits).inverse(bits);

  let sum = integral.add(power.scaled(-1), bits);
  let rising = s.scaled(-1);
  let falling = power.div(w, bits);
  const realPower = inversePower(new ComplexBall(w.re), new ComplexBall(s.re), 30).re;
  const realSquare = w.re.square(30);
  let realFalling = realPower.div(w.re, 30);

  const nextBernoulli = evenBernoullis();
  // Each term is smaller than the last, and needs that many fewer bits.
  for (let j = 1, needed = bits; ; j++) {
    if (j % 16 === 0) checkDeadline();
    const coefficient = rising.mul(nextBernoulli(needed), needed);
    sum = sum.add(coefficient.mul(falling, needed), bits);

    const next = s.add(Ball.of(2 * j - 1), bits);
    const error = coefficient.mul(next, 30).abs(30).mul(realFalling, 30).div(next.re, 30);
    if (error.top <= realPower.top - bits + 16 || j > bits) return sum.widen(error, bits);

    needed = Math.min(bits, bits + error.top - realPower.top + 16);
    const step = next.mul(next.add(Ball.ONE, needed), needed);
    rising = rising.mul(step, needed).div(Ball.of((2 * j + 1) * (2 * j + 2)), needed);
    falling = falling.mul(inverseSquare, needed);
    realFalling = realFalling.div(realSquare, 30);
  }
}

export const eulerGamma = remembered(
  (bits) => hurwitzZeta(ComplexBall.ONE, ComplexBall.ONE, bits).re,
);
