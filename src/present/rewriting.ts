// What a rewrite has to report beside its result.
import { ifSupported } from "../base/errors.ts";
import { uniqueBy } from "../base/lists.ts";
import { add, neg, sub } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { termsOf } from "../expr/inspect.ts";
import { relate } from "../expr/logic.ts";
import { isConstant, nodeCount } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { realConditions } from "../kernel/domain.ts";
import { factorExpression } from "../kernel/factor/expression.ts";
import { expand } from "../kernel/poly/expansion.ts";
import { toText } from "../syntax/print-text.ts";

/** What the parsed tree needs in order to be real, and its rewritten form no longer shows. */
export function lostConditions(before: Expr, after: Expr): Expr[] {
  const needed = splitConditions(before);
  if (needed.length === 0) return [];
  const shown = new Set(splitConditions(after).map(({ key }) => key));
  return needed.filter(({ key }) => !shown.has(key));
}

function splitConditions(expr: Expr): Expr[] {
  const conditions = realConditions(expr).flatMap((condition) => {
    if (isConstant(condition)) return [];
    const split = ifSupported(() =>
      condition.kind === "relation" && condition.op === "!="
        ? nonZeroConditions(sub(canonical(condition.args[0]), canonical(condition.args[1])))
        : [expand(canonical(condition))],
    );
    return split ?? condition;
  });
  return uniqueBy(conditions, ({ key }) => key);
}

/** That a tidy tree is not zero, factor by factor: `x != 1`, `a != b`. Constant factors are left out. */
export function nonZeroConditions(expr: Expr): Expr[] {
  return factorExpression(expr)
    .factors.filter(({ factor, power }) => power > 0n && !isConstant(factor))
    .map(({ factor }) => zeroCondition(expand(factor), "!="));
}

/** That a sum is, or is not, zero, with the second of two terms moved to the right. */
export function zeroCondition(sum: Expr, op: "=" | "!="): Expr {
  const terms = termsOf(sum);
  const right = neg(terms.length === 2 ? add(...terms.slice(1)) : add());
  return relate(add(sum, right), op, right);
}

/** Whether two trees of equal value are written with the same signs and symbols, in any order. */
export function onlyReordered(before: Expr, after: Expr): boolean {
  const symbols = (expr: Expr): string =>
    (toText(expr).match(/\w+|[^\s+]/g) ?? []).sort().join(" ");
  return termsOf(after).length <= nodeCount(before) && symbols(before) === symbols(after);
}
