// Conditions as a person would write them. They hold together at the same real points as before.

import { withinLimits } from "../base/errors.ts";
import { partition, uniqueBy } from "../base/lists.ts";
import { abs } from "../expr/apply.ts";
import { addAll, div, neg } from "../expr/arithmetic.ts";
import {
  asPower,
  integerValue,
  isCall,
  isOne,
  same,
  splitCoefficient,
  termsOf,
} from "../expr/inspect.ts";
import { MIRRORED, relate } from "../expr/logic.ts";
import { isConstant } from "../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ONE, TRUE } from "../expr/tree.ts";
import { differenceOf, Facts } from "../kernel/signs/facts.ts";
import { nonZeroConditions } from "../procedures/equality/conditions.ts";

/** Each solved for its variable where that is plain, and none that follows from the others. */
export function plainConditions(conditions: readonly Expr[], assume: readonly Expr[] = []): Expr[] {
  const written = conditions.flatMap(
    (condition) => withinLimits(() => rewritten(condition)) ?? [condition],
  );
  const kept = uniqueBy(written, ({ key }) => key).filter((condition) => !same(condition, TRUE));

  for (const condition of kept.length > 1 ? kept.toReversed() : []) {
    const others = kept.filter((other) => other !== condition);
    const facts = new Facts({ given: [...assume, ...others.flatMap(withBounds)] });
    if (facts.decide(condition)) kept.splice(kept.indexOf(condition), 1);
  }
  return kept;
}

/** The u of |u| < 1. */
function insideUnitDisc(condition: Expr): Expr | undefined {
  if (condition.kind !== "relation" || condition.op !== "<") return undefined;
  const [size, bound] = condition.args;
  return isCall(size, "abs") && isOne(bound) ? size.args[0] : undefined;
}

function withBounds(condition: Expr): Expr[] {
  const inner = insideUnitDisc(condition);
  const isReal = inner && new Facts({ given: [] }).isReal(inner);
  return isReal ? [condition, relate(MINUS_ONE, "<", inner), relate(inner, "<", ONE)] : [condition];
}

function rewritten(condition: Expr): Expr[] {
  const inner = insideUnitDisc(condition);
  if (inner) {
    const [base, exponent] = asPower(inner);
    return [(integerValue(exponent) ?? 0n) > 0n ? relate(abs(base), "<", ONE) : condition];
  }

  const difference = condition.kind === "relation" ? differenceOf(condition) : undefined;
  if (condition.kind !== "relation" || !difference || isConstant(difference)) return [condition];
  if (condition.op === "!=") return nonZeroConditions(difference);

  const [still, [moving, another]] = partition(termsOf(difference), isConstant);
  if (!moving || another) return [condition];
  const [factor, rest] = splitCoefficient(moving);
  const op = factor.sign < 0 ? MIRRORED[condition.op] : condition.op;
  return [relate(rest, op, div(neg(addAll(still)), num(factor)))];
}
