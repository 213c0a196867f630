import { describe, expect, it } from "vitest";
import { range } from "../../../src/base/lists.ts";
import { primesUpTo } from "../../../src/expr/integers.ts";
import { checkFactorization } from "../../../src/procedures/primes/factorization.ts";
import {
  checkNotPrime,
  checkPrime,
  DETERMINISTIC_BOUND,
} from "../../../src/procedures/primes/primality.ts";

const PRIMES = primesUpTo(1000).map(BigInt);
const small = (n) => ({ kind: "small", n });

/** Every subset of the primes of `order`, as witnesses with one base. */
function witnessSets(order, base) {
  return PRIMES.filter((q) => order % q === 0n).reduce(
    (sets, q) => sets.flatMap((set) => [set, [...set, { factor: small(q), base }]]),
    [[]],
  );
}

describe("prime certificates", () => {
  const numbers = range(800).map(BigInt).slice(2);
  const bases = [2n, 3n, 5n, 7n];

  it("decides small numbers, and nothing from the deterministic bound on", () => {
    expect(numbers.filter((n) => checkPrime(small(n)))).toEqual(PRIMES.filter((p) => p < 800n));
    expect(checkPrime(small(DETERMINISTIC_BOUND))).toBeUndefined();
    expect(checkPrime(small(318665857834031151167461n))).toBeUndefined();
  });

  it.each([
    ["n - 1", -1n, [0n]],
    ["n + 1", 1n, [5n, -7n, 13n]],
  ])("accepts %s certificates for most primes and for no composite", (kind, step, ds) => {
    const accepted = numbers.filter((n) =>
      bases
        .flatMap((base) => witnessSets(n + step, base))
        .some((witnesses) =>
          ds.some((discriminant) => checkPrime({ kind, n, discriminant, witnesses })),
        ),
    );
    expect(accepted.filter((n) => !PRIMES.includes(n))).toEqual([]);
    expect(accepted.length).toBeGreaterThan(110);
  });

  it("refuses two primes that are both 1 modulo a cube root of their product", () => {
    const attempts = range(340).map((base) => ({
      kind: "n - 1",
      n: 11n * 31n,
      witnesses: [2n, 5n].map((q) => ({ factor: small(q), base: BigInt(base) })),
    }));
    expect(attempts.some(checkPrime)).toBe(false);
  });

  it("finds no witness against a prime", () => {
    expect(range(200).some((witness) => checkNotPrime(97n, BigInt(witness)))).toBe(false);
    expect(checkNotPrime(2047n, 2n)).toBeUndefined();
    expect(checkNotPrime(2047n, 3n).level).toBe("proved");
  });
});

describe("a factorisation", () => {
  const power = (prime, times = 1) => ({ prime, power: times, certificate: small(prime) });

  it("is only tested while a prime lacks its certificate", () => {
    expect(checkFactorization(12n, [power(2n, 2), power(3n)]).level).toBe("proved");
    const loose = [power(2n, 2), { prime: 3n, power: 1 }];
    expect(checkFactorization(12n, loose).level).toBe("tested");
  });

  it.each([
    ["a wrong product", [power(2n), power(3n)]],
    ["a composite", [power(4n), power(3n)]],
    ["a repeated prime", [power(2n), power(2n), power(3n)]],
    ["another number's certificate", [{ ...power(4n), certificate: small(2n) }, power(3n)]],
  ])("is refused with %s", (_, factors) => {
    expect(checkFactorization(12n, factors)).toBeUndefined();
  });
});
