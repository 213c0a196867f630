import { at, sortedBy } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { realConditions } from "../kernel/index.ts";
import { formatNumber } from "../present/numbers.ts";
import {
  type CriticalPoints,
  type Figure,
  figureOf,
  type Optimum,
  type Question,
  readObjective,
  readProblem,
} from "../procedures/optimum/index.ts";
import {
  checkConstraints,
  checkValue,
  optimumReport,
  toNumber,
} from "../science/optimization/reports.ts";
import { measured } from "../science/report.ts";
import { type Findings, statedFindings } from "./findings.ts";
import { shownForm } from "./forms.ts";
import { insist, type Stated } from "./stated.ts";

export function state(
  question: Question,
  theorem: Theorem<Optimum> | Theorem<CriticalPoints>,
): Stated {
  const { claim, provided } = theorem;
  const isList = question.operation === "extrema";
  insist(
    claim.of === (isList ? readObjective : readProblem)(question),
    "it is about another problem",
  );
  return statedFindings([theorem], {
    ...(claim.kind === "optimum" ? optimumOf(claim) : listOf(claim)),
    conditions: provided,
  });
}

function shown(figure: Figure): Figure {
  return typeof figure === "number" ? figure : shownForm(figure, { over: "real", values: "real" });
}

function optimumOf(claim: Optimum): Findings {
  const { sense, names } = claim.of;
  if (claim.outcome === "approached") {
    const bound = sense * toNumber(figureOf(claim.cost));
    const summary = `the objective approaches ${formatNumber(bound, 7)} and never reaches it`;
    return {
      values: { objective: measured(bound) },
      feasible: true,
      attained: false,
      global: true,
      summary,
    };
  }
  if (claim.outcome !== "attained") {
    return claim.outcome === "infeasible"
      ? { feasible: false, summary: "no point meets all the constraints" }
      : {
          feasible: true,
          unbounded: true,
          summary: `the objective ${sense > 0 ? "falls" : "grows"} without bound`,
        };
  }

  const [cost, point] = [shown(figureOf(claim.cost)), claim.point.map(figureOf).map(shown)];
  const checks =
    names.length > 1 ? [checkConstraints(claim.of, point)] : checkValue(claim.of, cost, point);
  return optimumReport(claim.of, { cost, point, global: true, duals: claim.duals, checks });
}

function listOf({ of, points, complete, counter }: CriticalPoints): Findings {
  const counts = [...new Set(points.map(({ kind }) => kind))].map(
    (kind) => `${kind}: ${points.filter((point) => point.kind === kind).length}`,
  );
  const listed = counter ? points : sortedBy(points, (point) => point.at.map(toNumber));
  return {
    critical_points: listed.map(({ at: place, kind, value }) => ({
      at: new Map(of.names.map((name, k) => [name, counter ? at(place, k) : shown(at(place, k))])),
      kind,
      value: shown(value),
    })),
    summary: counts.join(", ") || "no critical point",
    complete,
    integer_parameters: counter && [counter],
    note:
      of.constraints.length > 0 || realConditions(of.objective).some(isClosedBound)
        ? "The edges of the domain and of the constraints are not listed; minimize and maximize include them."
        : undefined,
  };
}

function isClosedBound(condition: Expr): boolean {
  return condition.kind === "relation" && (condition.op === "<=" || condition.op === ">=");
}
