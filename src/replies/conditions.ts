// The conditions that a reply shows.
import type { Expr } from "../expr/tree.ts";
import type { Values } from "../kernel/domain.ts";
import { entailmentBy } from "../kernel/equality/entailment.ts";
import { plainConditions } from "../present/plain-conditions.ts";

/**
 * What is needed beyond the assumptions, as a person would write it. The tidier only proposes: its
 * list is shown if it holds at the same points.
 */
export function shownConditions(
  provided: readonly Expr[],
  assume: readonly Expr[],
  over: Values,
): Expr[] {
  const assumed = new Set(assume.map(({ key }) => key));
  const needed = provided.filter(({ key }) => !assumed.has(key));
  if (needed.length === 0) return [];

  const follows = (conditions: readonly Expr[], given: readonly Expr[]): boolean =>
    conditions.every(entailmentBy({ given: [...assume, ...given], variables: over, values: over }));
  const tidy = plainConditions(needed, assume);
  return follows(needed, tidy) && follows(tidy, needed) ? tidy : needed;
}
