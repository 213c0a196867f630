import { ifSupported } from "../../base/errors.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Rewrites } from "../../kernel/claims.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { isOperator } from "../../procedures/operators/scope.ts";
import { closedForm } from "./resolve.ts";

export interface Closed {
  readonly expr: Expr;
  readonly conditions: readonly Expr[];
  /** Undefined if the tree is taken as it stands. */
  readonly evidence: Theorem<Rewrites> | undefined;
}

/**
 * Works on the tree with a closed form for each sum, product, limit and definite integral in it.
 * Integrals that the work can take as they stand, each by itself, need none.
 */
export function onClosedParts<T>(
  expr: Expr,
  variable: string,
  assume: readonly Expr[],
  work: (closed: Closed) => T,
): T {
  const asItStands = (part: Expr) =>
    ifSupported(() => work({ expr: part, conditions: [], evidence: undefined }));
  const operators = collect(expr, isOperator);
  const isTaken = (part: Expr): boolean => dependsOn(part, variable) && !!asItStands(part);
  const direct = operators.length > 0 && operators.every(isTaken) ? asItStands(expr) : undefined;
  if (direct) return direct;

  const evidence = closedForm(expr, { assume });
  const conditions = evidence.provided.filter((need) => !assume.includes(need));
  return work({ expr: evidence.claim.to, conditions, evidence });
}
