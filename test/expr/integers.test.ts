import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bernoulli } from "../../src/expr/bernoulli.ts";
import {
  binomialInt,
  bitLength,
  factorialInt,
  gcdInt,
  inverseMod,
  modInt,
  powMod,
  rootFloor,
  splitSmallPrimes,
} from "../../src/expr/integers.ts";
import { Rational } from "../../src/expr/rational.ts";

const seeded = { seed: 1, numRuns: 200 };
const huge = fc.bigInt(1n, 1n << 900n);
const rationals = fc
  .tuple(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.bigInt(1n, 10n ** 30n))
  .map(([num, den]) => Rational.of(num, den));

describe("integers", () => {
  test("gcd agrees with plain Euclid on numbers large enough for Lehmer's steps", () => {
    const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));
    fc.assert(
      fc.property(huge, huge, huge, (a, b, c) => gcdInt(a * c, -b * c) === euclid(a * c, b * c)),
      seeded,
    );
  });

  test("a root's floor brackets the number", () => {
    fc.assert(
      fc.property(huge, fc.integer({ min: 1, max: 40 }), (n, k) => {
        const root = rootFloor(n, k);
        return root ** BigInt(k) <= n && n < (root + 1n) ** BigInt(k);
      }),
      seeded,
    );
  });

  test("bit length is the length of the binary numeral", () => {
    fc.assert(
      fc.property(huge, (n) => bitLength(-n) === n.toString(2).length),
      seeded,
    );
  });

  test("modular arithmetic", () => {
    expect(modInt(-7n, 3n)).toBe(2n);
    expect(powMod(2n, 560n, 561n)).toBe(1n);
    expect(inverseMod(17n, 3120n)).toBe(2753n);
    expect(inverseMod(6n, 9n)).toBeUndefined();
  });

  test("small primes come out, and a large square is seen as one", () => {
    expect([...splitSmallPrimes(2n ** 70n * 45n * 1000003n ** 2n)]).toEqual([
      [2n, 70n],
      [3n, 2n],
      [5n, 1n],
      [1000003n, 2n],
    ]);
  });

  test("factorials, binomials and Bernoulli numbers", () => {
    expect(factorialInt(20n)).toBe(2432902008176640000n);
    expect(binomialInt(52n, 5n)).toBe(2598960n);
    expect(binomialInt(-2n, 3n)).toBe(-4n);
    expect(`${bernoulli(12)}`).toBe("-691/2730");
    expect(() => factorialInt(10n ** 12n)).toThrow(/limit/);
  });
});

describe("rationals", () => {
  test("sums and products stay in lowest terms", () => {
    fc.assert(
      fc.property(rationals, rationals, (a, b) => {
        expect(a.add(b)).toEqual(Rational.of(a.num * b.den + b.num * a.den, a.den * b.den));
        expect(a.mul(b)).toEqual(Rational.of(a.num * b.num, a.den * b.den));
      }),
      seeded,
    );
  });

  test("decimals are exact", () => {
    expect(`${Rational.fromDecimal("-1.25e-3")}`).toBe("-1/800");
    expect(Rational.fromDecimal("1.2.3")).toBeUndefined();
  });

  test("a double survives the round trip", () => {
    fc.assert(
      fc.property(
        fc.double({ noNaN: true, noDefaultInfinity: true }),
        (x) => Rational.fromDouble(x).toNumber() === x,
      ),
      seeded,
    );
  });

  test("halves round away from zero", () => {
    expect([Rational.of(5, 2).round(), Rational.of(-5, 2).round()]).toEqual([3n, -3n]);
  });
});
