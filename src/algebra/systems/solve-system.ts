import { Unsupported } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, piecewiseNode } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { approximate } from "../../kernel/enclosure/approximate.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import type { Row, Solutions } from "../../kernel/systems/system.ts";
import { nonZeroConditions, zeroCondition } from "../rewriting.ts";
import { solveExactly } from "./exact.ts";
import { isRelation, type Problem, readProblem } from "./problem.ts";
import { type Admitted, admit, openConditions } from "./put-back.ts";
import { freeUnknowns, sortedRows } from "./rows.ts";

export interface SystemAnswer {
  readonly unknowns: readonly string[];
  readonly domain: Values;
  readonly rows: readonly Row[];
  /** Beside each entry its decimal, or null; none if no entry is a number. */
  readonly decimals: readonly (readonly (string | null)[])[] | undefined;
  readonly free: readonly string[];
  readonly conditions: readonly Expr[];
  readonly complete: boolean;
  readonly evidence: Evidence;
  readonly note?: string | undefined;
}

const DIGITS = 15;

export function solveSystem(
  given: readonly Expr[],
  variables?: readonly string[],
  domain?: Values,
): SystemAnswer {
  const problem = readProblem(given, variables, domain);
  const solutions = solveExactly(problem);
  if (!solutions) throw new Unsupported("no method applies to this system");
  return answerFrom(solutions, problem);
}

function answerFrom(solutions: Solutions, problem: Problem): SystemAnswer {
  const { unknowns, domain } = problem;
  const verdicts = solutions.rows.map((row) => admit(row, problem));
  const admitted = sortedRows(verdicts.filter((verdict) => typeof verdict !== "string"));
  const complete = !verdicts.includes("undecided");
  if (!complete && admitted.length === 0)
    throw new Unsupported("no solution could be confirmed, which does not mean that there is none");

  const divisors = admitted
    .flatMap(({ evident }) => evident)
    .filter((own) => isRelation(own, "!=") && !unknowns.some((name) => dependsOn(own, name)));
  const general = openConditions(
    [...solutions.providedNonZero.flatMap(nonZeroConditions), ...divisors],
    "complex",
    "real",
  );
  const needed = solutions.providedZero.map((expr) => zeroCondition(expr, "="));
  const shared = sharedConditions(admitted);
  const rows = admitted.map(({ row, required }) =>
    provided(
      row,
      required.filter((own) => ![...general, ...shared].some((other) => same(own, other))),
    ),
  );
  return {
    unknowns,
    domain,
    rows,
    decimals: admitted.some(({ row }) => row.some(isConstant))
      ? admitted.map(({ row }) => row.map(decimalOf))
      : undefined,
    free: unknowns.filter((name) =>
      admitted.some(({ row }) => freeUnknowns(row, unknowns).includes(name)),
    ),
    conditions: uniqueBy([...general, ...needed, ...shared], ({ key }) => key),
    complete,
    evidence: solutions.evidence,
    note:
      general.length + needed.length > 0
        ? "where the conditions on the parameters fail, the solutions may differ: substitute those values and solve again"
        : undefined,
  };
}

function sharedConditions(rows: readonly Admitted[]): Expr[] {
  const [first = [], ...others] = rows.map(({ evident, required }) => [...evident, ...required]);
  return first.filter((condition) =>
    others.every((own) => own.some((other) => same(condition, other))),
  );
}

/** A condition of one row alone is written on its last entry. */
function provided(row: Row, conditions: readonly Expr[]): Row {
  if (conditions.length === 0) return row;
  return row.with(-1, piecewiseNode([{ value: at(row, -1), condition: and(...conditions) }]));
}

function decimalOf(value: Expr): string | null {
  const decimal = isConstant(value) ? approximate(value, DIGITS) : undefined;
  return decimal?.kind === "digits" ? decimal.text : null;
}
