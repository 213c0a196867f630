import fc from "fast-check";
import { expect, test } from "vitest";
import { ifSupported } from "../../src/base/errors.ts";
import { canonical } from "../../src/expr/canonical.ts";
import { replaceVariables } from "../../src/expr/traverse.ts";
import { addNode, callNode, E, mulNode, num, PI, powNode, sym } from "../../src/expr/tree.ts";
import { compile } from "../../src/numeric/compile.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { toLatex } from "../../src/syntax/print-latex.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { readTogether } from "../../src/syntax/read.ts";

test.each(["x/2", "3*x/4", "1/(2*x)", "1/sqrt(x)", "sqrt(2)/2", "x - y", "exp(-x)", "x^(3/2)"])(
  "%s prints as itself, raw or tidy",
  (text) => {
    expect(toText(parseText(text))).toBe(text);
    expect(toText(canonical(parseText(text)))).toBe(text);
  },
);

test("a negative value is bracketed", () => {
  const values = new Map([["x", num(-3)]]);
  expect(toText(replaceVariables(parseText("x^2 + 2*x"), values))).toBe("(-3)^2 + 2*(-3)");
});

test("a constant is not confused with the variable of its name", () => {
  expect(toText(addNode([sym("e"), E]))).toBe("e + exp(1)");
});

test.each([
  ["-3*x/4", "-\\frac{3 x}{4}"],
  ["sin(theta)^2", "\\sin^{2}\\left(\\theta\\right)"],
  ["2*3^x_1", "2 \\cdot 3^{x_{1}}"],
  ["0 < x <= 1", "0 < x \\le 1"],
  ["integral(x, x, 0, 1)", "\\int_{0}^{1} x \\, dx"],
])("%s in LaTeX", (text, latex) => {
  expect(toLatex(parseText(text))).toBe(latex);
});

const numbers = fc
  .tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: 1, max: 3 }))
  .map(([above, below]) => num(above, below));

const { tree } = fc.letrec((tie) => {
  const parts = fc.array(tie("tree"), { minLength: 2, maxLength: 3 });
  const name = fc.constantFrom("sin", "ln", "abs", "floor", "erf", "arctan");
  return {
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(numbers, fc.constantFrom(sym("x"), sym("y_1"), sym("theta"), PI, E)),
      parts.map(addNode),
      parts.map(mulNode),
      fc.tuple(tie("tree"), fc.oneof(numbers, tie("tree"))).map(([a, b]) => powNode(a, b)),
      fc.tuple(name, tie("tree")).map(([f, arg]) => callNode(f, [arg])),
    ),
  };
});

function expectSameValue(actual, expected) {
  const [got, wanted] = [actual, expected].map((expr) =>
    compile(expr, ["x", "y_1", "theta"])([0.29, 1.67, 3.1]),
  );
  fc.pre(Number.isFinite(wanted));
  expect(Math.abs(got - wanted)).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(wanted)));
}

test("printing then parsing keeps the value", () => {
  const keepsValue = (expr) => {
    expect(toText(expr)).not.toMatch(/\+ -/);
    expectSameValue(parseText(toText(expr)), expr);
  };
  fc.assert(fc.property(tree, keepsValue), { seed: 1, numRuns: 400 });
});

test("printing then parsing gives the same tidy tree", () => {
  const comesBack = (expr) => {
    const tidy = ifSupported(() => canonical(expr));
    fc.pre(tidy !== undefined);
    expect(canonical(parseText(toText(tidy))).key).toBe(tidy.key);
  };
  fc.assert(fc.property(tree, comesBack), { seed: 2, numRuns: 400 });
});

test("printed LaTeX reads back with the same value", async () => {
  const keepsValue = async (expr) => {
    const { exprs } = await readTogether([`$${toLatex(expr)}$`]);
    expectSameValue(exprs[0], expr);
  };
  await fc.assert(fc.asyncProperty(tree, keepsValue), { seed: 3, numRuns: 200 });
});
