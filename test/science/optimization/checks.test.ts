import fc from "fast-check";
import { expect, test } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { checkOptimum, checkUnbounded } from "../../../src/kernel/certificates/linear-programme.ts";
import { readProblem } from "../../../src/procedures/optimum/problem.ts";
import { linearForm } from "../../../src/procedures/optimum/programme.ts";
import { branchAndBound } from "../../../src/science/optimization/branching.ts";
import { fitChecks } from "../../../src/science/optimization/fit.ts";
import { testedReport } from "../../../src/science/optimization/linear.ts";
import { optimalityChecks } from "../../../src/science/optimization/optimality.ts";
import { solveExactly } from "../../../src/science/optimization/pivoting.ts";
import { smoothOf } from "../../../src/science/optimization/smooth.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const vector = (...entries) => entries.map((entry) => Rational.of(entry));
const programmeOf = (cost, rows, integers = []) => ({
  cost: vector(...cost),
  rows: rows.map((row) => ({
    coefficients: vector(...row.slice(0, -1)),
    bound: Rational.of(row.at(-1)),
  })),
  integers,
});
const failed = (checks) =>
  checks.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);

// Minimise x + y with x ≥ 1 and y ≥ 2.
const CORNER = programmeOf(
  [1, 1],
  [
    [1, 0, 1],
    [0, 1, 2],
  ],
);

test("a corrupted certificate is refused", () => {
  expect(checkOptimum(CORNER, vector(1, 2), { multipliers: vector(1, 1) })?.level).toBe("proved");
  expect(checkOptimum(CORNER, vector(2, 2), { multipliers: vector(1, 1) })).toBeUndefined();
  expect(checkOptimum(CORNER, vector(2, 2), { multipliers: vector(2, 1) })).toBeUndefined();
  expect(checkOptimum(CORNER, vector(0, 3), { multipliers: vector(1, 1) })).toBeUndefined();
  expect(checkOptimum(CORNER, undefined, { multipliers: vector(1, 1) })).toBeUndefined();
  expect(checkUnbounded(CORNER, vector(1, 2), vector(-1, 0))).toBeUndefined();
});

test("only a whole variable may be split", () => {
  const half = programmeOf([1], [[2, 1]]);
  const tree = {
    variable: 0,
    floor: 0n,
    below: { multipliers: vector(1, 2) },
    above: { multipliers: vector(0, 1) },
  };
  expect(checkOptimum({ ...half, integers: [0] }, vector(1), tree)?.level).toBe("proved");
  expect(checkOptimum(half, vector(1), tree)).toBeUndefined();
});

const small = fc.integer({ min: -5, max: 5 });
const randomRows = fc.array(fc.tuple(small, small, small), { minLength: 1, maxLength: 5 });

test("pivoting always ends in a certificate that the kernel accepts", () => {
  fc.assert(
    fc.property(fc.tuple(small, small), randomRows, (cost, rows) => {
      const programme = programmeOf(cost, rows);
      const solution = solveExactly(programme);
      if (solution.kind !== "ray") return !!checkOptimum(programme, solution.point, solution);
      const any = solveExactly(programmeOf([0, 0], rows));
      return !!(any.point
        ? checkUnbounded(programme, any.point, solution.ray)
        : checkOptimum(programme, undefined, any));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("branching agrees with trying every whole point in a box", () => {
  const box = [
    [1, 0, -4],
    [-1, 0, -4],
    [0, 1, -4],
    [0, -1, -4],
  ];
  const grid = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  fc.assert(
    fc.property(fc.tuple(small, small), randomRows, ([p, q], rows) => {
      const programme = programmeOf([p, q], [...box, ...rows], [0, 1]);
      const { point, tree } = branchAndBound(programme, undefined);
      const costs = grid.flatMap((x) =>
        grid.filter((y) => rows.every(([a, b, c]) => a * x + b * y >= c)).map((y) => p * x + q * y),
      );
      const cost = point
        ? p * point[0].toNumber() + q * point[1].toNumber()
        : Number.POSITIVE_INFINITY;
      return cost === Math.min(...costs) && !!checkOptimum(programme, point, tree);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a floating-point proposal is put to the test", () => {
  const constraints = ["x >= 1", "y >= 2"].map((text) => parseText(text));
  const linear = linearForm(
    readProblem({ operation: "minimize", objective: parseText("x + y"), constraints }),
  );
  const verdictOn = (point) =>
    failed(testedReport(linear, { point, optimal: true, tight: [], multipliers: [1, 1] }).checks);
  expect([verdictOn([1, 2]), verdictOn([0, 3]), verdictOn([2, 2])]).toEqual([
    [],
    ["constraints"],
    ["optimality"],
  ]);
});

test.each([
  ["x^2 + y^2", [1, 0], 2, 0, []],
  ["x^2 + y^2", [0.5, 0], 1, 0, ["constraints"]],
  ["x^2 + y^2", [1, 0.1], 2, 0, ["stationarity"]],
  ["y^2 - x", [1, 0], -1, 0, ["multipliers"]],
  ["x^2 - y^2", [1, 0], 2, 0, ["curvature"]],
  ["x^2 + y^2", [1, 0], 2, 0.1, ["convergence"]],
])(
  "under x >= 1, %s at %j with multiplier %d and error %d fails %j",
  (cost, point, multiplier, error, expected) => {
    const smooth = (text) => smoothOf(parseText(text), ["x", "y"]);
    const problem = { cost: smooth(cost), slacks: [{ ...smooth("x - 1"), isEquation: false }] };
    expect(
      failed(optimalityChecks(problem, { point, multipliers: [multiplier], error, cost: 0 })),
    ).toEqual(expected);
  },
);

test("a fit that is not at the minimum fails", () => {
  const residuals = { at: ([a]) => [a - 1, a - 3], jacobian: () => [[1], [1]] };
  expect([failed(fitChecks(residuals, [2], 3)), failed(fitChecks(residuals, [2.01], 3))]).toEqual([
    [],
    ["stationarity"],
  ]);
});
