import { isExp, isRadical, same } from "../../expr/inspect.ts";
import { bitLength } from "../../expr/integers.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, I, MINUS_ONE } from "../../expr/tree.ts";

/** Roughly how much there is to read. */
export function costOf(expr: Expr): number {
  switch (expr.kind) {
    case "number": {
      const { num, den } = expr.value;
      return (
        1 + (bitLength(num) + bitLength(den)) / 40 + (den === 1n ? 0 : 0.7) + (num < 0n ? 0.1 : 0)
      );
    }
    case "add":
      return totalCost(expr.args) + expr.args.length - 1;
    case "mul": {
      const factors = expr.args.filter((factor) => !same(factor, MINUS_ONE));
      return (
        totalCost(factors) + (factors.length - 1) / 2 + (expr.args.length - factors.length) / 4
      );
    }
    case "pow": {
      const [base, exponent] = expr.args;
      if (isExp(expr)) return 1.5 + costOf(exponent);
      // People keep surds out of denominators.
      const below = exponent.kind === "number" && exponent.value.sign < 0;
      const penalty =
        below && base.kind === "add" && isConstant(base) && base.args.some(hasSurd) ? 4 : 0;
      return costOf(base) + penalty + (same(exponent, MINUS_ONE) ? 0.5 : costOf(exponent) - 0.2);
    }
    default:
      return expr.args.length === 0 ? 1 : 2 + totalCost(expr.args);
  }
}

function totalCost(parts: readonly Expr[]): number {
  return parts.reduce((total, part) => total + costOf(part), 0);
}

function hasSurd(term: Expr): boolean {
  return isRadical(term) || same(term, I) || (term.kind === "mul" && term.args.some(hasSurd));
}
