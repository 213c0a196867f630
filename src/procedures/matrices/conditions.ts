// The conditions of an answer about matrices.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isConstant, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf } from "../../kernel/domain.ts";
import { rawDifference } from "../../kernel/equality/constants.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { nonZeroConditions, zeroCondition } from "../equality/conditions.ts";

const FACTORING_MILLISECONDS = 500;
const LARGEST_DECIDED = 150;

/** That the parsed entries have values and the trees are not zero, factor by factor, less what always holds. */
export function conditionsFor(parsed: readonly Expr[], nonZero: readonly Expr[] = []): Expr[] {
  const divisors = parsed
    .flatMap((entry) =>
      entry.args.length === 0 || isConstant(entry) ? [] : conditionsOf(entry, "complex"),
    )
    .flatMap((own) =>
      own.kind === "relation" && own.op === "!=" ? canonical(rawDifference(...own.args)) : [],
    );
  const conditions = uniqueBy([...divisors, ...nonZero], ({ key }) => key)
    .filter((tree) => !isConstant(tree))
    .flatMap(
      (tree) =>
        attempt(timeSlice(FACTORING_MILLISECONDS), () => nonZeroConditions(tree)) ??
        zeroCondition(tree, "!="),
    );
  const alwaysHolds = (condition: Expr): boolean =>
    nodeCount(condition) <= LARGEST_DECIDED && new Facts({ given: [] }).decide(condition) === true;
  return uniqueBy(conditions, ({ key }) => key).filter((condition) => !alwaysHolds(condition));
}
