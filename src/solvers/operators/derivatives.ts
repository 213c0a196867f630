// Derivatives, shortened at each step.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { InputError, withinLimits } from "../../base/errors.ts";
import { hasMinusSign, isStatement, termsOf } from "../../expr/inspect.ts";
import { contains, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { isBeyondRational } from "../../present/forms/search.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";
import { type Derivative, provedDerivative } from "../../procedures/operators/index.ts";

const SHORTEN_MILLISECONDS = 3_000;
const LARGEST_SEARCHED = 60;
/** For each order. A longer sum comes from a long sum, and is expected back term by term. */
const MOST_TERMS_FACTORED = 40;

/** By each of the variables in turn. */
export function derivativeBy(parsed: Expr, variables: readonly string[]): Theorem<Derivative> {
  if (isStatement(parsed))
    throw new InputError("a statement has no derivative: give one side, or left - right");
  const mostTerms = MOST_TERMS_FACTORED * variables.length;
  return provedDerivative(parsed, variables, (exact) => {
    if (termsOf(exact).length > mostTerms) return exact;
    return (
      attempt(timeSlice(SHORTEN_MILLISECONDS), () => withinLimits(() => withCancelling(exact))) ??
      exact
    );
  });
}

/** Quotients often cancel only by a relation, as sin² + cos² or a root's square; that takes a search. */
function withCancelling(derivative: Expr): Expr {
  const tidy = tidyForm(derivative);
  const mayCancel = (part: Expr): boolean =>
    part.kind === "pow" &&
    hasMinusSign(part.args[1]) &&
    part.args[0].kind === "add" &&
    contains(part.args[0], isBeyondRational);
  if (nodeCount(tidy) > LARGEST_SEARCHED || !contains(tidy, mayCancel)) return tidy;
  return simplify(tidy, { values: "complex", milliseconds: SHORTEN_MILLISECONDS / 3 }).result;
}
