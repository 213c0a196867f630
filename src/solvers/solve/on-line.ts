// A real solution set as an answer.
import { sym } from "../../expr/tree.ts";
import { onlyPoint } from "../../procedures/solutions/chart.ts";
import { countersBeside, statementOf } from "../../procedures/solutions/describe.ts";
import { type SolutionSet, solutionSet } from "../../procedures/solutions/solution-set.ts";
import type { Problem, Solved } from "./answer.ts";
import { countersIn, decimalOf, placeIn } from "./describe.ts";

const NO_CLOSED_FORM =
  "A root shown in decimals has no closed form that was found; every digit of it is right.";

export function solveOnLine(problem: Problem): Solved {
  return answerOf(solutionSet(problem.statement, problem.variable), problem);
}

export function answerOf(
  { parts, evidence }: SolutionSet,
  { statement, variable }: Problem,
): Solved {
  const counters = countersBeside(statement, sym(variable));
  const { names, conditions } = countersIn(parts, counters);
  const points = parts.flatMap((part) => {
    const point = onlyPoint(part);
    return point ? { point, value: placeIn(part, point, counters) } : [];
  });
  const arePoints = points.length === parts.length;

  return {
    result: statementOf(parts, variable, counters),
    domain: "real",
    solutions: arePoints ? points.map(({ value }) => value) : undefined,
    approximate:
      arePoints && names.length === 0
        ? points.map(({ point }) => decimalOf(point) ?? "?")
        : undefined,
    integerParameters: names.length > 0 ? names : undefined,
    conditions: conditions.filter(({ kind }) => kind === "relation"),
    complete: true,
    evidence,
    note: evidence.level === "proved" ? undefined : NO_CLOSED_FORM,
  };
}
