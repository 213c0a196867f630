// Minimising and maximising: the most exact method that fits the problem.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { ZERO } from "../../expr/tree.ts";
import { compile } from "../../numeric/compile.ts";
import { formatNumber } from "../../present/numbers.ts";
import { simplify } from "../../present/simplify.ts";
import { FunctionOfOneVariable } from "../../procedures/optimum/line.ts";
import type { Point } from "../../procedures/solutions/point.ts";
import { checkWithin, measured, type Report, relativeDifference } from "../report.ts";
import { withoutKinks } from "./epigraph.ts";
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
  if (exact) return exact;

  const piecewise = asLinear(withoutKinks(problem));
  if (piecewise) return solveLinear(piecewise);
  try {
    return solveNonlinear(problem, start);
  } catch (error) {
    const infeasible = error instanceof Unsupported && (await contradictionIn(problem));
    if (infeasible) return infeasible;
    throw error;
  }
}

/** The report that no point is feasible, if the linear constraints alone show that. */
async function contradictionIn(problem: Problem): Promise<Report | undefined> {
  const bare = { ...problem, cost: ZERO, constraints: [] };
  const limits = problem.limits.filter((limit) => asLinear({ ...bare, limits: [limit] }));
  const relaxed = limits.length > 0 && asLinear({ ...bare, limits });
  const report = relaxed ? await solveLinear(relaxed) : undefined;
  return report?.feasible === false ? report : undefined;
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
