// Conditions in a form that a person would write, with the same points as before.

import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { minBy, unique, uniqueBy } from "../base/lists.ts";
import { abs } from "../expr/apply.ts";
import { add, div, mulAll, neg } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  integerValue,
  isCall,
  isOne,
  isRelation,
  same,
  termsOf,
} from "../expr/inspect.ts";
import { lineIn } from "../expr/linear.ts";
import { and, conjunctsOf, MIRRORED, or, relate } from "../expr/logic.ts";
import { freeVariables, isConstant, nodeCount } from "../expr/traverse.ts";
import {
  type Expr,
  FALSE,
  MINUS_ONE,
  ONE,
  type RelationOp,
  sym,
  truth,
  ZERO,
} from "../expr/tree.ts";
import type { Values } from "../kernel/index.ts";
import {
  decideConstant,
  differenceOf,
  expand,
  Facts,
  factorExpression,
  NEGATIVE,
  POSITIVE,
} from "../kernel/index.ts";
import { nonZeroConditions, zeroCondition } from "../procedures/equality/index.ts";
import {
  countersBeside,
  realSolutions,
  sideConditions,
  statementOf,
} from "../procedures/solutions/index.ts";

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
  let kept = unique(plain);
  for (const condition of kept.toSorted((a, b) => nodeCount(b) - nodeCount(a))) {
    const others = kept.filter((other) => other !== condition);
    if (
      [...given, ...others].some((other) => same(other, condition)) ||
      factsOf([...given, ...others.flatMap((other) => withBounds(other, known))]).decide(condition)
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
    const isJoined = values === "real" && group.length > 1 && !group.some(insideUnitDisc);
    const solved = isJoined ? solvedForm(and(...group)) : undefined;
    if (!solved) return group;
    return conjunctsOf(solved).some((part) => isRelation(part, "!="))
      ? conjunctsOf(solved)
      : [solved];
  });
}

function plainForms(condition: Expr, known: Facts, values: Values): Expr[] {
  const holds = isConstant(condition) ? decideConstant(condition, values) : known.decide(condition);
  if (holds !== undefined) return [truth(holds)];

  const solved = atAGlance(condition) ?? (values === "real" ? solvedForm(condition) : undefined);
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

/** `2*x - 1 > 0` is `x > 1/2`, and a region of convergence stays a disc: `abs(x) < 1`. */
function atAGlance(condition: Expr): Expr | undefined {
  const inner = insideUnitDisc(condition);
  const [base, exponent] = asPower(inner ?? ONE);
  if (inner) return (integerValue(exponent) ?? 0n) > 0n ? relate(abs(base), "<", ONE) : condition;

  const [name, other] = freeVariables(condition);
  if (condition.kind !== "relation" || !name || other) return undefined;
  const line = lineIn(differenceOf(condition) ?? ZERO, name);
  if (line?.slope.kind !== "number") return undefined;
  const op = line.slope.value.sign < 0 ? MIRRORED[condition.op] : condition.op;
  return relate(sym(name), op, div(neg(line.intercept), line.slope));
}

/** The u of |u| < 1. */
function insideUnitDisc(condition: Expr): Expr | undefined {
  if (condition.kind !== "relation" || condition.op !== "<") return undefined;
  const [size, bound] = condition.args;
  return isCall(size, "abs") && isOne(bound) ? size.args[0] : undefined;
}

function withBounds(condition: Expr, known: Facts): Expr[] {
  const inner = insideUnitDisc(condition);
  return inner && known.isReal(inner)
    ? [condition, relate(MINUS_ONE, "<", inner), relate(inner, "<", ONE)]
    : [condition];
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
    withinLimits(() => realSolutions(condition, variable)),
  );
  if (set?.level !== "proved" || set.claim.parts.some(({ repeat }) => repeat)) return undefined;
  return statementOf(set.claim.parts, variable, countersBeside(condition));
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
