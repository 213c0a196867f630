import fc from "fast-check";
import { expect, test } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { complexRoots } from "../../../src/kernel/roots/complex.ts";
import { RealAlgebraic, realRoots } from "../../../src/kernel/roots/real.ts";
import { signTable } from "../../../src/kernel/roots/sign-table.ts";
import { holds, polys, univariate, x } from "../poly/random.ts";

const mignotte = x.pow(20).sub(univariate(100, -1).pow(2).scale(2n));

function centres(poly) {
  return complexRoots(poly).map((root) => {
    const { re, im, bits } = root.enclose(60);
    const rounded = (part) =>
      Math.round(Rational.of(part, 1n << BigInt(bits)).toNumber() * 1e6) / 1e6 + 0;
    return [rounded(re), rounded(im)];
  });
}

test("roots that are very close, or very nearly real", () => {
  const roots = realRoots(mignotte);
  expect(roots.map((root) => root.compare(Rational.of(1, 100)))).toEqual([-1, -1, 1, 1]);
  expect(complexRoots(mignotte).filter((root) => root.isReal)).toHaveLength(4);

  const grazing = univariate(1, -1)
    .pow(2)
    .scale(10n ** 40n)
    .add(Poly.ONE);
  expect(realRoots(grazing)).toEqual([]);
  expect(complexRoots(grazing).map((root) => root.isReal)).toEqual([false, false]);
});

test("refinement brackets the root to any width", () => {
  const [, root] = realRoots(univariate(1, 0, -2));
  const { low, high } = root.interval(3000);
  const two = Rational.of(2);
  expect([low.pow(2).compare(two), high.pow(2).compare(two)]).toEqual([-1, 1]);
  expect(high.sub(low).compare(Rational.HALF.pow(3000))).toBeLessThanOrEqual(0);
  expect(root.toNumber()).toBeCloseTo(Math.SQRT2, 15);
  expect(root.floor()).toBe(1n);
  expect(root.signOf(univariate(1, 0, 0, 0, -4))).toBe(0);
  expect(root.signOf(univariate(470832, -665857))).toBe(-1);
});

test("a sign table has simple samples", () => {
  const table = signTable([univariate(1, 0, -2), univariate(2, -3), Poly.ZERO]);
  expect(table.map((cell) => `${cell.sample ?? "root"}: ${cell.signs}`)).toEqual([
    "-2: 1,-1,0",
    "root: 0,-1,0",
    "0: -1,-1,0",
    "root: 0,-1,0",
    "10/7: 1,-1,0",
    "root: 1,0,0",
    "2: 1,1,0",
  ]);
});

test("complex roots built from known ones come in order, ties included", () => {
  const root = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.nat(3));
  holds(40, fc.uniqueArray(root, { minLength: 1, maxLength: 4, selector: String }), (roots) => {
    const factors = roots.map(([a, b]) => univariate(1, -2 * a, a * a + b * b));
    const expected = roots
      .flatMap(([a, b]) =>
        b === 0
          ? [[a, 0]]
          : [
              [a, -b],
              [a, b],
            ],
      )
      .sort((p, q) => Math.sign(p[1]) ** 2 - Math.sign(q[1]) ** 2 || p[0] - q[0] || p[1] - q[1]);
    expect(centres(Poly.product(factors))).toEqual(expected);
  });
});

test("real parts that differ by 10^-60 are told apart", () => {
  const big = 10n ** 60n;
  const right = univariate(big, -1)
    .pow(2)
    .add(Poly.constant(big * big));
  expect(centres(right.mul(univariate(1, 0, 4))).map(([, im]) => im)).toEqual([-2, 2, -1, 1]);
});

test("Descartes's rule and the discs find the same real roots", () => {
  holds(60, polys({ variables: 1, degree: 12, terms: 8, height: 1000n }), (poly) => {
    const fromDiscs = centres(poly).filter((_, k) => complexRoots(poly)[k].isReal);
    expect(fromDiscs.map(([re]) => re)).toEqual(
      realRoots(poly).map((root) => expect.closeTo(root.toNumber(), 5)),
    );
  });
});

test("coefficients beyond the range of doubles", () => {
  const roots = complexRoots(univariate(1, 0, 0, -(10n ** 900n)).mul(univariate(10n ** 400n, -1)));
  expect(roots.map((root) => root.isReal)).toEqual([true, true, false, false]);
  const { re, radius, bits } = roots[1].enclose(500);
  expect((re - ((10n ** 300n) << BigInt(bits))) ** 2n).toBeLessThanOrEqual(radius ** 2n);
});

test.each([
  ["x(x² − 2)", [0n, -2n, 0n, 1n]],
  ["(x − 1)(x² − 2)", [2n, -2n, -1n, 1n]],
  ["(2x − 1)(x² + 1)", [-1n, 2n, -1n, 2n]],
])("%s, wrongly taken for irreducible, loses no root", (_, coefficients) => {
  const poly = Poly.fromCoefficients(coefficients, 0);
  const refine = () => RealAlgebraic.rootsOfIrreducible(poly).map((root) => root.interval(20));
  expect(refine).toThrow("has a rational root");
});
