import type { Expr } from "../expr/tree.ts";
import type { Values } from "../kernel/index.ts";
import { tidyConditions } from "../present/conditions.ts";
import { checkedConditions } from "../procedures/solutions/index.ts";

/** What is needed beyond the assumptions, as a person would write it. */
export function shownConditions(
  provided: readonly Expr[],
  assume: readonly Expr[],
  over: Values,
): Expr[] {
  const needed = provided.filter(({ key }) => !assume.some((given) => given.key === key));
  return needed.length > 0 ? [...checkedConditions(needed, assume, over, tidyConditions)] : [];
}
