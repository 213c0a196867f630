// Hypergeometric series on real balls, and the functions that are made of them. Cancellation is left
// to the caller's rising precision. Each gives `Ball.ALL` unless the input is surely in its domain.
import { checkDeadline } from "../../../base/deadline.ts";
import { at } from "../../../base/lists.ts";
import { Ball } from "../ball.ts";
import { cos, sin } from "../circular.ts";
import { ComplexBall } from "../complex.ts";
import { pi } from "../constants.ts";
import { exp, ln, power } from "../exponential.ts";
import { gamma as complexGamma, digamma } from "./gamma.ts";

const { ZERO, ONE, TWO, HALF, ALL } = Ball;

const MOST_TERMS = 30_000;

export const gamma = (x: Ball, bits: number): Ball => complexGamma(new ComplexBall(x), bits).re;
export const psi = (x: Ball, bits: number): Ball => digamma(new ComplexBall(x), bits).re;

const endsSeries = (a: Ball): boolean => a.isInteger && a.isAtMost(ZERO);

/**
 * pFq, with no more parameters above than one over those below. Once every b + k is positive, no
 * later ratio of terms exceeds r = |z|·Π(1 + |a − b|/(b + k))/Π(b + k), the last product being over
 * the b with no a. So the tail from a term t is at most |t|/(1 − r).
 *
 * With `weighted`, term k is multiplied by the sum of 1/(b + j) over all b and j < k. That at most
 * doubles from one term to the next, if every b is positive.
 */
export function series(
  above: readonly Ball[],
  lower: readonly Ball[],
  z: Ball,
  bits: number,
  weighted = false,
): Ball {
  const below = [...lower, ONE];
  const [size, spare] = [z.abs().hi.toDouble("up"), below.length - above.length];
  const length = spare > 0 ? 3 * size ** (1 / spare) : bits / Math.max(0, 1 - size);
  if (!(length < MOST_TERMS) && !above.some(endsSeries)) return ALL;

  let [term, sum, weight] = [ONE, ZERO, weighted ? ZERO : ONE];
  for (let k = 0; k < MOST_TERMS && term.isFinite; k++) {
    checkDeadline();
    const [as, bs] = [above, below].map((list) => list.map((one) => one.add(Ball.of(k), bits))) as [
      Ball[],
      Ball[],
    ];
    const added = term.mul(weight, bits);
    const isSmall = k > 0 && added.top < Math.max(sum.top - bits, sum.width.top - 4);
    if (isSmall && bs.every((b) => b.isPositive)) {
      const ratio = bs.reduce(
        (r, b, j) => r.mul(as[j]?.sub(b, 30).abs().add(b, 30) ?? ONE, 30).div(b, 30),
        z.abs(),
      );
      const room = ONE.sub(weighted ? ratio.scaled(1) : ratio, 30);
      if (room.isPositive) return sum.widen(added.div(room, 30), bits);
    }
    sum = sum.add(added, bits);
    if (bs.some((b) => b.hasZero)) break;
    if (z.isZero || as.some((a) => a.isZero)) return sum;
    term = as.reduce((t, a) => t.mul(a, bits), term.mul(z, bits));
    term = bs.reduce((t, b) => t.div(b, bits), term);
    if (weighted) weight = bs.reduce((w, b) => w.add(b.inverse(bits), bits), weight);
  }
  return ALL;
}

const offPoles = (c: Ball): boolean => c.isPositive || !c.hasInteger;

/** Kummer's transformation keeps the terms of one sign. */
export function hyp1f1(a: Ball, c: Ball, z: Ball, bits: number): Ball {
  if (!offPoles(c)) return ALL;
  if (!z.isNegative || endsSeries(a)) return series([a], [c], z, bits);
  return exp(z, bits).mul(series([c.sub(a, bits)], [c], z.neg(), bits), bits);
}

/** Pfaff's transformation below 0, and Gauss's sum at 1. */
export function hyp2f1(a: Ball, b: Ball, c: Ball, z: Ball, bits: number): Ball {
  if (!offPoles(c)) return ALL;
  const rest = ONE.sub(z, bits);
  if (endsSeries(a) || endsSeries(b)) return series([a, b], [c], z, bits);
  if (z.isNegative) {
    const inner = series([a, c.sub(b, bits)], [c], ONE.sub(rest.inverse(bits), bits), bits);
    return power(rest, a.neg(), bits).mul(inner, bits);
  }
  const excess = c.sub(a, bits).sub(b, bits);
  if (!rest.isZero || !excess.isPositive) return series([a, b], [c], z, bits);
  const divisor = gamma(c.sub(a, bits), bits).mul(gamma(c.sub(b, bits), bits), bits);
  return gamma(c, bits).mul(gamma(excess, bits), bits).div(divisor, bits);
}

type Kind = "ordinary" | "modified";

/**
 * Hankel's terms a_k(ν)/x^k, summed by k mod 4, if they become negligible. Past k = |ν|, what is left of
 * K's series, or of the even or the odd one of J and Y, is at most its next term (DLMF 10.40(ii), 10.17(iii)).
 */
function hankelSums(order: Ball, x: Ball, bits: number): [Ball, Ball, Ball, Ball] | undefined {
  const [size, reach] = [order.abs().hi.toDouble("up"), x.lo.toDouble("down")];
  if (!x.isFinite || !(reach > bits / 3 + size ** 2 / 8)) return undefined;
  const square = order.square(bits).scaled(2);
  const sums: [Ball, Ball, Ball, Ball] = [ZERO, ZERO, ZERO, ZERO];
  for (let [k, term] = [0, ONE]; k < Math.min(2 * reach, MOST_TERMS); k++) {
    checkDeadline();
    const above = term.mul(square.sub(Ball.of((2 * k + 1) ** 2), bits), bits);
    const next = above.div(x.mul(Ball.of(8 * (k + 1)), bits), bits);
    if (k > size + 2 && term.top < -bits) {
      const rest = term.abs().max(next.abs());
      return [sums[0].widen(rest, bits), sums[1].widen(rest, bits), sums[2], sums[3]];
    }
    sums[k % 4] = at(sums, k % 4).add(term, bits);
    term = next;
  }
  return undefined;
}

/** J, Y or K far from 0, where the power series cancel. */
function farOut(which: "j" | "y" | "k", order: Ball, x: Ball, bits: number): Ball | undefined {
  const sums = hankelSums(order, x, bits);
  if (!sums) return undefined;
  const halfPi = pi(bits).scaled(-1);
  if (which === "k") {
    const sum = sums.reduce((total, one) => total.add(one, bits));
    return halfPi.div(x, bits).sqrt(bits).mul(exp(x.neg(), bits), bits).mul(sum, bits);
  }
  // Y is J a quarter of a turn later.
  const lag = order.add(which === "j" ? HALF : ONE.add(HALF, bits), bits).mul(halfPi, bits);
  const angle = x.sub(lag, bits);
  const even = sums[0].sub(sums[2], bits).mul(cos(angle, bits), bits);
  const odd = sums[1].sub(sums[3], bits).mul(sin(angle, bits), bits);
  return even.sub(odd, bits).div(halfPi.mul(x, bits).sqrt(bits), bits);
}

/** J or I; `weighted` gives the series of DLMF 10.8.1 and 10.31.1, with harmonic numbers less H(ν). */
export function firstKind(kind: Kind, order: Ball, x: Ball, bits: number, weighted = false): Ball {
  const far = kind === "ordinary" && !weighted && farOut("j", order, x, bits);
  if (far) return far;
  const n = order.isInteger && order.top < 20 ? order.toBigInt() : undefined;
  if (n !== undefined && n < 0n) {
    const mirrored = firstKind(kind, order.neg(), x, bits);
    return kind === "ordinary" && n % 2n !== 0n ? mirrored.neg() : mirrored;
  }
  if (n === undefined && !x.isPositive) return ALL;
  const [half, raised] = [x.scaled(-1), order.add(ONE, bits)];
  const square = kind === "ordinary" ? half.square(bits).neg() : half.square(bits);
  const leading = n === undefined ? power(half, order, bits) : half.pow(n, bits);
  return leading
    .mul(series([], [raised], square, bits, weighted), bits)
    .div(gamma(raised, bits), bits);
}

/** Y or K: from the first kind at ±ν, or at a whole order by the series with a logarithm. */
export function secondKind(kind: Kind, order: Ball, x: Ball, bits: number): Ball {
  if (!x.isPositive || order.top > 12) return ALL;
  const isOrdinary = kind === "ordinary";
  const far = farOut(isOrdinary ? "y" : "k", order, x, bits);
  if (far) return far;
  if (!order.isInteger) {
    const angle = order.mul(pi(bits), bits);
    const [plus, minus] = [firstKind(kind, order, x, bits), firstKind(kind, order.neg(), x, bits)];
    const top = isOrdinary
      ? plus.mul(cos(angle, bits), bits).sub(minus, bits)
      : minus.sub(plus, bits).mul(pi(bits), bits).scaled(-1);
    return top.div(sin(angle, bits), bits);
  }

  const [nu, half] = [order.abs(), x.scaled(-1)];
  const n = nu.toNumber();
  const psis = psi(ONE, bits).add(psi(nu.add(ONE, bits), bits), bits);
  const logarithmic = ln(half, bits)
    .scaled(1)
    .sub(psis, bits)
    .mul(firstKind(kind, nu, x, bits), bits)
    .sub(firstKind(kind, nu, x, bits, true), bits);

  let [finite, term] = [ZERO, n > 0 ? gamma(nu, bits).div(half.pow(n, bits), bits) : ZERO];
  for (let k = 1; k <= n; k++) {
    finite = finite.add(term, bits);
    term = term.mul(half.square(bits), bits).div(Ball.of((isOrdinary ? k : -k) * (n - k)), bits);
  }
  if (!isOrdinary) return (n % 2 ? logarithmic : logarithmic.neg()).add(finite, bits).scaled(-1);
  const value = logarithmic.sub(finite, bits).div(pi(bits), bits);
  return order.isNegative && n % 2 ? value.neg() : value;
}

/** Ai = c·f − d·g and Bi = √3·(c·f + d·g), with f and g as in DLMF 9.4. */
export function airy(which: "ai" | "bi", isSlope: boolean, x: Ball, bits: number): Ball {
  const [three, z] = [Ball.of(3), x.pow(3, bits).div(Ball.of(9), bits)];
  const third = (k: number): Ball => Ball.of(k).div(three, bits);
  // Far to the right Ai is K of order 1/3, and its slope of order 2/3 (DLMF 9.6).
  if (which === "ai" && x.isPositive) {
    const far = farOut("k", third(isSlope ? 2 : 1), z.sqrt(bits).scaled(1), bits);
    const factor = (isSlope ? x.neg() : x.sqrt(bits)).div(three.sqrt(bits), bits);
    if (far) return far.mul(factor, bits).div(pi(bits), bits);
  }
  const part = (k: number, factor: Ball): Ball => factor.mul(series([], [third(k)], z, bits), bits);
  const scale = (k: number): Ball => power(three, third(k), bits).mul(gamma(third(k), bits), bits);

  const f = (isSlope ? part(5, x.square(bits).scaled(-1)) : part(2, ONE)).div(scale(2), bits);
  const g = (isSlope ? part(1, ONE) : part(4, x)).div(scale(1), bits);
  return which === "ai" ? f.sub(g, bits) : three.sqrt(bits).mul(f.add(g, bits), bits);
}

/**
 * By the arithmetic-geometric mean, which lies between a and b. E = K·(1 − Σ 2^(n−1)·c²), where each
 * term after the first is at most half the one before, so the last bounds the tail.
 */
export function elliptic(which: "k" | "e", m: Ball, bits: number): Ball {
  if (!m.isBelow(ONE) || !m.isFinite) return ALL;
  let [a, b, sum, term] = [ONE, ONE.sub(m, bits).sqrt(bits), m.mul(HALF, bits), ALL];
  for (let n = 0; n < 64 && !(n > 1 && a.overlaps(b)); n++) {
    term = a
      .sub(b, bits)
      .square(bits)
      .scaled(n - 2);
    sum = sum.add(term, bits);
    [a, b] = [a.add(b, bits).scaled(-1), a.mul(b, bits).sqrt(bits)];
  }
  const k = pi(bits).div(a.hull(b).mul(TWO, bits), bits);
  return which === "k" ? k : k.mul(ONE.sub(sum.widen(term, bits), bits), bits);
}
