import { expect, test } from "vitest";
import { z } from "zod";
import { readToolWords } from "../../src/cli/arguments.ts";
import { toReadable } from "../../src/cli/readable.ts";
import { bindings, expression } from "../../src/tools/fields.ts";

const tool = {
  arguments: {
    exact: z.boolean().optional(),
    operation: z.string(),
    from_base: z.number().optional(),
    steps: z.array(expression).optional(),
    given: bindings(expression).optional(),
  },
};

test.each([
  [["a", "-2", "x", "y"], { operation: "a", from_base: "-2", steps: ["x", "y"] }],
  [["--exact", "a", "--from-base=2"], { exact: "true", operation: "a", from_base: "2" }],
  [["--steps", "x", "--steps", "y", "--exact", "false"], { steps: ["x", "y"], exact: "false" }],
  [["--given", "m=2 kg", "--given", "c=x=1"], { given: { m: "2 kg", c: "x=1" } }],
  [["--given", '{"m": 2}'], { given: '{"m": 2}' }],
  [["--", "--x"], { operation: "--x" }],
])("the words %j become arguments", (words, args) => {
  expect(readToolWords(tool, words)).toEqual(args);
});

test("a number passes over the variable, which may be left out", () => {
  const optional = expression.optional();
  const integrate = { arguments: { expression, variable: optional, from: optional } };
  expect(readToolWords(integrate, ["x", "-1"])).toEqual({ expression: "x", from: "-1" });
  expect(readToolWords(integrate, ["x", "t"])).toEqual({ expression: "x", variable: "t" });
});

test("a reply is laid out with its answer first and its status last", () => {
  const reply = {
    status: "solved",
    parsed: { matrix: "m\x1b[2J" },
    result: [
      ["1", "-1/2"],
      ["10", "0"],
    ],
    values: { speed: { value: [1, 2], unit: "m/s" } },
    free_variables: [],
    factors: [{ prime: "2", power: 3 }],
    evidence: "proved",
    method: "by elimination",
  };
  expect(toReadable(reply).split("\n")).toEqual([
    "[  1  -1/2 ]",
    "[ 10     0 ]",
    "values:",
    "  speed: [1, 2] m/s",
    "free variables: none",
    "factors:",
    "  - prime: 2",
    "    power: 3",
    "read as:",
    "  matrix: m\uFFFD[2J",
    "solved (proved: by elimination)",
  ]);
});
