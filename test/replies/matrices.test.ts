import { expect, test } from "vitest";
import { computed } from "../../src/procedures/matrices/compute.ts";
import { provedEigenvalues } from "../../src/procedures/matrices/eigenvalues.ts";
import { Task } from "../../src/procedures/matrices/task.ts";
import { state as stateEigenvalues } from "../../src/replies/eigenvalues.ts";
import { state } from "../../src/replies/matrix.ts";
import { treeOf, treesOf } from "../support/matrices.ts";

const [A, B] = [treesOf("1, 2; 3, 4"), treesOf("1, 2; 3, 5")];

test.each([
  [{ operation: "trace", matrix: A }, { operation: "determinant" }],
  [{ operation: "trace", matrix: A }, { matrix: B }],
  [{ operation: "rank", matrix: A }, { matrix: treesOf("1, 2, 3, 4") }],
  [{ operation: "add", matrix: A, matrix_b: A }, { matrix_b: B }],
  [{ operation: "power", matrix: A, exponent: treeOf("2") }, { exponent: treeOf("3") }],
])("a theorem about one call does not answer another: %#", (question, change) => {
  const theorem = computed(new Task(question), "written");
  expect(state(question, theorem).level).toBe("proved");
  expect(() => state({ ...question, ...change }, theorem)).toThrow(/does not answer/);
});

test("a form that an operation does not have is refused", () => {
  const root = new Task({ operation: "power", matrix: A, exponent: treeOf("1/2") });
  expect(() => computed(root, "written")).toThrow(/whole/);
  expect(() => computed(root, "decimals")).toThrow(/whole/);
  expect(() => computed(new Task({ operation: "rank", matrix: A }), "decimals")).toThrow(/form/);
});

test.each([{ matrix: B }, { matrix_b: B }, { vectors: true }])(
  "eigenvalues of one pencil do not answer for another: %#",
  (change) => {
    const theorem = provedEigenvalues({ matrix: A });
    expect(() => stateEigenvalues({ matrix: A, ...change }, theorem)).toThrow(/does not answer/);
  },
);
