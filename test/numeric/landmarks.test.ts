import { expect, it } from "vitest";
import { canonical } from "../../src/expr/canonical.ts";
import { cutsOf, watched } from "../../src/numeric/landmarks.ts";
import { evenlySpaced } from "../../src/numeric/vectors.ts";
import { parseText } from "../../src/syntax/parse.ts";

const tree = (text) => canonical(parseText(text));

it.each([
  "x^2 - x^3",
  "1/(x - 1)",
  "sin(3*x)*cos(x)",
  "tan(x)",
  "sqrt(x) + ln(x)",
  "2^x*sech(x)",
  "mod(x, 0.7) + max(x, 1 - x)",
  "piecewise(x provided 0 < x < 1, -5)",
])("the range of %s holds its values", (text) => {
  const { value, range } = watched(tree(text), ["x"]);
  for (const [from, to] of [
    [-3, 2],
    [0.2, 0.6],
    [0.9, 1.7],
    [-1, 0],
  ]) {
    const [low, high] = range([[from, to]]);
    const values = evenlySpaced(from, to, 97).map((x) => value([x]));
    expect(values.filter((y) => y < low - 1e-9 || y > high + 1e-9)).toEqual([]);
  }
});

it.each([
  ["(x - 777.7)^2 < 1e-12", 777.7, 1e-6],
  ["x^2 - 6.6*x + 10.89 < 1e-8", 3.3, 1e-4],
  ["1/(x^2 - 6.6*x + 10.89 + 1e-8) > 5e7", 3.3, 1e-4],
])("finds both ends of the window %s, which no scan would", (window, centre, half) => {
  const marks = cutsOf([tree(`piecewise(1 provided ${window}, 0)`)], "x", 0, 1e4);
  for (const end of [-1, 1])
    expect(marks.some((x) => Math.abs((x - centre) / half - end) < 1e-3)).toBe(true);
});

it("marks the flanks of a narrow bell, and nothing on a smooth curve", () => {
  const marks = cutsOf([tree("exp(-1e12*(x - 0.3)^2)")], "x", 0, 1);
  expect(Math.min(...marks.map((x) => Math.abs(x - 0.3)))).toBeLessThan(4e-6);
  expect(cutsOf([tree("x^3*exp(-x) + sin(x)")], "x", 0, 5)).toEqual([]);
});
