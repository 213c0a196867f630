import { at } from "../../base/lists.ts";
import { scale } from "../../expr/arithmetic.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { decideConstant, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import type { Figure, Problem } from "../../procedures/optimum/index.ts";
import {
  type Check,
  check,
  checkWithin,
  type Findings,
  measured,
  relativeDifference,
} from "../report.ts";

interface Best {
  readonly cost: Figure;
  readonly point: readonly Figure[];
  /** How many are known, where that is fewer than a double holds. */
  readonly digits?: number;
  readonly global: boolean;
  readonly duals?: readonly number[] | undefined;
  readonly checks: readonly Check[];
  readonly note?: string | undefined;
}

export function toNumber(figure: Figure): number {
  return typeof figure === "number"
    ? figure
    : enclose(figure, NO_VARIABLES, 128).ball.re.toNumber();
}

export function optimumReport(
  { names: all, helpers = [], sense }: Problem,
  { cost, point, digits, duals, ...rest }: Best,
): Findings {
  const names = all.filter((name) => !helpers.includes(name));
  const objective = typeof cost === "number" ? sense * cost : scale(sense, cost);
  const figures = new Map([
    ["objective", objective],
    ...names.map((name, k) => [name, at(point, k)] as const),
  ]);

  const exact = [...figures].filter(([, figure]) => typeof figure !== "number");
  const place = names
    .slice(0, 6)
    .map((name, k) => `${name} = ${formatNumber(toNumber(at(point, k)), 6)}`);
  const word = `${rest.global ? "" : "local "}${sense > 0 ? "minimum" : "maximum"}`;
  return {
    values: Object.fromEntries(
      [...figures].map(([name, figure]) => [name, measured(toNumber(figure), "", digits)]),
    ),
    exact: exact.length === figures.size ? new Map(exact) : undefined,
    feasible: true,
    duals: duals?.map((dual) => roundToDigits(dual, digits ?? 15)),
    summary: `${word} ${formatNumber(toNumber(objective), 7)} at ${place.join(", ")}${names.length > 6 ? ", ..." : ""}`,
    ...rest,
  };
}

/** Puts an exact point into the constraints as they were given. */
export function checkConstraints({ names, constraints }: Problem, point: readonly Figure[]): Check {
  const values = new Map(
    point.flatMap((value, k) =>
      typeof value === "number" ? [] : [[at(names, k), value] as const],
    ),
  );
  const isBroken = (constraint: Expr) =>
    decideConstant(replaceVariables(constraint, values)) === false;
  return check("constraints", !constraints.some(isBroken), "put into each, exactly");
}

export function checkValue(problem: Problem, cost: Figure, point: readonly Figure[]): Check[] {
  const gap = relativeDifference(
    compile(problem.cost, problem.names)(point.map(toNumber)),
    toNumber(cost),
    1,
  );
  return Number.isNaN(gap)
    ? []
    : [checkWithin("value", "relative gap from the objective in floating point", gap, 1e-6)];
}
