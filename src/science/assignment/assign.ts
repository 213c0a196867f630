// From a labelled problem to a matrix to be minimised, and from its solution to a report.
import { at } from "../../base/lists.ts";
import type { Costs } from "../../kernel/certificates/assignment.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Report } from "../report.ts";
import { checkAnswer, type Pair } from "./checks.ts";
import { type Name, type Problem, positionsOf } from "./problem.ts";
import { type Outcome, solveAssignment } from "./solve.ts";

/** Names in a summary, past which the rest are counted. */
const MOST_NAMED = 8;

export function assign(problem: Problem): Report {
  // The solver places all of its rows, so it is given the shorter side as those.
  const isTall = problem.rows.length > problem.columns.length;
  const matrix = matrixOf(problem);
  const outcome = solveAssignment(isTall ? transposed(matrix) : matrix);
  const assumptions = [
    isTall
      ? "Every column takes one row, and no row is used twice."
      : "Every row takes one column, and no column is used twice.",
  ];
  const report = outcome.feasible
    ? reportOptimum(problem, outcome, isTall)
    : reportBottleneck(problem, outcome, isTall);
  return { ...report, assumptions, evidence: outcome.evidence };
}

function matrixOf({ costs, rows, columns, maximize, forbidden, allowed }: Problem): Costs {
  const matrix = costs.map((row) => signedRow(row, maximize ? -1 : 1));
  const [rowAt, columnAt] = [positionsOf(rows), positionsOf(columns)];
  for (const { row, column } of forbidden) at(matrix, rowAt(row))[columnAt(column)] = Infinity;
  for (const rule of allowed) {
    const permitted = new Set(rule.columns.map(columnAt));
    const row = rowAt(rule.row);
    matrix[row] = at(matrix, row).map((cost, j) => (permitted.has(j) ? cost : Infinity));
  }
  return matrix;
}

function signedRow(costs: readonly (number | null)[], sign: number): Float64Array {
  const row = new Float64Array(costs.length);
  for (let j = 0; j < row.length; j++) {
    const cost = costs[j] as number | null;
    row[j] = cost === null ? Infinity : sign * cost;
  }
  return row;
}

function transposed(matrix: Costs): Costs {
  return Array.from(at(matrix, 0), (_, j) =>
    new Float64Array(matrix.length).map((_, i) => (matrix[i] as Float64Array)[j] as number),
  );
}

function listed(names: readonly Name[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

function reportOptimum(problem: Problem, outcome: Outcome & { feasible: true }, isTall: boolean) {
  const { costs, rows, columns, maximize } = problem;
  const assignment: Pair[] = outcome.columnOfRow
    .map((long, short) => (isTall ? { i: long, j: short } : { i: short, j: long }))
    .sort((a, b) => a.i - b.i)
    .map(({ i, j }) => ({
      row: at(rows, i),
      column: at(columns, j),
      cost: at(at(costs, i), j) ?? Number.NaN,
    }));
  const used = new Set(outcome.columnOfRow);
  const spare = (isTall ? rows : columns).filter((_, k) => !used.has(k));

  const total = (maximize ? outcome.total.neg() : outcome.total).toNumber();
  const pairs = listed(assignment.map(({ row, column }) => `${row} → ${column}`));
  return {
    values: { total: { value: total, unit: "" } },
    feasible: true,
    assignment,
    unassigned: spare.length > 0 ? { [isTall ? "rows" : "columns"]: spare } : undefined,
    summary: `${maximize ? "Greatest" : "Least"} total ${formatNumber(total, 15)}: ${pairs}`,
    checks: checkAnswer(problem, assignment, total),
  };
}

function reportBottleneck(
  problem: Problem,
  outcome: Outcome & { feasible: false },
  isTall: boolean,
) {
  const [crowded, few] = [outcome.rows, outcome.columns];
  const rows = (isTall ? few : crowded).map((i) => at(problem.rows, i));
  const columns = (isTall ? crowded : few).map((j) => at(problem.columns, j));
  const only = (names: Name[]): string => (names.length > 0 ? `only ${listed(names)}` : "nothing");
  const summary = isTall
    ? `Infeasible: columns ${listed(columns)} cannot all be filled, as they can take ${only(rows)}`
    : `Infeasible: rows ${listed(rows)} cannot all be placed, as they can take ${only(columns)}`;
  return { feasible: false, bottleneck: { rows, columns }, summary, checks: [] };
}
