// Derivatives, gradients, Jacobians and Hessians.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { InputError, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { hasMinusSign, isStatement, termsOf } from "../../expr/inspect.ts";
import { contains, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { provedDerivative, smoothnessConditions } from "../../kernel/checked-derivative.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { unfold } from "../../kernel/unfold.ts";
import { isBeyondRational } from "../../present/forms/search.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";
import { hiddenConditions, necessary } from "../../procedures/equality/conditions.ts";
import { requireConvergentEnds } from "../definite/fixed-ends.ts";

const SHORTEN_MILLISECONDS = 3_000;
const LARGEST_SEARCHED = 60;
/** A longer sum comes from a long sum, and is expected back term by term. */
const MOST_TERMS_FACTORED = 40;

/** By each of the variables in turn. */
export function derivativeBy(parsed: Expr, variables: readonly string[]) {
  if (isStatement(parsed))
    throw new InputError("a statement has no derivative: give one side, or left - right");
  requireConvergentEnds(parsed);
  const expr = unfold(parsed);
  const shorten = (exact: Expr): Expr =>
    attempt(timeSlice(SHORTEN_MILLISECONDS), () => withinLimits(() => shortened(exact))) ?? exact;
  const { result, evidence } = provedDerivative(expr, variables, shorten);

  const kinks = [...new Set(variables)].flatMap((variable) => smoothnessConditions(expr, variable));
  const facts = kinks.length > 0 ? new Facts({ given: [], real: [expr, result] }) : undefined;
  const hidden = [...hiddenConditions(expr, result), ...hiddenConditions(result, expr)];
  const open = kinks.filter((condition) => !facts?.decide(condition));
  const conditions = open.length > 0 ? necessary([...hidden, ...open], []) : hidden;
  return { result, conditions, evidence };
}

/** Quotients often cancel only by a relation, as sin² + cos² or a root's square; that takes a search. */
function shortened(derivative: Expr): Expr {
  if (termsOf(derivative).length > MOST_TERMS_FACTORED) return derivative;
  const neat = tidyForm(derivative);
  const mayCancel = (part: Expr): boolean =>
    part.kind === "pow" &&
    hasMinusSign(part.args[1]) &&
    part.args[0].kind === "add" &&
    contains(part.args[0], isBeyondRational);
  if (nodeCount(neat) > LARGEST_SEARCHED || !contains(neat, mayCancel)) return neat;
  return simplify(neat, { values: "complex", milliseconds: SHORTEN_MILLISECONDS / 3 }).result;
}

/** At order 1 the Jacobian, a row for each function; at order 2 the Hessian of one function. */
export function derivativeMatrix(
  functions: readonly Expr[],
  variables: readonly string[],
  order: number,
) {
  if (order !== 1 && order !== 2)
    throw new InputError('with several variables, "order" is 1 (Jacobian) or 2 (Hessian)');
  if (order === 2 && functions.length > 1)
    throw new InputError("a Hessian is of one function: give one expression");
  if (variables.length === 0)
    throw new InputError('there is no variable: name some in "variables"');

  const entries =
    order === 1
      ? functions.map((f) => variables.map((variable) => derivativeBy(f, [variable])))
      : variables.map((first) =>
          variables.map((second) => derivativeBy(at(functions, 0), [first, second].sort())),
        );
  return {
    matrix: entries.map((row) => row.map(({ result }) => result)),
    variable_order: variables,
    conditions: entries.flat().flatMap(({ conditions }) => conditions),
    evidence: at(entries.flat(), 0).evidence,
  };
}
