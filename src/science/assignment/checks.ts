// The answer against the question in its own words, apart from the matrix that was solved.
import { type Check, check, checkWithin } from "../report.ts";
import { type Name, type Problem, positionsOf } from "./problem.ts";

export interface Pair {
  readonly row: Name;
  readonly column: Name;
  readonly cost: number;
}

export function checkAnswer(problem: Problem, pairs: readonly Pair[], total: number): Check[] {
  const { costs, rows, columns, forbidden, allowed } = problem;
  const columnOf = new Map(pairs.map(({ row, column }) => [row, column]));
  const [rowAt, columnAt] = [positionsOf(rows), positionsOf(columns)];
  const given = pairs.map(({ row, column }) => costs[rowAt(row)]?.[columnAt(column)] ?? Number.NaN);

  const wanted = Math.min(rows.length, columns.length);
  const counts = [pairs.length, columnOf.size, new Set(columnOf.values()).size];
  const sum = given.reduce((a, b) => a + b, 0);
  const slack = 1e-12 * given.reduce((a, b) => a + Math.abs(b), 0);

  const checks = [
    check(
      "one to one",
      counts.every((count) => count === wanted),
      `${wanted} pairs, sharing no row or column`,
    ),
    check(
      "costs",
      pairs.every(({ cost }, k) => cost === given[k]),
      "each pair has the cost given, and none is null",
    ),
    checkWithin("total", "difference from the costs summed again", sum - total, slack),
  ];
  if (forbidden.length > 0) {
    const avoided = forbidden.every(({ row, column }) => columnOf.get(row) !== column);
    checks.push(check("forbidden", avoided, `forbidden pairs to avoid: ${forbidden.length}`));
  }
  if (allowed.length > 0) {
    const kept = allowed.every((rule) => {
      const column = columnOf.get(rule.row);
      return column === undefined || rule.columns.includes(column);
    });
    checks.push(check("allowed", kept, `rows to keep to their allowed columns: ${allowed.length}`));
  }
  return checks;
}
