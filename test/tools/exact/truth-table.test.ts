import { expect, it } from "vitest";
import { range } from "../../../src/base/lists.ts";
import { call } from "../../support/call.ts";

const ask = (expression, variables) => call("am_truth_table", { expression, variables });
const anyOf = (count) =>
  range(count)
    .map((k) => `p_${k}`)
    .join(" or ");

it.each([
  ["p and q", "FFFT"],
  ["p or q", "FTTT"],
  ["p implies q", "TTFT"],
  ["p iff q", "TFFT"],
  ["p xor q xor r", "FTTFTFFT"],
  ["e and not i", "FFTF"],
  ["true and not false", "T"],
])("tabulates %s", async (expression, column) => {
  const { truth_table } = await ask(expression);
  expect(truth_table.map((row) => (row.at(-1) ? "T" : "F")).join("")).toBe(column);
});

it("keeps the order given", async () => {
  expect((await ask("p and not q", ["q", "p"])).satisfying_assignments).toEqual([[false, true]]);
});

it("gives the verdict without the rows for many variables", async () => {
  expect((await ask(anyOf(10))).truth_table).toHaveLength(1024);
  const reply = await ask(anyOf(12));
  expect(reply).toMatchObject({ satisfying_count: 4095, tautology: false });
  expect(reply.falsifying_example).toEqual(Array(12).fill(false));
});

it.each([
  [anyOf(21), undefined, /limit of 20/],
  ["x > 0 and x < 0", undefined, /comparison/],
  ["p and q", ["p"], /q is missing/],
  ["p", ["p", "p"], /twice/],
])("refuses %s", async (expression, variables, error) => {
  expect((await ask(expression, variables)).error).toMatch(error);
});
