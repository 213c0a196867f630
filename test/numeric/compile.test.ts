import { expect, it } from "vitest";
import { FUNCTION_NAMES, FUNCTIONS } from "../../src/expr/functions.ts";
import { callNode, num } from "../../src/expr/tree.ts";
import { compile, compileStatement, toDouble } from "../../src/numeric/compile.ts";
import { enclosedValue } from "../../src/numeric/real-functions.ts";
import { parseText } from "../../src/syntax/parse.ts";

const valueAt = (text, x) => compile(parseText(text), ["x"])([x]);

it.each([
  ["x/49", 49, 1],
  ["2*x^3 - x^-2", 2, 15.75],
  ["cbrt(x)", -8, -2],
  ["x^(1/3)", -8, NaN],
  ["sqrt(x)^0", -1, NaN],
  ["x + i", 1, NaN],
  ["x mod 3", -1, 2],
  ["round(x)", -2.5, -3],
  ["sum(k*x, k, 1, 4)", 2, 20],
  ["sum(product(j, j, 1, k), k, 1, x)", 3, 9],
  ["derivative(x^3, x)", 2, 12],
  ["piecewise(1 provided sqrt(x) < 1, 2)", -1, 2],
  ["x provided x > 0", -1, NaN],
])("%s at %d is %d", (text, x, expected) => {
  expect(valueAt(text, x)).toBe(expected);
});

it("takes a relation to be false where a side is not real", () => {
  const holds = compileStatement(parseText("ln(x) != 5 or x in ZZ"), ["x"]);
  expect([2.5, -2.5, -2].map((x) => holds([x]))).toEqual([true, false, true]);
});

it("names a variable that has no value", () => {
  expect(() => valueAt("x + y", 1)).toThrow(/y has no value/);
});

it("evaluates the rarer functions", () => {
  expect(valueAt("zeta(x)", 2)).toBeCloseTo(Math.PI ** 2 / 6, 14);
  expect(valueAt("Ci(x)", -1)).toBeNaN();
});

it.each(FUNCTION_NAMES)("%s agrees with its enclosure, and on where it is real", (name) => {
  for (const tenths of [-37, -3, 3, 17, 60]) {
    const last = num(tenths, 10);
    const call = callNode(name, FUNCTIONS[name].arity[0] === 2 ? [num(2), last] : [last]);
    const expected = enclosedValue(call);
    if (Number.isNaN(expected)) expect(toDouble(call)).toBeNaN();
    else
      expect(Math.abs(toDouble(call) - expected)).toBeLessThanOrEqual(1e-12 * Math.abs(expected));
  }
});
