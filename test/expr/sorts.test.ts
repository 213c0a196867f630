import { describe, expect, test } from "vitest";
import { Unsupported } from "../../src/base/errors.ts";
import { apply } from "../../src/expr/apply.ts";
import { add, mul, pow } from "../../src/expr/arithmetic.ts";
import { dependsOn, freeVariables, replaceVariables } from "../../src/expr/traverse.ts";
import {
  applicationNode,
  intervalNode,
  matrixNode,
  mulNode,
  ONE,
  setNode,
  sym,
  symbolOf,
  TWO,
  tupleNode,
  ZERO,
} from "../../src/expr/tree.ts";
import { differentiate } from "../../src/kernel/derivative.ts";
import { enclose, NO_VARIABLES } from "../../src/kernel/enclosure/enclose.ts";
import { normalForm } from "../../src/kernel/normal/normal-form.ts";
import { toLatex } from "../../src/syntax/print-latex.ts";
import { toText } from "../../src/syntax/print-text.ts";

const x = sym("x");
const applied = (name, written, argument = x) =>
  applicationNode({ name, written, gives: "scalar" }, [argument]);

const COLLECTIONS = {
  matrix: matrixNode([x, ONE, ZERO, TWO], 2),
  vector: matrixNode([x, ONE], 1),
  set: setNode([x, ONE]),
  interval: intervalNode(ZERO, x, [true, false]),
  tuple: tupleNode([x, ONE]),
};

describe.each(Object.entries({ ...COLLECTIONS, "matrix symbol": symbolOf("x", "matrix") }))(
  "a %s",
  (_, tree) => {
    test("is refused by scalar code", () => {
      const uses = [
        () => add(tree, ONE),
        () => mul(tree, ZERO),
        () => mulNode([tree, tree]),
        () => pow(tree, ZERO),
        () => apply("sin", tree),
        () => normalForm(tree),
        () => differentiate(tree, "x"),
      ];
      for (const use of uses) expect(use).toThrow(Unsupported);
      expect(enclose(tree, NO_VARIABLES, 64).defined).toBe("perhaps");
    });
  },
);

test.each(Object.entries(COLLECTIONS))("a %s keeps its shape when a value is put in", (_, tree) => {
  const filled = replaceVariables(tree, new Map([["x", TWO]]));
  expect([freeVariables(tree), freeVariables(filled)]).toEqual([["x"], []]);
  expect(toText(filled)).toBe(toText(tree).replace("x", "2"));
});

test("an indexed name depends on its index, and has no known derivative", () => {
  const term = applied("a", "x_i");
  expect(dependsOn(term, "x")).toBe(true);
  expect(() => differentiate(term, "x")).toThrow(Unsupported);
});

test.each([
  [COLLECTIONS.matrix, "[[x, 1], [0, 2]]", /matrix.*x & 1.*0 & 2/],
  [COLLECTIONS.set, "{x, 1}", /\\\{x, 1.*\\\}/],
  [COLLECTIONS.interval, "[0, x)", /\[0, x.*\)/],
  [COLLECTIONS.tuple, "(x, 1)", /\(x, 1.*\)/],
  [applied("f", "f(x)"), "f(x)", /^f.*\(x.*\)/],
  [applied("a", "x_i"), "a[x]", /^a_\{?x/],
])("node %# prints as %s", (tree, text, latex) => {
  expect(toText(tree)).toBe(text);
  expect(toLatex(tree)).toMatch(latex);
});
