import { termsOf } from "../expr/inspect.ts";
import { nodeCount } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { toText } from "./print-text.ts";

/** Whether two trees of equal value are written with the same signs and symbols, in any order. */
export function onlyReordered(before: Expr, after: Expr): boolean {
  const symbols = (expr: Expr): string =>
    (toText(expr).match(/\w+|[^\s+]/g) ?? []).sort().join(" ");
  return termsOf(after).length <= nodeCount(before) && symbols(before) === symbols(after);
}
