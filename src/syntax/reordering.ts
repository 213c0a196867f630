import { termsOf } from "../expr/inspect.ts";
import { nodeCount } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { toText } from "./print-text.ts";

/** Whether two trees of equal value are written with the same signs and symbols, in any order. */
export function onlyReordered(before: Expr, after: Expr): boolean {
  if (termsOf(after).length > nodeCount(before)) return false;
  const symbols = (expr: Expr): string[] => toText(expr).match(/\w+|[^\s+]/g) ?? [];
  const [first, second] = [symbols(before), symbols(after)];
  return first.length === second.length && first.sort().join(" ") === second.sort().join(" ");
}
