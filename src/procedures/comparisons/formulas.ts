// A formula, such as `F = m*a`, relates quantities. It is rearranged, and not solved for points, so
// like an expression it says nothing where it divides by zero.

import { unique } from "../../base/lists.ts";
import { isCall, isRelation } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { contains, freeVariables, hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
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

/** Whether an equation with `i` goes on without it, as its parts are equated or a modulus is taken. */
export function equatesParts(lines: readonly Expr[]): boolean {
  return lines.some((line, k) => {
    const names = freeVariables(line);
    const after = lines.slice(k + 1, k + 3).flatMap(conjunctsOf);
    const parts = after.filter((part) => isRelation(part, "=") && !hasImaginaryUnit(part));
    const hasPart = contains(line, (part) => isCall(part, "abs", "re", "im"));
    const mayBeReal = names.length > 1 && !names.some((name) => /^[zw]/.test(name));
    return (
      isRelation(line, "=") &&
      hasImaginaryUnit(line) &&
      mayBeReal &&
      parts.length > (hasPart ? 0 : 1)
    );
  });
}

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
