// Where an expression is real in every part.
import { attempt, millisecondsLeft, timeSlice } from "../../base/deadline.ts";
import { Unsupported, withinLimits } from "../../base/errors.ts";
import { partition, uniqueBy } from "../../base/lists.ts";
import { and, not } from "../../expr/logic.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Requirement, realConditions, requirementsOf } from "../../kernel/domain.ts";
import { described, type Evidence } from "../../kernel/evidence.ts";
import { unfold } from "../../kernel/unfold.ts";
import { solvedForm, tidyConditions } from "../../present/conditions.ts";
import { countersBeside, statementOf } from "../../procedures/solutions/describe.ts";
import { solutionSet } from "../../procedures/solutions/solution-set.ts";
import { compareStatements } from "../../procedures/solutions/statements/compare.ts";
import { Satisfier } from "../../procedures/solutions/statements/satisfy.ts";
import { countersIn } from "./describe.ts";

export interface Domain {
  readonly domain: Expr;
  /** Where it is not real, when those places repeat. */
  readonly excluded?: Expr | undefined;
  readonly integerParameters?: readonly string[] | undefined;
  readonly conditions: readonly Expr[];
  readonly hazards: readonly { readonly in: Expr; readonly risk: string }[];
  readonly evidence: Evidence;
  readonly note?: string | undefined;
}

const MILLISECONDS = 1000;
const METHOD = "what each part needs of its arguments, simplified exactly";
const BOUND_VARIABLES =
  "What a sum, an integral or a limit needs along its own variable was not examined.";

export function domainOf(parsed: Expr): Domain {
  const expr = unfold(parsed);
  const requirements = uniqueBy(
    [...requirementsOf(parsed), ...requirementsOf(expr)],
    ({ condition }) => condition.key,
  );
  const needs = requirements.map(({ condition }) => condition);
  const isOpen = contains(expr, (part) => part.kind === "binder" && part.name !== "rootof");

  const conditions = tidyConditions(needs);
  return {
    ...(inOneVariable(and(...needs), conditions) ?? checked(needs, conditions)),
    conditions,
    hazards: requirements.filter(canFail).map(({ part, risk }) => ({ in: part, risk })),
    note: isOpen ? BOUND_VARIABLES : undefined,
  };
}

/** A requirement matters only where those inside it are met. */
function canFail({ part, condition }: Requirement): boolean {
  const inside = part.kind === "piecewise" ? [] : part.args.flatMap(realConditions);
  const failure = attempt(timeSlice(MILLISECONDS), () =>
    withinLimits(() => new Satisfier("real").find([...inside, not(condition)])),
  );
  return failure !== "none";
}

function inOneVariable(needs: Expr, conditions: readonly Expr[]) {
  const [variable, other] = freeVariables(needs);
  if (!variable || other) return undefined;
  const solved = (statement: Expr) =>
    attempt(millisecondsLeft() / 4, () => withinLimits(() => solutionSet(statement, variable)));
  const counters = countersBeside(needs);
  const set = solved(needs);
  if (!set) return undefined;
  if (!set.parts.some(({ repeat }) => repeat)) {
    return { domain: statementOf(set.parts, variable, counters), evidence: set.evidence };
  }

  // The domain stays a statement in the variable alone, such as cos(x) != 0.
  const [finite, repeating] = partition(conditions, (condition) => !!solvedForm(condition));
  const outside = solved(not(needs))?.parts;
  const { names, conditions: ranges } = countersIn(outside ?? [], counters);
  return {
    ...checked([needs], [solvedForm(and(...finite)) ?? and(...finite), ...repeating]),
    excluded:
      outside &&
      and(
        statementOf(outside, variable, counters),
        ...ranges.filter(({ kind }) => kind === "relation"),
      ),
    integerParameters: outside && names,
  };
}

/** The tidy conditions if they are proved to say the same, and otherwise those read off the expression. */
function checked(
  needs: readonly Expr[],
  tidy: readonly Expr[],
): { domain: Expr; evidence: Evidence } {
  for (const domain of [and(...tidy), and(...needs)]) {
    const comparison = compareStatements(and(...needs), domain, { domain: "real" });
    if (comparison.kind === "equal")
      return { domain, evidence: described(comparison.evidence, METHOD) };
  }
  throw new Unsupported("the domain could not be checked");
}
