import type { Expr } from "../../expr/tree.ts";
import type { Point } from "../../kernel/index.ts";
import { type Approximation, approximate } from "../../kernel/index.ts";

/** As many of the digits as the enclosures in the point make certain. */
export function approximateAtMost(
  expr: Expr,
  digits: number,
  point: Point = new Map(),
): Approximation {
  const decimal = approximate(expr, digits, point);
  if (decimal.kind !== "unknown" || point.size === 0 || digits === 1) return decimal;
  return approximateAtMost(expr, digits > 20 ? digits >> 1 : digits - 1, point);
}
