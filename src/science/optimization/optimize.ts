// Minimising and maximising: the most exact method that fits the problem.
import { simplify } from "../../algebra/simplify/simplify.ts";
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { FunctionOfOneVariable } from "../../kernel/optimum/line.ts";
import type { Point } from "../../kernel/solutions/point.ts";
import { compile } from "../../numeric/compile.ts";
import { checkWithin, formatNumber, measured, type Report, relativeDifference } from "../report.ts";
import { asLinear, solveLinear } from "./linear.ts";
import { solveNonlinear } from "./nonlinear.ts";
import type { Problem } from "./problem.ts";
import {
  type Figure,
  infeasibleReport,
  optimumReport,
  toNumber,
  unboundedReport,
} from "./reports.ts";

export async function optimize(
  problem: Problem,
  start: ReadonlyMap<string, number> | undefined,
): Promise<Report> {
  const stranger = [...(start?.keys() ?? [])].find((name) => !problem.names.includes(name));
  if (stranger)
    throw new InputError(`start gives ${stranger}, which is no variable of the problem`);

  const linear = asLinear(problem);
  if (linear) return solveLinear(linear);
  const isLine = problem.names.length === 1 && problem.integers.length === 0;
  const exact = isLine ? attempt(millisecondsLeft() / 4, () => onALine(problem)) : undefined;
  return exact ?? solveNonlinear(problem, start);
}

export function figureOf(point: Point): Figure {
  return point.value
    ? simplify(point.value, { milliseconds: 500 }).result
    : point.ball(80).toNumber();
}

function onALine(problem: Problem): Report {
  const { cost, names, constraints, sense } = problem;
  const least = new FunctionOfOneVariable(cost, at(names, 0), constraints).minimum();
  const { evidence } = least;
  if (least.kind === "approached") {
    const bound = sense * toNumber(figureOf(least.value));
    const summary = `the objective approaches ${formatNumber(bound, 7)} and never reaches it`;
    return {
      values: { objective: measured(bound) },
      feasible: true,
      attained: false,
      global: true,
      summary,
      checks: [],
      evidence,
    };
  }
  if (least.kind !== "attained") {
    return least.kind === "infeasible"
      ? infeasibleReport(evidence)
      : unboundedReport(problem, evidence);
  }

  const [value, place] = [figureOf(least.place.value), figureOf(least.place.at)];
  const gap = relativeDifference(compile(cost, names)([toNumber(place)]), toNumber(value), 1);
  const checks = Number.isNaN(gap)
    ? []
    : [checkWithin("value", "relative gap from the objective in floating point", gap, 1e-6)];
  return optimumReport(problem, { cost: value, point: [place], global: true, checks, evidence });
}
