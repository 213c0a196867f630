// Derivatives are worked out before anything is put for their variables.
import { Unsupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { collect, dependsOn, hidesVariable, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { FALSE } from "../../expr/tree.ts";
import { conditionsOf, decideConstant, type Values } from "../../kernel/index.ts";
import { unfolded } from "../derivatives/index.ts";
import { slopeConditions } from "../integrals/index.ts";
import { isOpen } from "./scope.ts";

/** As `unfold`. Where `needs` hold, the original has no value if the result has none. */
export function writtenOut(parsed: Expr, assume: readonly Expr[], values: Values, over: Values) {
  const converges = (body: Expr, variable: string): Expr[] => {
    const bound = collect(parsed, (part) => part.kind === "binder").filter(hidesVariable);
    const holdsThere = (part: Expr): boolean =>
      !bound.some((binder) => dependsOn(part, binder.variable)) &&
      (!dependsOn(part, variable) || isOpen(part));
    return slopeConditions(body, variable, assume.filter(holdsThere));
  };
  const { expr, slopes } = unfolded(parsed, { values, over, converges });
  const hasSlopes = slopes.length > 0;
  const exact = unique(slopes.flatMap((slope) => slope.exactIf()));
  if (!exact.includes(FALSE)) return { expr, hasSlopes, needs: stillOpen(exact, values) };

  const own = conditionsOf(parsed, values);
  const needs = conditionsOf(expr, values).filter((need) => !own.some((one) => same(one, need)));
  return { expr, hasSlopes, needs: stillOpen(needs, values) };
}

/** Those that have a variable in them. Throws `Unsupported` unless the others hold. */
export function stillOpen(needs: readonly Expr[], values: Values): Expr[] {
  if (!needs.filter(isConstant).every((need) => decideConstant(need, values))) {
    throw new Unsupported(
      "the rules for a derivative do not apply there, as at a kink, a cusp or a pole",
    );
  }
  return needs.filter((need) => !isConstant(need));
}
