// The conditions of an answer about matrices.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { unique } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isInequation } from "../../expr/inspect.ts";
import { isConstant, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf, Facts, rawDifference } from "../../kernel/index.ts";
import { unfold } from "../derivatives/index.ts";
import { nonZeroConditions, zeroCondition } from "../equality/index.ts";

const FACTORING_MILLISECONDS = 500;
const LARGEST_DECIDED = 150;

/** That the parsed entries have values and the trees are not zero, factor by factor, less what always holds. */
export function conditionsFor(parsed: readonly Expr[], nonZero: readonly Expr[] = []): Expr[] {
  const needs = parsed.flatMap((entry) =>
    entry.args.length === 0 || isConstant(entry) ? [] : needsOf(entry),
  );
  const divisors = needs.flatMap((own) =>
    isInequation(own) ? canonical(rawDifference(...own.args)) : [],
  );
  const conditions = unique([...divisors, ...nonZero])
    .filter((tree) => !isConstant(tree))
    .flatMap(
      (tree) =>
        attempt(timeSlice(FACTORING_MILLISECONDS), () => nonZeroConditions(tree)) ??
        zeroCondition(tree, "!="),
    );
  const alwaysHolds = (condition: Expr): boolean =>
    nodeCount(condition) <= LARGEST_DECIDED && new Facts({ given: [] }).decide(condition) === true;
  return unique([...conditions, ...needs.filter((own) => !isInequation(own))]).filter(
    (condition) => !alwaysHolds(condition),
  );
}

/** An entry's divisors, and all that its derivatives need in order to be what the rules make of them. */
function needsOf(entry: Expr): Expr[] {
  const evident = new Set(conditionsOf(entry, "complex").map(({ key }) => key));
  return conditionsOf(unfold(entry, "complex"), "complex").filter(
    (own) => isInequation(own) || !evident.has(own.key),
  );
}
