// What an antiderivative needs of the parameters, beyond what the integrand needs already.

import { ifSupported } from "../../../base/errors.ts";
import { unique } from "../../../base/lists.ts";
import { sub } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { hasMinusSign, isCall, isRadical } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { collect, isConstant } from "../../../expr/traverse.ts";
import { type Expr, ONE, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import { Facts } from "../../../kernel/index.ts";
import { nonZeroConditions } from "../../../procedures/equality/index.ts";
import { varies } from "../shapes.ts";

/** The presumed signs, and that no constant denominator is zero; less what is known anyway. */
export function conditionsFor(
  antiderivative: Expr,
  presumed: readonly Expr[],
  integrand: Expr,
  x: SymbolExpr,
  assume: readonly Expr[],
): Expr[] {
  const divisors = collect(antiderivative, ({ kind }) => kind === "pow").flatMap(
    ({ args: [base, exponent] }) =>
      base && exponent && hasMinusSign(exponent) && !isConstant(base) && !varies(base, x)
        ? base
        : [],
  );
  const needed = unique([...presumed, ...divisors.flatMap(nonZero)]);

  const kept: Expr[] = [];
  for (const condition of needed) {
    const facts = new Facts({ given: [...assume, ...kept], real: [integrand] });
    if (facts.decide(condition) !== true) kept.push(condition);
  }
  return kept;
}

function nonZero(divisor: Expr): Expr[] {
  return (ifSupported(() => nonZeroConditions(divisor)) ?? []).flatMap((condition) => {
    const [left, right] = condition.args;
    const quantity = left && right && canonical(sub(left, right));
    if (quantity && (isRadical(quantity) || isCall(quantity, "abs")))
      return nonZero(quantity.args[0]);
    if (quantity && isCall(quantity, "ln")) return relate(quantity.args[0], "!=", ONE);
    const isSum = quantity && right && right.kind !== "number" && hasMinusSign(right);
    return isSum ? relate(quantity, "!=", ZERO) : condition;
  });
}
