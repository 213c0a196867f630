import { afterEach, expect, it } from "vitest";
import { startBudget } from "../../../src/base/deadline.ts";
import { OutOfTime } from "../../../src/base/errors.ts";
import { range } from "../../../src/base/lists.ts";
import { primesUpTo } from "../../../src/expr/integers.ts";
import { ellipticCurves } from "../../../src/solvers/number-theory/elliptic-curves.ts";
import { pMinusOne, rho } from "../../../src/solvers/number-theory/pollard.ts";
import { factorize } from "../../../src/solvers/number-theory/primes.ts";
import { isProbablePrime } from "../../../src/solvers/number-theory/probable-prime.ts";
import { quadraticSieve } from "../../../src/solvers/number-theory/quadratic-sieve.ts";

const MERSENNE_89 = 2n ** 89n - 1n;

afterEach(() => startBudget(Infinity));

function nextPrime(from) {
  let n = from;
  while (!isProbablePrime(n)) n++;
  return n;
}

it("agrees with the sieve of Eratosthenes past the reach of trial division", () => {
  const window = range(20_000).map((k) => 1_020_000 + k);
  const expected = primesUpTo(1_039_999).filter((prime) => prime >= 1_020_000);
  expect(window.filter((n) => isProbablePrime(BigInt(n)))).toEqual(expected);
});

it("rejects strong pseudoprimes to base 2, squares among them", () => {
  expect([1093n ** 2n, 3511n ** 2n, 25326001n, 2n ** 67n - 1n].some(isProbablePrime)).toBe(false);
});

it("finds a factor by each method", () => {
  expect(rho(2n ** 64n + 1n, 2 ** 14, 1n)).toBe(274177n);
  expect(pMinusOne((2n ** 61n - 1n) * 1000000007n, 2000)).toBe(2n ** 61n - 1n);
  expect(ellipticCurves(100000000003n * MERSENNE_89, 1000, 50)).toBe(100000000003n);
});

it.each([61, 64, 72, 85, 100, 115])("sieves a semiprime of about %i bits", (bits) => {
  const p = nextPrime(3n << BigInt((bits >> 1) - 2));
  const q = nextPrime((1n << BigInt(bits)) / p);
  expect([p, q]).toContain(quadraticSieve(p * q));
});

it("separates high powers of large primes", () => {
  const evidence = factorize(1009n ** 11n * 1013n * MERSENNE_89 ** 13n);
  const { factors } = evidence.claim;
  expect(factors.map(({ prime, power }) => [prime, power])).toEqual([
    [1009n, 11],
    [1013n, 1],
    [MERSENNE_89, 13],
  ]);
  expect(evidence.level).toBe("proved");
});

it("keeps searching a hard number until the deadline", () => {
  startBudget(200);
  expect(() => factorize(nextPrime(10n ** 50n) * nextPrime(10n ** 51n))).toThrow(OutOfTime);
});
