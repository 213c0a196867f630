import { describe, expect, it } from "vitest";
import { checkConditions } from "../../../src/science/ode/boundary-value.ts";
import {
  checkClosedForm,
  checkResiduals,
  checkSecondSolve,
} from "../../../src/science/ode/checks.ts";
import { verifyFamily } from "../../../src/science/ode/closed/verify.ts";
import { solveInitialValue } from "../../../src/science/ode/initial-value.ts";
import { readNotation } from "../../../src/science/ode/notation.ts";
import { problemOf } from "../../../src/science/ode/problem.ts";
import { compareSamples } from "../../../src/science/ode/solution.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const TOLERANCE = 1e-10;

async function oscillator(equation) {
  const texts = { equations: [equation], conditions: ["x(0) = 1", "x'(0) = 0"] };
  const parse = async (all, options) => all.map((text) => parseText(text, options));
  const problem = problemOf(await readNotation(texts, "t", parse), new Map());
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
    const closed = { forms: formOf("cos(t)"), conditions: [] };
    expect(checkClosedForm(problem.system, closed, candidate).verdict).toBe(verdict);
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

it.each([
  ["cos(t)", "proved"],
  ["cos(t) + sin(t)/10^30", undefined],
  ["cos(t) + t^4/10^30", undefined],
])("substituting %s gives %s", (text, level) => {
  expect(verifyFamily(problem, { forms: formOf(text), provided: [] })?.level).toBe(level);
});
