import { expect, test } from "vitest";
import { certifySolution } from "../../../src/procedures/analysis/krawczyk.ts";
import { uncovered } from "../../../src/procedures/systems/box-search.ts";
import { parseText } from "../../../src/syntax/parse.ts";

function covers(equations, guesses, requirements = []) {
  const [residuals, unknowns] = [equations.map((text) => parseText(text)), ["x", "y"]];
  const known = guesses.map((guess) => certifySolution(residuals, unknowns, guess, 64));
  const system = { residuals, unknowns, requirements: requirements.map((text) => parseText(text)) };
  return uncovered(system, known, 1000).length === 0 ? "complete" : "open";
}

const CIRCLE_AND_LINE = ["x^2 + y^2 - 25", "x + y - 7"];

test("a list is complete only with every solution in it", () => {
  expect(
    covers(CIRCLE_AND_LINE, [
      [3, 4],
      [4, 3],
    ]),
  ).toBe("complete");
  expect(covers(CIRCLE_AND_LINE, [[3, 4]])).toBe("open");
  expect(covers(CIRCLE_AND_LINE, [[3, 4]], ["x < 3.5"])).toBe("complete");
});

test.each([
  ["far away", "(x - 1)*(x - 10^400)"],
  ["very near", "(x - 1)*(x - 1 - 10^-12)"],
  ["double", "(x - 1)*(x - 2)^2"],
])("a missing solution that is %s keeps the list open", (_, equation) => {
  expect(covers([equation, "y"], [[1, 0]])).toBe("open");
});
