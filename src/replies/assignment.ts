import { at } from "../base/lists.ts";
import { formatNumber } from "../present/numbers.ts";
import { checkAnswer } from "../science/assignment/checks.ts";
import { type Name, type Question, readProblem } from "../science/assignment/problem.ts";
import type { Outcome } from "../science/assignment/solve.ts";
import { statedFindings } from "./findings.ts";
import { insist, type Stated } from "./stated.ts";

/** Names in a summary, past which the rest are counted. */
const MOST_NAMED = 8;

export function state(question: Question, theorem: Outcome): Stated {
  const problem = readProblem(question);
  const { costs, rows, columns, maximize, isTall } = problem;
  const { claim } = theorem;
  insist(claim.costs === problem.matrix, "it is about other costs");
  const [short, long] = isTall ? ["column", "row"] : ["row", "column"];
  const [shortSide, longSide] = isTall ? [columns, rows] : [rows, columns];
  const assumptions = [`Every ${short} takes one ${long}, and no ${long} is used twice.`];

  if (claim.kind === "bottleneck") {
    const crowded = claim.rows.map((k) => at(shortSide, k));
    const few = claim.columns.map((k) => at(longSide, k));
    const room = few.length > 0 ? `only ${listed(few)}` : "nothing";
    return statedFindings([theorem], {
      feasible: false,
      bottleneck: isTall ? { rows: few, columns: crowded } : { rows: crowded, columns: few },
      summary: `Infeasible: ${short}s ${listed(crowded)} cannot all be ${isTall ? "filled" : "placed"}, as they can take ${room}`,
      assumptions,
    });
  }

  const assignment = claim.columnOfRow
    .map((taken, k) => (isTall ? { i: taken, j: k } : { i: k, j: taken }))
    .sort((a, b) => a.i - b.i)
    .map(({ i, j }) => ({
      row: at(rows, i),
      column: at(columns, j),
      cost: at(at(costs, i), j) ?? Number.NaN,
    }));
  const used = new Set(claim.columnOfRow);
  const spare = longSide.filter((_, k) => !used.has(k));
  const total = (maximize ? claim.total.neg() : claim.total).toNumber();
  const pairs = listed(assignment.map(({ row, column }) => `${row} → ${column}`));
  return statedFindings([theorem], {
    values: { total: { value: total, unit: "" } },
    feasible: true,
    assignment,
    unassigned: spare.length > 0 ? { [`${long}s`]: spare } : undefined,
    summary: `${maximize ? "Greatest" : "Least"} total ${formatNumber(total, 15)}: ${pairs}`,
    checks: checkAnswer(problem, assignment, total),
    assumptions,
  });
}

function listed(names: readonly Name[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}
