// Periods that can be read off a tree: the variable occurs only in functions that repeat.
import { at } from "../../base/lists.ts";
import { div, neg, scale } from "../../expr/arithmetic.ts";
import { isCall, isZero } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, PI, ZERO } from "../../expr/tree.ts";
import { expand, signOfConstant } from "../../kernel/index.ts";

/** A positive period, or 0 for a tree that is free of the variable. Undefined if none is seen. */
export function periodOf(expr: Expr, variable: string): Expr | undefined {
  if (!dependsOn(expr, variable)) return ZERO;
  if (expr.kind === "symbol" || expr.kind === "binder") return undefined;

  const own = ownPeriod(expr, variable);
  const slope = own && lineIn(expand(at(expr.args, 0)), variable)?.slope;
  if (!own || !slope) return commonPeriod(expr.args.map((arg) => periodOf(arg, variable)));

  const period = div(own, slope);
  const sign = signOfConstant(period);
  if (!sign) return undefined;
  return sign > 0 ? period : neg(period);
}

function ownPeriod(expr: Expr, variable: string): Expr | undefined {
  if (isCall(expr, "tan", "cot")) return PI;
  if (isCall(expr, "sin", "cos", "sec", "csc")) return scale(2, PI);
  return isCall(expr, "mod") && !dependsOn(at(expr.args, 1), variable) ? expr.args[1] : undefined;
}

/** The least common multiple, if all are known and their ratios are plainly rational. */
export function commonPeriod(periods: readonly (Expr | undefined)[]): Expr | undefined {
  return periods.reduce((all, period) => {
    if (!all || !period) return undefined;
    if (isZero(all) || isZero(period)) return isZero(all) ? period : all;
    const ratio = div(period, all);
    return ratio.kind === "number" ? scale(ratio.value.num, all) : undefined;
  }, ZERO);
}
