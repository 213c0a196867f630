// An expression over one denominator, with nothing cancelled, so that 0/0 can be looked into.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isOne } from "../../expr/inspect.ts";
import { familyOf, powersIn } from "../../expr/ratios.ts";
import { isConstant } from "../../expr/traverse.ts";
import { addNode, callNode, type Expr, mulNode, num, ONE, powNode } from "../../expr/tree.ts";

/** Wherever the expression is real in every part, so are these, and it is their quotient. */
export type Quotient = readonly [numerator: Expr, denominator: Expr];

function product(factors: readonly Expr[]): Expr {
  return mulNode(factors.filter((factor) => !isOne(factor)));
}

function raised(base: Expr, times: bigint): Expr {
  return times === 1n || isOne(base) ? base : powNode(base, num(times));
}

export function asQuotient(expr: Expr): Quotient {
  if (isConstant(expr)) return [expr, ONE];

  if (expr.kind === "add" || expr.kind === "mul") {
    const parts = expr.args.map(asQuotient);
    const denominators = parts.map(([, denominator]) => denominator);
    const numerator =
      expr.kind === "mul"
        ? product(parts.map(([top]) => top))
        : addNode(parts.map(([top], k) => product(denominators.with(k, top))));
    return [numerator, product(denominators)];
  }

  if (expr.kind === "pow" && isConstant(expr.args[1])) {
    const times = ifSupported(() => integerValue(canonical(at(expr.args, 1))));
    if (!times) return [expr, ONE];
    const [top, bottom] = asQuotient(expr.args[0]);
    return times > 0n
      ? [raised(top, times), raised(bottom, times)]
      : [raised(bottom, -times), raised(top, -times)];
  }

  const family = isCall(expr, "tan", "cot", "sec", "csc", "coth", "csch") && familyOf(expr);
  if (!family || expr.kind !== "call") return [expr, ONE];
  const [m, n] = powersIn(expr);
  const side = (power: number) =>
    m === power || n === power ? callNode(m === power ? family.sin : family.cos, expr.args) : ONE;
  return [side(1), side(-1)];
}
