// Statements solved for one unknown: which method is tried, and in what order.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { isRelation } from "../../expr/inspect.ts";
import { and, conjunctsOf } from "../../expr/logic.ts";
import { dependsOn, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { tidyForm } from "../../present/tidy.ts";
import type { Restated } from "../../procedures/solutions/index.ts";
import {
  compareSolutions,
  type Found,
  givenBy,
  hasOperator,
  isEmpty,
  type Problem,
  type Roots,
  realSolutions,
  rootsByFormulas,
  rootsByParts,
  sideConditions,
  staysTrueOverComplex,
  tidiedRoots,
  turnsIn,
  withValuesPutIn,
} from "../../procedures/solutions/index.ts";
import { solveByRegimes } from "./by-regimes.ts";

export interface Solved {
  readonly restated?: Theorem<Restated>;
  readonly found: Found;
  readonly note?: string;
}

/** Every solution if that can be shown, and otherwise some. */
export async function solve(problem: Problem): Promise<Solved> {
  if (!hasOperator(problem.statement)) return solveClosed(problem);

  const { workedOut } = await import("../operators/resolve.ts");
  const { withoutOperators } = await import("../../procedures/solutions/index.ts");
  const restated = withoutOperators(problem, workedOut);
  const statement = withValuesPutIn(restated.claim.as, problem.variable);
  const solved = await solveClosed({ ...problem, statement });
  if (isEmpty(solved.found) && restated.claim.searched.length > 0)
    throw new Unsupported(
      "There is no solution where the closed form of an operator holds, but there may be one elsewhere.",
    );
  return { ...solved, restated };
}

async function solveClosed(problem: Problem): Promise<Solved> {
  let reason = "it took too long";
  const exactly = (asked: Problem): Found | undefined =>
    attempt(millisecondsLeft() * 0.7, () => {
      for (const [k, method] of methodsFor(asked).entries()) {
        try {
          return method(asked);
        } catch (error) {
          if (!(error instanceof Unsupported)) throw error;
          if (k === 0 || method === solveByRegimes) reason = error.message;
        }
      }
      return undefined;
    });

  const found = exactly(problem);
  if (found) return { found };

  const { statement, values } = problem;
  const mayBeReal =
    values === "complex" && !hasImaginaryUnit(statement) && staysTrueOverComplex(statement);
  const real = mayBeReal ? exactly({ ...problem, values: "real" }) : undefined;
  if (real && !isEmpty(real)) return { found: real };

  const { solveByEngines, solveInRange } = await import("./partial.ts");
  const some =
    (values === "real" ? solveInRange(problem) : undefined) ?? (await solveByEngines(problem));
  if (some) return some;
  throw new Unsupported(
    `No solution was found, which does not mean that there is none: ${reason}. Bounding the unknown, or giving the parameters values, may help.`,
  );
}

export function withTidyRoots(roots: Theorem<Roots>): Theorem<Roots> {
  return tidiedRoots(roots, tidyForm, tidyConditions);
}

function methodsFor({ statement, variable, values }: Problem): ((problem: Problem) => Found)[] {
  if (values === "complex") return [byFormulas, rootsByParts, byExclusion];
  const hasParameters = freeVariables(statement).some((name) => name !== variable);
  return hasParameters
    ? [byFormulas, solveByRegimes, byExclusion]
    : [() => realSolutions(statement, variable), byFormulas];
}

function byFormulas(problem: Problem): Found {
  const found = withTidyRoots(rootsByFormulas(problem));
  if (isEmpty(found) && !found.claim.complete) throw new Unsupported("no formula gives a root");
  return found;
}

/** What holds wherever it has a value, but for the roots that a `!=` leaves out; or else nowhere. */
function byExclusion(problem: Problem): Found {
  const { statement, variable, values } = problem;
  const parts = conjunctsOf(statement);
  const sides = parts.flatMap((part) => sideConditions(part, values));
  const needs = tidyConditions([...givenBy(problem), ...sides], [], values);
  const leftOut = (part: Expr): Expr[] | undefined => {
    if (values === "real" || !isRelation(part, "!=") || !dependsOn(part, variable))
      return undefined;
    const equation = { ...problem, statement: relationNode(part.args[0], "=", part.args[1]) };
    const roots = ifSupported(() => withTidyRoots(rootsByFormulas(equation)).claim.roots);
    return roots?.some(({ value }) => dependsOn(value, turnsIn(equation)))
      ? undefined
      : roots?.map(({ value }) => relationNode(sym(variable), "!=", value));
  };
  const allowed = [
    ...needs.flatMap((need) => leftOut(need) ?? need),
    ...parts.flatMap((part) => leftOut(part) ?? []),
  ];

  for (const guess of unique([and(...allowed), and(...needs), FALSE])) {
    const comparison = compareSolutions(statement, guess, { domain: values });
    if (comparison.kind === "equal") return comparison.theorem;
  }
  throw new Unsupported("it is neither always true nor never");
}
