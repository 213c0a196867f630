import fc from "fast-check";
import { expect, test } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Poly } from "../../../src/kernel/poly/poly.ts";
import { isInfeasible } from "../../../src/kernel/signs/linear.ts";
import { holds, polys, univariate } from "../poly/random.ts";

const atLeast = (poly) => ({ poly, isStrict: false });

test("1 <= 3x <= 2 has a real solution, and no whole one", () => {
  const system = [univariate(3, -1), univariate(-3, 2)].map(atLeast);
  expect([false, true].map((whole) => isInfeasible(system, () => whole))).toEqual([false, true]);
});

test("only a strict row makes 0 <= x <= 0 impossible", () => {
  const [above, below] = [univariate(1, 0), univariate(-1, 0)].map(atLeast);
  expect(isInfeasible([above, below], () => false)).toBe(false);
  expect(isInfeasible([above, { ...below, isStrict: true }], () => false)).toBe(true);
});

test("rows that a point meets, however narrowly, are never refuted", () => {
  const whole = fc.integer({ min: -4, max: 4 });
  const rows = fc.array(fc.tuple(polys({ degree: 1, terms: 3, height: 5n }), fc.boolean()));
  holds(300, rows, fc.tuple(whole, whole, whole), (given, [a, b, c]) => {
    const point = [Rational.of(a), Rational.of(b), Rational.of(c, 2)];
    const system = given.flatMap(([poly, isStrict]) => {
      const { num, den } = poly.evaluate(point);
      const zero = poly.scale(den).sub(Poly.constant(num));
      return [zero, zero.neg()].map((side) => ({
        poly: isStrict ? side.add(Poly.ONE) : side,
        isStrict,
      }));
    });
    expect(isInfeasible(system, (variable) => variable < 2)).toBe(false);
  });
});
