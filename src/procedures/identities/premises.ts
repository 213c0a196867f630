import { conjunctsOf } from "../../expr/logic.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf, type ZeroGoal } from "../../kernel/index.ts";

/**
 * What holds at the points of a goal, also when it is read over complex values. Every part of these
 * statements has a value: under a connective, a relation might be false for want of one.
 */
export function premisesOf({ expr, given, values }: ZeroGoal): Expr[] {
  const isPlain = (statement: Expr): boolean =>
    !contains(statement, ({ kind }) => ["piecewise", "binder", "application"].includes(kind)) &&
    (statement.kind !== "logic" || conditionsOf(statement, values).length === 0);
  return [...given, ...conditionsOf(expr, values)].flatMap(conjunctsOf).filter(isPlain);
}
