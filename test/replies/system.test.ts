import { expect, test } from "vitest";
import { byTest } from "../../src/kernel/theorem.ts";
import { Isolated } from "../../src/procedures/systems/isolated.ts";
import { Problem } from "../../src/procedures/systems/problem.ts";
import { distinctRows } from "../../src/procedures/systems/rows.ts";
import { byElimination, bySubstitution } from "../../src/procedures/systems/solutions.ts";
import { state } from "../../src/replies/system.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { treeOf } from "../support/matrices.ts";

const questionOf = (text) => ({
  equations: text.split(";").map((part) => parseText(part)),
  variables: ["x", "y"],
});

const LINEAR = questionOf("x + y = a; x - y = 0");
const linear = () => byElimination(new Problem(LINEAR), (value) => value);

test.each([questionOf("x + y = a; x - y = 1"), { variables: ["y", "x"] }, { domain: "real" }])(
  "the solutions of one system do not answer for another: %#",
  (change) => {
    expect(() => state({ ...LINEAR, ...change }, linear())).toThrow(/does not answer/);
  },
);

test.each([
  ["x + y = a; x - y = 0", ["a, 0"]],
  ["x + y + a = a + y + x", ["y, y"]],
])("the gate stops false or missing rows of %s", (system, texts) => {
  const question = questionOf(system);
  const { claim } = byElimination(new Problem(question), (value) => value);
  const rows = texts.map((text) => ({
    row: text.split(",").map(treeOf),
    evident: [],
    required: [],
  }));
  const forged = byTest({ ...claim, rows }, { over: "real", method: "forged" });
  expect(state(question, forged).fields.status).toBe("conflict");
});

test.each([
  [byElimination, "x + y = a; x - y = 0", ["a/2", "a/2"]],
  [bySubstitution, "exp(x) = 2; y = 1", ["ln(2)", "1"]],
])("a tidier's false form is not taken: %#", (method, text, expected) => {
  const { claim } = method(new Problem(questionOf(text)), () => treeOf("7"));
  expect(claim.rows.map(({ row }) => row.map((entry) => toText(entry)))).toEqual([expected]);
});

test("a row is kept where the family that seems to hold it is not real", () => {
  const rows = ["z*sqrt(y), y, z", "0, y, 0"].map((text) => text.split(",").map(treeOf));
  const system = { unknowns: ["x", "y", "z"] };
  expect(distinctRows(rows, { ...system, domain: "real" })).toHaveLength(2);
  expect(distinctRows(rows, { ...system, domain: "complex" })).toHaveLength(1);
});

test("a guess at a solution that is not there proves nothing", () => {
  const isolated = Isolated.of(new Problem(questionOf("exp(x) + y^2 = 0; y = x")));
  isolated.add([-1, -1]);
  expect(isolated.theorem()).toBeUndefined();
});
