import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hasImaginaryUnit } from "../../../src/expr/traverse.ts";
import { prove, rawDifference, type ZeroGoal } from "../../../src/kernel/index.ts";
import { byIdentities } from "../../../src/procedures/identities/index.ts";
import { byDivisors } from "../../../src/procedures/integers/index.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const LINES = readFileSync(new URL("identities.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"));

function goalOf(line: string): ZeroGoal {
  const [claim = "", ...assume] = line.replace(/^! /, "").split("; ");
  const [left = "", right = ""] = claim.split(" = ");
  const expr = rawDifference(parseText(left), parseText(right));
  const variables = assume.includes("complex") ? "complex" : "real";
  const given = assume.filter((text) => text !== "complex").map((text) => parseText(text));
  return { expr, given, variables, values: hasImaginaryUnit(expr) ? "complex" : variables };
}

test.each(LINES.filter((line) => !line.startsWith("!")))("proves %s", (line) => {
  const goal = goalOf(line);
  expect(byDivisors(goal) ?? byIdentities(goal) ?? prove(goal)).toBeDefined();
});

// No sample point is tried first, so the prover itself has to see where each of these fails.
test.each(LINES.filter((line) => line.startsWith("!")))("does not prove %s", (line) => {
  const goal = goalOf(line);
  expect(byDivisors(goal) ?? byIdentities(goal)).toBeUndefined();
});
