import { at } from "../../base/lists.ts";
import { scale } from "../../expr/arithmetic.ts";
import type { Expr } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { type Check, measured, type Report } from "../report.ts";
import type { Problem } from "./problem.ts";

/** An exact constant, or a double. */
export type Figure = Expr | number;

export interface Optimum {
  readonly cost: Figure;
  readonly point: readonly Figure[];
  /** How many are known, where that is fewer than a double holds. */
  readonly digits?: number;
  readonly global: boolean;
  readonly duals?: readonly number[] | undefined;
  readonly checks: readonly Check[];
  readonly evidence: Evidence;
  readonly note?: string | undefined;
}

export function toNumber(figure: Figure): number {
  return typeof figure === "number"
    ? figure
    : enclose(figure, NO_VARIABLES, 128).ball.re.toNumber();
}

export function optimumReport(
  { names: all, helpers = [], sense }: Problem,
  { cost, point, digits, duals, ...rest }: Optimum,
): Report {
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

export function infeasibleReport(evidence: Evidence): Report {
  return { feasible: false, summary: "no point meets all the constraints", checks: [], evidence };
}

export function unboundedReport({ sense }: Problem, evidence: Evidence): Report {
  const summary = `the objective ${sense > 0 ? "falls" : "grows"} without bound`;
  return { feasible: true, unbounded: true, summary, checks: [], evidence };
}
