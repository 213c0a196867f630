// A formula, such as `F = m*a`, relates quantities. It is rearranged, and not solved for points, so
// like an expression it says nothing where it divides by zero.
import { unique } from "../../base/lists.ts";
import { isRelation } from "../../expr/inspect.ts";
import { freeVariables, isConstant } from "../../expr/traverse.ts";
import type { Expr, RelationOp } from "../../expr/tree.ts";
import { gcd, Ring, realConditions } from "../../kernel/index.ts";
import { flattened } from "./working/flatten.ts";
import { numeratorOf } from "./working/shapes.ts";

/** An equation in x, y and z alone is a curve or a surface, of which every point counts. */
export function isFormula(statement: Expr): boolean {
  const names = freeVariables(flattened(statement));
  return isRelation(statement, "=") && names.length > 1 && names.some((name) => !isUnknown(name));
}

export const isUnknown = (name: string): boolean => /^[xyz]$/.test(name);

/** That the denominators which they show are not zero (`!=`), or their logarithms real (`>`). */
export function needsIn(statements: readonly Expr[], ...ops: readonly RelationOp[]): Expr[] {
  const needs = statements.flatMap((statement) => realConditions(flattened(statement)));
  return unique(needs.filter((need) => isRelation(need, ...ops) && !isConstant(need)));
}

/** Whether it rules out a whole factor of the equation, as `a != 0` does of `a*b = 0`. */
export function dropsFactor(need: Expr, equation: Expr): boolean {
  const ring = new Ring();
  const [divisor, whole] = [need, equation].map((relation) => numeratorOf(relation, ring));
  return !divisor || !whole || !gcd(divisor, whole).isConstant;
}
