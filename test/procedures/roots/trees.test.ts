import { expect, test } from "vitest";
import { replaceVariables } from "../../../src/expr/traverse.ts";
import { enclose, NO_VARIABLES } from "../../../src/kernel/enclosure/enclose.ts";
import { distinctFactors } from "../../../src/kernel/index.ts";
import { Ring } from "../../../src/kernel/poly/ring.ts";
import { realRoots } from "../../../src/kernel/roots/real.ts";
import { treesOfRoots } from "../../../src/procedures/roots/index.ts";
import { realRootToExpr } from "../../../src/procedures/roots/trees.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const polyOf = (text) => new Ring().toFraction(parseText(text)).num;
const rootsOf = (text) => distinctFactors(polyOf(text)).flatMap((part) => treesOfRoots(part));
const written = (text) => rootsOf(text).map((value) => toText(value));

test.each([
  ["x^2 - x - 1", ["1/2 - sqrt(5)/2", "1/2 + sqrt(5)/2"]],
  ["x^4 - 2", ["-2^(1/4)", "2^(1/4)", "-2^(1/4)*i", "2^(1/4)*i"]],
  ["x^3 - 3*x + 1", ["2*cos(8*pi/9)", "2*cos(4*pi/9)", "2*cos(2*pi/9)"]],
  ["x^3 - x - 1", [1, 2, 3].map((k) => `rootof(x^3 - x - 1, x, ${k})`)],
])("the roots of %s", (text, roots) => {
  expect(written(text)).toEqual(roots);
});

test.each([
  "x^7 - 1",
  "x^5 + 96",
  "(x - 1)^3 - 5",
  "x^4 + 4*x - 1",
  "x^4 + x^2 + 2",
  "x^6 + x^3 - 1",
  "x^4 + 2*x^3 + 7*x^2 + 6*x + 3",
  "x^8 - 40*x^6 + 352*x^4 - 960*x^2 + 576",
])("%s has all its roots in closed form, and the real ones written as real", (text) => {
  const [roots, real] = [rootsOf(text), realRoots(polyOf(text))];
  expect(new Set(roots.map(({ key }) => key)).size).toBe(polyOf(text).totalDegree);
  for (const value of roots) {
    const residual = replaceVariables(parseText(text), new Map([["x", value]]));
    expect(toText(value)).not.toMatch("rootof");
    expect(enclose(residual, NO_VARIABLES, 200).ball.top).toBeLessThan(-150);
  }
  const isReal = (value) => enclose(value, NO_VARIABLES, 64).real === "everywhere";
  expect(roots.filter(isReal)).toHaveLength(real.length);
});

test("a real algebraic number is written in radicals", () => {
  expect(toText(realRootToExpr(realRoots(polyOf("x^4 - 10*x^2 + 1"))[3]))).toBe(
    "sqrt(2) + sqrt(3)",
  );
});
