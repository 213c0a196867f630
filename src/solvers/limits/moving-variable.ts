import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { chooseVariable } from "../variable.ts";

/** The variable that moves to or between points: the one named, or the only one that they lack. */
export function movingVariable(
  named: string | undefined,
  expr: Expr,
  ...points: readonly Expr[]
): string {
  const candidates = freeVariables(expr).filter(
    (name) => !points.some((point) => dependsOn(point, name)),
  );
  return chooseVariable(named, ...candidates.map(sym));
}
