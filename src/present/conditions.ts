// Conditions in a form that a person would write, with the same points as before.

import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { minBy, uniqueBy } from "../base/lists.ts";
import { add, mulAll, neg } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { factorsOf, hasMinusSign, same, termsOf } from "../expr/inspect.ts";
import { and, conjunctsOf, MIRRORED, or, relate } from "../expr/logic.ts";
import { freeVariables, isConstant, nodeCount } from "../expr/traverse.ts";
import { type Expr, FALSE, type RelationOp, truth, ZERO } from "../expr/tree.ts";
import type { Values } from "../kernel/domain.ts";
import { decideConstant } from "../kernel/equality/constants.ts";
import { factorExpression } from "../kernel/factor/expression.ts";
import { expand } from "../kernel/poly/expansion.ts";
import { differenceOf, Facts } from "../kernel/signs/facts.ts";
import { NEGATIVE, POSITIVE } from "../kernel/signs/sign-set.ts";
import { nonZeroConditions, zeroCondition } from "../procedures/equality/conditions.ts";
import { solutionSet } from "../procedures/solutions/solution-set.ts";
import { isRelation, sideConditions } from "../procedures/solutions/statements/literals.ts";
import { countersBeside, statementOf } from "../solvers/solve/describe.ts";

const MILLISECONDS = 1000;

/**
 * What the conditions say beyond what is given. Those that make the sides of a condition real must be
 * in the list too, since tidying it can lose them.
 */
export function tidyConditions(
  conditions: readonly Expr[],
  given: readonly Expr[] = [],
  values: Values = "real",
): Expr[] {
  if (conditions.length === 0) return [];
  const factsOf = (statements: readonly Expr[]) =>
    new Facts({ given: statements, values, variables: values });
  const known = factsOf(given);
  const plain = joinedByVariable(
    conditions
      .flatMap(conjunctsOf)
      .flatMap(
        (condition) => withinLimits(() => plainForms(condition, known, values)) ?? condition,
      ),
    values,
  );
  if (plain.some((condition) => same(condition, FALSE))) return [FALSE];

  // The longest goes first, if the others imply it.
  let kept = uniqueBy(plain, ({ key }) => key);
  for (const condition of kept.toSorted((a, b) => nodeCount(b) - nodeCount(a))) {
    const others = kept.filter((other) => other !== condition);
    if (
      [...given, ...others].some((other) => same(other, condition)) ||
      factsOf([...given, ...others]).decide(condition)
    )
      kept = others;
  }
  return kept;
}

/** `x != 0` and `x >= 0` are `x > 0`. A chain such as `0 < x < 1` stays one condition. */
function joinedByVariable(conditions: readonly Expr[], values: Values): Expr[] {
  const parts = conditions.flatMap(conjunctsOf);
  const keyOf = (condition: Expr): string => freeVariables(condition).join();
  return uniqueBy(parts, keyOf).flatMap((first) => {
    const group = parts.filter((part) => keyOf(part) === keyOf(first));
    const solved = values === "real" && group.length > 1 ? solvedForm(and(...group)) : undefined;
    if (!solved) return group;
    return conjunctsOf(solved).some((part) => isRelation(part, "!="))
      ? conjunctsOf(solved)
      : [solved];
  });
}

function plainForms(condition: Expr, known: Facts, values: Values): Expr[] {
  const holds = isConstant(condition) ? decideConstant(condition, values) : known.decide(condition);
  if (holds !== undefined) return [truth(holds)];

  const solved = values === "real" ? solvedForm(condition) : undefined;
  if (solved) return [solved];
  const difference = condition.kind === "relation" ? differenceOf(condition) : undefined;
  if (condition.kind === "logic" && condition.op === "or") {
    const tidied = (part: Expr): Expr =>
      and(
        ...tidyConditions(
          [
            ...conjunctsOf(part).flatMap((one) =>
              one.kind === "logic" ? [] : sideConditions(one, values),
            ),
            part,
          ],
          [],
          values,
        ),
      );
    return [or(...condition.args.map(tidied))];
  }
  if (condition.kind !== "relation" || !difference) return [condition];

  if (isConstant(difference))
    return isConstant(condition)
      ? [condition]
      : plainForms(relate(difference, condition.op, ZERO), known, values);
  if (condition.op === "!=") return nonZeroConditions(difference);
  if (condition.op === "=") return [zeroCondition(expand(difference), "=")];
  if (values === "complex") return [condition];
  const forms = [signCondition(difference, condition.op, known), canonical(condition)];
  return [withConstantLast(minBy(forms, nodeCount) ?? condition)];
}

function withConstantLast(condition: Expr): Expr {
  if (condition.kind !== "relation" || !isConstant(condition.args[0])) return condition;
  return relate(condition.args[1], MIRRORED[condition.op], condition.args[0]);
}

/** For a condition on one variable that comes to finitely many intervals. */
export function solvedForm(condition: Expr): Expr | undefined {
  const [variable, other] = freeVariables(condition);
  if (!variable || other) return undefined;
  const set = attempt(timeSlice(MILLISECONDS), () =>
    withinLimits(() => solutionSet(condition, variable)),
  );
  if (set?.evidence.level !== "proved" || set.parts.some(({ repeat }) => repeat)) return undefined;
  return statementOf(set.parts, variable, countersBeside(condition));
}

/** Without the factors whose signs are known, and with the negative terms moved to the right. */
function signCondition(difference: Expr, op: RelationOp, known: Facts): Expr {
  let flips = false;
  const open = factorsOf(factorExpression(difference).result).filter((part) => {
    const signs = known.isReal(part) ? known.signsOf(part) : undefined;
    if (signs === NEGATIVE) flips = !flips;
    return signs !== POSITIVE && signs !== NEGATIVE;
  });

  const rest = mulAll(open);
  const right = neg(add(...termsOf(rest).filter(hasMinusSign)));
  const relation = flips ? MIRRORED[op] : op;
  return rest.kind === "add"
    ? relate(add(rest, right), relation, right)
    : relate(rest, relation, ZERO);
}
