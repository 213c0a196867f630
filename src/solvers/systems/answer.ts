// Solutions as the caller gets them: in order, with their decimals and their conditions.
import { at, uniqueBy } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, piecewiseNode } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/ball/ball.ts";
import { ComplexBall } from "../../kernel/ball/complex.ts";
import { ballToDecimal } from "../../kernel/ball/decimal.ts";
import { approximate } from "../../kernel/enclosure/approximate.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import type { Row } from "../../procedures/systems/system.ts";
import { type NumericSolutions, rationalPointIn } from "./numeric.ts";
import { isRelation, type Problem } from "./problem.ts";
import { type Admitted, admit, openConditions } from "./put-back.ts";
import { freeUnknowns, integersIn } from "./rows.ts";

export interface SystemAnswer {
  /** Decimals stand where there is no closed form. */
  readonly rows: readonly (readonly (Expr | string)[])[];
  /** Beside each entry its decimal, or null; none if no entry is a number. */
  readonly decimals?: readonly (readonly (string | null)[])[] | undefined;
  readonly free?: readonly string[];
  readonly integers?: readonly string[];
  readonly conditions?: readonly Expr[];
  readonly complete: boolean;
  readonly evidence: Evidence;
  readonly note?: string | undefined;
}

const DIGITS = 15;

const INCOMPLETE =
  "there may be other solutions; bounds such as 0 < x < 5 among the equations may let all be found";
const GENERIC =
  "where the conditions on the parameters fail, the solutions may differ: put those values in and solve again";

/** Rows that solve the equations, where the parameters meet `provided`. */
export interface Findings {
  readonly rows: readonly Row[];
  /** For each row, what else it needs. */
  readonly where?: readonly (readonly Expr[])[];
  readonly provided: readonly Expr[];
  /** No solution is missing. */
  readonly complete: boolean;
  readonly evidence: Evidence;
}

/** Undefined if no solution is left and that is not known to be the truth. */
export function exactAnswer(findings: Findings, problem: Problem): SystemAnswer | undefined {
  const { unknowns } = problem;
  const verdicts = findings.rows.map((row, k) => admit(row, problem, findings.where?.[k]));
  const admitted = inOrder(
    verdicts.filter((verdict) => typeof verdict !== "string").map(withDecimals),
  );
  const complete = findings.complete && !verdicts.includes("undecided");
  if (!complete && admitted.length === 0) return undefined;

  const integers = integersIn(
    admitted.flatMap(({ row }) => row),
    problem,
  );
  const isOnParameters = (condition: Expr): boolean =>
    ![...unknowns, ...integers].some((name) => dependsOn(condition, name));
  const divisors = admitted
    .flatMap(({ evident }) => evident)
    .filter((own) => isRelation(own, "!=") && isOnParameters(own));
  const general = openConditions([...findings.provided, ...divisors]);
  const conditions = uniqueBy([...general, ...sharedConditions(admitted)], ({ key }) => key);

  const decimals = admitted.map((own) => own.decimals);
  return {
    rows: admitted.map(({ row, required }) =>
      withConditions(
        row,
        required.filter((own) => !isAmong(own, conditions)),
      ),
    ),
    decimals: decimals.flat().some(Boolean) ? decimals : undefined,
    free: unknowns.filter((name) =>
      admitted.some(({ row }) => freeUnknowns(row, unknowns).includes(name)),
    ),
    integers,
    conditions,
    complete,
    evidence: findings.evidence,
    note: [...(complete ? [] : [INCOMPLETE]), ...(general.length > 0 ? [GENERIC] : [])].join("; "),
  };
}

export function numericAnswer(
  { boxes, complete, evidence }: NumericSolutions,
  problem: Problem,
): SystemAnswer {
  const sorted = inOrder(
    boxes.map((box) => ({ box, balls: box.map((ball) => new ComplexBall(ball)) })),
  );
  const exact = sorted.map(({ box }) => rationalPointIn(box, problem));
  const decimals = sorted.map(({ box }) => box.map(decimalOf));
  const inexact = decimals.filter((_, k) => !exact[k]);
  const notes = [
    ...(inexact.length > 0 ? ["decimals stand where no closed form was found"] : []),
    ...(inexact.flat().includes("0") ? ["0 stands for a value too small to tell from it"] : []),
    ...(complete ? [] : [INCOMPLETE]),
  ];
  return {
    rows: decimals.map((row, k) => exact[k] ?? row),
    decimals,
    complete,
    evidence,
    note: notes.join("; "),
  };
}

/** On a tie between two roundings one more digit shows the 5; only a ball at zero has no digits. */
function decimalOf(ball: Ball): string {
  return ballToDecimal(ball, DIGITS) ?? ballToDecimal(ball, DIGITS + 1) ?? "0";
}

function withDecimals(
  admitted: Admitted,
): Admitted & { decimals: (string | null)[]; balls: ComplexBall[] } {
  const values = admitted.row.map((entry) => {
    const value = isConstant(entry) ? approximate(entry, DIGITS) : undefined;
    return value?.kind === "digits" ? value : undefined;
  });
  return {
    ...admitted,
    decimals: values.map((value) => value?.text ?? null),
    balls: values.every(Boolean) ? values.flatMap((value) => value?.ball ?? []) : [],
  };
}

/** Real points first, then the other points, each by their coordinates; rows with no balls last. */
function inOrder<Item extends { balls: readonly ComplexBall[] }>(items: readonly Item[]): Item[] {
  const keyed = items.map((item) => {
    const parts = item.balls
      .flatMap(({ re, im }) => [re, im])
      .map((part) => (part.hasZero ? 0 : Math.fround(part.toNumber())));
    const rank = item.balls.length === 0 ? 2 : Number(!item.balls.every(({ isReal }) => isReal));
    return { item, key: [rank, ...parts] };
  });
  return keyed
    .sort((a, b) => a.key.map((part, k) => part - (b.key[k] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

function isAmong(condition: Expr, others: readonly Expr[]): boolean {
  return others.some((other) => same(condition, other));
}

function sharedConditions(rows: readonly Admitted[]): Expr[] {
  const [first = [], ...others] = rows.map(({ evident, required }) => [...evident, ...required]);
  return first.filter((condition) => others.every((own) => isAmong(condition, own)));
}

/** A condition of one row alone is written on its last entry. */
function withConditions(row: Row, conditions: readonly Expr[]): Row {
  if (conditions.length === 0) return row;
  return row.with(-1, piecewiseNode([{ value: at(row, -1), condition: and(...conditions) }]));
}
