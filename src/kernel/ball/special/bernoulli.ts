// Bernoulli numbers as balls, for the asymptotic series of gamma and zeta.
import { at, range } from "../../../base/lists.ts";
import { bernoulli } from "../../../expr/bernoulli.ts";
import { factorialInt } from "../../../expr/integers.ts";
import { Ball } from "../ball.ts";
import { pi } from "../constants.ts";

const SPARE_BITS = 32;

const SHORT: Ball[] = [];

export function bernoulliBall(n: number, bits: number): Ball {
  if (bits > 256 || n > 256) return Ball.fromRational(bernoulli(n), bits);
  SHORT[n] ??= Ball.fromRational(bernoulli(n), 256);
  return SHORT[n].round(bits);
}

/**
 * B(2), B(4), B(6), ... in turn, each to the bits asked for, which should fall as they do in a series.
 * A late one is long, and only its first bits are needed, so it is not found exactly.
 */
export function evenBernoullis(): (bits: number) => Ball {
  let n = 0;
  let late: ((bits: number) => Ball) | undefined;
  return (bits) => {
    n += 2;
    if (n > 256 && bits < 9 * n) late ??= throughZeta(n, bits + SPARE_BITS);
    return late ? late(bits + SPARE_BITS) : bernoulliBall(n, bits);
  };
}

/**
 * |B(n)| = 2·n!·ζ(n)/(2π)^n for an even n, and ζ(n) is the sum of k^−n over odd k, over 1 − 2^−n.
 * The terms after the k-th add up to less than ∫ t^−n dt from k, which is below k times that term.
 */
function throughZeta(first: number, mostBits: number): (bits: number) => Ball {
  const inverseSquare = pi(mostBits).scaled(1).pow(-2, mostBits);
  const bitsOf = (top: number, bits: number): number => Math.max(64, Math.ceil(bits + top));
  let n = first;
  let factor = inverseSquare
    .pow(n / 2, mostBits)
    .mul(Ball.of(2n * factorialInt(BigInt(n))), mostBits);
  let terms = range(Math.ceil(2 ** (mostBits / n - 1)) + 1).map((j) =>
    Ball.of(2 * j + 1).pow(-n, bitsOf(-n * Math.log2(2 * j + 1), mostBits)),
  );

  return (bits) => {
    const tail = at(terms, -1).mul(Ball.of(2 * terms.length - 1), 30);
    const odd = terms.reduceRight((sum, term) => sum.add(term, bitsOf(term.top, bits)));
    const size = factor
      .mul(odd.widen(tail, bits), bits)
      .div(Ball.of((1n << BigInt(n)) - 1n), bits)
      .scaled(n);
    const value = n % 4 === 0 ? size.neg() : size;

    factor = factor.mul(inverseSquare, bits).mul(Ball.of((n + 1) * (n + 2)), bits);
    while (terms.length > 2 && at(terms, -2).top < -bits) terms.pop();
    terms = terms.map((term, j) => term.div(Ball.of((2 * j + 1) ** 2), bitsOf(term.top, bits)));
    n += 2;
    return value;
  };
}
