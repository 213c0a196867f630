// The conditions that a reply shows.
import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { and } from "../expr/logic.ts";
import type { Expr } from "../expr/tree.ts";
import type { Values } from "../kernel/domain.ts";
import { entailmentBy } from "../kernel/equality/entailment.ts";
import { tidyConditions } from "../present/conditions.ts";
import { compareSolutions } from "../procedures/solutions/statements/compare.ts";

const MILLISECONDS = 1_000;

/**
 * What is needed beyond the assumptions, as a person would write it. The tidier only proposes: its
 * list is shown if it holds at the same points.
 */
export function shownConditions(
  provided: readonly Expr[],
  assume: readonly Expr[],
  over: Values,
): Expr[] {
  const needed = without(provided, assume);
  if (needed.length === 0) return [];

  const tidy = tidyConditions(needed, assume, over);
  const follows = (conditions: readonly Expr[], given: readonly Expr[]): boolean =>
    without(conditions, given).every(
      entailmentBy({ given: [...assume, ...given], variables: over, values: over }),
    );
  const hasSameSolutions = (): boolean => {
    const found = compareSolutions(and(...needed), and(...tidy), { assume, domain: over });
    return found.kind === "equal" && found.theorem.level === "proved";
  };
  const isSame =
    (follows(needed, tidy) && follows(tidy, needed)) ||
    attempt(timeSlice(MILLISECONDS, 1 / 4), () => withinLimits(hasSameSolutions));
  return isSame ? tidy : needed;
}

function without(conditions: readonly Expr[], others: readonly Expr[]): Expr[] {
  return conditions.filter(({ key }) => !others.some((other) => other.key === key));
}
