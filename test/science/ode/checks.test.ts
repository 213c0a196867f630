import { describe, expect, it } from "vitest";
import { questionOf } from "../../../src/procedures/ode/question.ts";
import { checkConditions } from "../../../src/science/ode/boundary-value.ts";
import {
  checkClosedForm,
  checkResiduals,
  checkSecondSolve,
} from "../../../src/science/ode/checks.ts";
import { solveInitialValue } from "../../../src/science/ode/initial-value.ts";
import { readNotation } from "../../../src/science/ode/notation.ts";
import { compareSamples } from "../../../src/science/ode/solution.ts";
import { problemOf } from "../../../src/solvers/ode/problem.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { readTogether } from "../../../src/syntax/read.ts";

const TOLERANCE = 1e-10;

async function oscillator(equation) {
  const texts = { equations: [equation], conditions: ["x(0) = 1", "x'(0) = 0"] };
  const parse = async (all, options) => readTogether(all, { ...options, variable: "t" }).exprs;
  const problem = problemOf(questionOf(await readNotation(texts, "t", parse), new Map()));
  const solution = solveInitialValue({
    system: problem.system,
    from: 0,
    start: Float64Array.of(1, 0),
    points: [5],
    tolerance: TOLERANCE,
    progress() {},
  });
  return { problem, solution };
}

const { problem, solution } = await oscillator("x'' + x = 0");
const { solution: corrupted } = await oscillator("x'' + 1.002*x = 0");
const formOf = (text) => new Map([["x", parseText(text)]]);

describe.each([
  ["the true solution", solution, "pass"],
  ["a corrupted solution", corrupted, "fail"],
])("on %s", (_name, candidate, verdict) => {
  it(`the equations ${verdict}`, () => {
    expect(checkResiduals(problem.system, candidate, TOLERANCE).verdict).toBe(verdict);
  });

  it(`the closed form gives ${verdict}`, () => {
    const closed = { claim: { forms: formOf("cos(t)"), question: problem.question }, provided: [] };
    expect(checkClosedForm(closed, candidate).verdict).toBe(verdict);
  });

  it(`the second solve gives ${verdict}`, () => {
    const estimates = [compareSamples(candidate.estimates[0], solution.estimates[0])];
    expect(checkSecondSolve({ ...solution, estimates }, TOLERANCE).verdict).toBe(verdict);
  });
});

it("a curve that misses a boundary condition fails", () => {
  const boundary = { readings: [{ t: 1, component: 0 }], conditions: [([y]) => y - 2] };
  const verdictOn = (slope) =>
    checkConditions(boundary, (t) => Float64Array.of(slope * t), Float64Array.of(2)).verdict;
  expect([2, 2.001].map(verdictOn)).toEqual(["pass", "fail"]);
});
