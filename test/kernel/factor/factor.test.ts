import fc from "fast-check";
import { expect, test } from "vitest";
import { factor } from "../../../src/kernel/factor/factor.ts";
import { squareFree } from "../../../src/kernel/factor/square-free.ts";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { resultant } from "../../../src/kernel/poly/remainders.ts";
import { holds, polys, univariate, x, y, z } from "../poly/random.ts";

const n = (value) => Poly.constant(BigInt(value));
const degrees = (poly) => factor(poly).factors.map((power) => power.factor.totalDegree);
const keys = (list) => list.map((poly) => poly.primitive().key).sort();
const found = (poly) =>
  keys(factor(poly).factors.flatMap((power) => new Array(power.power).fill(power.factor)));

/** The minimal polynomial of the sum of the square roots of the primes. */
function swinnertonDyer(...primes) {
  const addRoot = (poly, p) => resultant(poly.substitute(0, x.add(y)), y.pow(2).sub(n(p)), 1);
  return primes.reduce(addRoot, x);
}

/** Irreducible by Eisenstein's criterion at 2, in variable 0. */
function irreducibles(shape) {
  const lower = polys(shape).map((poly) => poly.mul(x).scale(2n));
  const odd = fc.bigInt(0n, 20n).map((k) => 2n * k + 1n);
  return fc
    .tuple(lower, odd, odd)
    .map(([middle, leading, constant]) =>
      Poly.sum([x.pow(middle.degree(0) + 1).scale(leading), middle, n(2n * constant)]),
    );
}

test.each([
  { variables: 1, degree: 8, height: 10n ** 12n },
  { variables: 2, degree: 3 },
  { variables: 4, degree: 1, terms: 3 },
])("a product of random irreducibles is recovered: %o", (shape) => {
  holds(15, fc.array(irreducibles(shape), { minLength: 1, maxLength: 3 }), (parts) => {
    const repeated = [...parts, parts[0]];
    expect(found(Poly.product(repeated).scale(-6n))).toEqual(keys(repeated));
  });
});

test("cyclotomic factors", () => {
  expect(degrees(x.pow(105).sub(n(1)))).toEqual([1, 2, 4, 6, 8, 12, 24, 48]);
  expect(degrees(x.pow(30).add(n(1)))).toEqual([2, 4, 8, 16]);
  expect(degrees(x.pow(20).add(x).add(n(1)))).toEqual([2, 18]);
  expect(degrees(x.pow(12).sub(y.pow(12)))).toEqual([1, 1, 2, 2, 2, 4]);
  expect(degrees(x.pow(30).sub(n(2 ** 30)))).toEqual([1, 1, 2, 2, 4, 4, 8, 8]);
});

test("polynomials that split modulo every prime", () => {
  const [first, second] = [swinnertonDyer(2, 3, 5, 7), swinnertonDyer(2, 3, 5, 11)];
  expect(degrees(swinnertonDyer(2, 3, 5, 7, 11))).toEqual([32]);
  expect(found(first.mul(second))).toEqual(keys([first, second]));
});

test("many linear factors", () => {
  const parts = Array.from({ length: 20 }, (_, k) => univariate(k + 1, 2 * k + 3));
  expect(found(Poly.product(parts))).toEqual(keys(parts));
});

test("leading coefficients that are polynomials", () => {
  const parts = [
    Poly.sum([x.pow(2).mul(y).mul(z), y.pow(2).mul(z.pow(2)).mul(x), n(3)]),
    Poly.sum([x.pow(2).mul(y.add(z)), y.pow(2).mul(z.sub(x)), z.pow(2).mul(x), n(-1)]),
    x.mul(y).mul(z).sub(n(5)),
  ];
  expect(found(Poly.product(parts))).toEqual(keys(parts));
});

test("an irreducible whose images split", () => {
  expect(degrees(x.pow(2).sub(y.pow(3)))).toEqual([3]);
  const squareAtSmallPoints = Poly.product([-4, -3, -2, -1, 0, 1, 2, 3, 4].map((k) => y.sub(n(k))));
  expect(degrees(x.pow(2).sub(squareAtSmallPoints).sub(n(1)))).toEqual([9]);
});

test("square-free decomposition groups by power", () => {
  const { content, factors } = squareFree(
    Poly.product([x.add(y).pow(3), y.pow(3), z.sub(x), n(4)]),
  );
  expect(content).toBe(-4n);
  expect(factors.map((power) => [power.factor.key, power.power])).toEqual([
    [x.sub(z).key, 1],
    [x.add(y).mul(y).key, 3],
  ]);
});
