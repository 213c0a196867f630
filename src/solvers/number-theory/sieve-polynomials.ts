// Polynomials ((ax + b)² − kn)/a that stay small for |x| ≤ reach. With a the product of s primes
// of the base, 2^(s − 1) values of b serve, and going from one to the next in Gray code order moves
// every root by a step that is known beforehand.
import { at } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { PrimeField } from "../../kernel/index.ts";
import type { FactorBase } from "./factor-base.ts";

export interface SievePolynomial {
  readonly a: bigint;
  readonly b: bigint;
  /** The places in the base of the primes in a. */
  readonly inLeading: readonly number[];
  /** For each prime, the two least x + reach at which it divides. Reused by the next polynomial. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** Ends when a fresh leading coefficient has become hard to find. */
export function* sievePolynomials(base: FactorBase, reach: number): Generator<SievePolynomial> {
  const random = seededRandom(1);
  const ideal = Math.sqrt(2 * Number(base.target)) / reach;
  const used = new Set<string>();
  for (let repeats = 0; repeats < 100; repeats++) {
    const inLeading = choosePrimes(base, ideal, random);
    if (used.has(inLeading.join())) continue;
    used.add(inLeading.join());
    repeats = 0;
    yield* family(base, inLeading, reach);
  }
}

/** Primes of like size at random, and a last one that brings the product near the ideal. */
function choosePrimes({ primes, roots }: FactorBase, ideal: number, random: () => number) {
  const largest = Math.min(2500, at(primes, primes.length >> 1));
  const count = Math.max(2, Math.ceil(Math.log(ideal) / Math.log(largest)));
  const placeOf = (size: number): number => primes.findLastIndex((prime) => prime <= size);
  const centre = placeOf(ideal ** (1 / count));

  const chosen: number[] = [];
  let rest = ideal;
  while (chosen.length < count) {
    const isLast = chosen.length === count - 1;
    let place = Math.max(0, isLast ? placeOf(rest) : Math.floor(centre * (0.7 + 0.6 * random())));
    while (chosen.includes(place) || roots[place] === 0) place = (place + 1) % primes.length;
    chosen.push(place);
    rest /= at(primes, place);
  }
  return chosen.sort((a, b) => a - b);
}

function* family({ primes, roots }: FactorBase, inLeading: number[], reach: number) {
  const residue = (value: bigint, k: number): number => Number(value % BigInt(at(primes, k)));
  const inverse = (value: bigint, k: number): number =>
    new PrimeField(at(primes, k)).inverse(residue(value, k));

  // Each term is a root of kn modulo one prime of a, and 0 modulo the others.
  const a = inLeading.reduce((product, k) => product * BigInt(at(primes, k)), 1n);
  const terms = inLeading.map((k) => {
    const others = a / BigInt(at(primes, k));
    return others * BigInt((at(roots, k) * inverse(others, k)) % at(primes, k));
  });
  let b = terms.reduce((sum, term) => sum + term);

  const inverses = primes.map((_, k) => inverse(a, k));
  const rootsOfSign = (sign: number): Int32Array =>
    primes.map((prime, k) => {
      const gap = sign * at(roots, k) - residue(b, k) + 2 * prime;
      return (gap * at(inverses, k) + reach) % prime;
    });
  const [first, second] = [rootsOfSign(1), rootsOfSign(-1)];
  const steps = terms.map((term) =>
    primes.map((prime, k) => (2 * residue(term, k) * at(inverses, k)) % prime),
  );

  for (let index = 1; ; index++) {
    yield { a, b, inLeading, first, second };
    if (index === 2 ** (terms.length - 1)) return;
    const flipped = 31 - Math.clz32(index & -index);
    const sign = (index >> flipped) & 2 ? -1 : 1;
    b -= BigInt(2 * sign) * at(terms, flipped);
    shift(first, at(steps, flipped), sign, primes);
    shift(second, at(steps, flipped), sign, primes);
  }
}

function shift(roots: Int32Array, steps: Int32Array, sign: number, primes: Int32Array): void {
  for (let k = 0; k < roots.length; k++) {
    const prime = primes[k] as number;
    const moved = (roots[k] as number) + sign * (steps[k] as number);
    roots[k] = moved < 0 ? moved + prime : moved - (moved >= prime ? prime : 0);
  }
}
