import { chooseVariable } from "../algebra/variable.ts";
import { dependsOn, freeVariables } from "../expr/traverse.ts";
import { type Expr, sym } from "../expr/tree.ts";

/** The variable that approaches a point: the one named, or the only one that the point lacks. */
export function movingVariable(named: string | undefined, expr: Expr, point: Expr): string {
  const candidates = freeVariables(expr).filter((name) => !dependsOn(point, name));
  return chooseVariable(named, ...candidates.map(sym));
}
