// The conditions that a rewrite has to report beside its result.

import { ifSupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { add, neg } from "../../expr/arithmetic.ts";
import { canonical, gapOf } from "../../expr/canonical.ts";
import { integerValue, isInequation, isZero, termsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { contains, hasImaginaryUnit, isConstant, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { FALSE } from "../../expr/tree.ts";
import {
  decideConstant,
  entailmentBy,
  expand,
  Facts,
  factorExpression,
  realConditions,
  type Values,
} from "../../kernel/index.ts";
import { unfold } from "../derivatives/index.ts";

/** What the parsed tree needs in order to be real, and its rewritten form no longer shows. */
function lostConditions(before: Expr, after: Expr): Expr[] {
  const needed = splitConditions(before);
  if (needed.length === 0) return [];
  const shown = new Set(splitConditions(after).map(({ key }) => key));
  return needed.filter(({ key }) => !shown.has(key));
}

function splitConditions(expr: Expr): Expr[] {
  const conditions = realConditions(expr).flatMap((condition) => {
    if (isConstant(condition)) return [];
    const split = ifSupported(() =>
      isInequation(condition)
        ? nonZeroConditions(gapOf(condition))
        : [expand(canonical(condition))],
    );
    return split ?? condition;
  });
  return unique(conditions);
}

/** That a tidy tree is not zero, factor by factor: `x != 1`, `a != b`. Constant factors that are not zero are left out. */
export function nonZeroConditions(expr: Expr): Expr[] {
  const { result, factors } = factorExpression(expr);
  if (isZero(result)) return [FALSE];
  return factors
    .filter(({ power }) => power > 0n)
    .map(({ factor }) => zeroCondition(expand(factor), "!="))
    .filter((condition) => !(isConstant(condition) && decideConstant(condition, "complex")));
}

/** That a sum is, or is not, zero, with the second of two terms moved to the right. */
export function zeroCondition(sum: Expr, op: "=" | "!="): Expr {
  const terms = termsOf(sum);
  const right = neg(terms.length === 2 ? add(...terms.slice(1)) : add());
  return relate(add(sum, right), op, right);
}

/** What the original needed in order to have a value, and neither the result nor the assumptions show. */
export function hiddenConditions(
  parsed: Expr,
  result: Expr,
  assume: readonly Expr[] = [],
  values?: Values,
): Expr[] {
  const lost = lostConditions(unfold(parsed), result);
  if (lost.length === 0 || (values ?? valuesOf(parsed, assume)) === "complex") {
    return lost.filter(isInequation);
  }
  return necessary(lost, assume, [result]);
}

/** The shorter conditions are kept first, and a longer one only if it says more. */
export function necessary(
  conditions: readonly Expr[],
  assume: readonly Expr[],
  real: readonly Expr[] = [],
): Expr[] {
  const kept: Expr[] = [];
  for (const condition of conditions.toSorted((a, b) => nodeCount(a) - nodeCount(b))) {
    if (holdsWhereReal(condition)) continue;
    if (!entailmentBy({ given: [...assume, ...kept], real })(condition)) kept.push(condition);
  }
  // One row of poles may hold another.
  const isImplied = (condition: Expr, k: number): boolean =>
    condition.kind === "logic" &&
    k + 1 < kept.length &&
    entailmentBy({ given: [...assume, ...kept.slice(k + 1)], real })(condition);
  return kept.filter((condition, k) => !isImplied(condition, k));
}

/** As `factorial(n) != 0` does, which adds nothing to the conditions on n. */
function holdsWhereReal(condition: Expr): boolean {
  return (
    condition.kind === "relation" &&
    !!new Facts({ given: [], real: condition.args }).decide(condition)
  );
}

const mayNotBeReal = (part: Expr): boolean =>
  part.kind === "call" || (part.kind === "pow" && integerValue(part.args[1]) === undefined);

/** A tree that is real nowhere is rewritten by rules that hold for its complex values. */
export function valuesOf(expr: Expr, assume: readonly Expr[]): Values {
  if (hasImaginaryUnit(expr)) return "complex";
  return contains(expr, mayNotBeReal) && new Facts({ given: assume, real: [expr] }).isEmpty
    ? "complex"
    : "real";
}
