import { div } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { isFormallyZero, Ring } from "../../kernel/index.ts";
import { derivative } from "./derivative.ts";
import { normal } from "./normal.ts";
import { put } from "./ranges.ts";
import type { Scope } from "./scope.ts";

const HIGHEST_ORDER = 6;

/** The body is written out. Undefined if the rule does not apply. */
export function limitOf(body: Expr, variable: string, point: Expr, scope: Scope): Expr | undefined {
  if (infiniteSign(point) || dependsOn(point, variable)) return undefined;
  const ring = new Ring();
  const { num, den } = ring.toFraction(canonical(body));
  const there = (expr: Expr): Expr => substitute(expr, variable, point);
  const vanishes = (expr: Expr): boolean => isFormallyZero(normal(there(expr), scope));

  let parts = [ring.toExpr(num), ring.toExpr(den)];
  for (let order = 0; order <= HIGHEST_ORDER; order++) {
    // What the slopes need at the point makes both smooth there.
    const [slopes, needs] = scope.apart((bare) =>
      parts.map((part) => derivative(part, sym(variable), bare)),
    );
    if (!needs.every((need) => need.kind === "relation" && need.op !== "=")) return undefined;
    for (const need of needs) scope.require(put(need, variable, point));

    const [above = ZERO, below = ZERO] = parts;
    if (!vanishes(below)) {
      scope.require(relate(there(below), "!=", ZERO));
      return div(there(above), there(below));
    }
    if (!vanishes(above)) return undefined;
    parts = slopes;
  }
  return undefined;
}
