import { Unsupported } from "../../base/errors.ts";
import { contains, dependsOn, hidesVariable } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { slopeConditions } from "../integrals/slope.ts";
import { inside, isOperator, outside } from "./scope.ts";

/** The rules of differentiation take it on trust that an integral converges. This is where it does. */
export function convergenceUnderSlopes(expr: Expr, assume: readonly Expr[]): Expr[] {
  if (!contains(expr, isOperator)) return [];
  if (expr.kind !== "binder")
    return expr.args.flatMap((arg) => convergenceUnderSlopes(arg, assume));
  if (!contains(expr, (part) => part.kind === "binder" && part.name === "derivative")) return [];

  const [body, ...ends] = expr.args;
  const needs = convergenceUnderSlopes(body, inside(expr, assume));
  if (expr.name === "derivative")
    return [...needs, ...slopeConditions(body, expr.variable, outside(expr, assume))];
  if (hidesVariable(expr) && needs.some((need) => dependsOn(need, expr.variable)))
    throw new Unsupported(`an integral inside this ${expr.name} was not shown to converge`);
  return [...needs, ...ends.flatMap((end) => convergenceUnderSlopes(end, assume))];
}
