import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { slopeConditions } from "../../procedures/integrals/slope.ts";
/** Declines a tree that is to be differentiated, if an integral in it is seen to diverge. */
export function requireConvergentEnds(expr: Expr): void {
  for (const name of freeVariables(expr)) slopeConditions(expr, name);
}
