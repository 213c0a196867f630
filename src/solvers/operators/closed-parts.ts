import { ifSupported, Unsupported } from "../../base/errors.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isOperator, type Resolved, resolve } from "./resolve.ts";

export type Closed = Pick<Resolved, "expr" | "conditions" | "evidence">;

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
  return direct ?? work(withClosedParts(expr, assume));
}

function withClosedParts(expr: Expr, assume: readonly Expr[]): Closed {
  const resolved = resolve(expr, { assume });
  if (resolved.kind !== "resolved") throw new Unsupported("a part of it has no value");
  if (resolved.unresolved.length > 0) throw new Unsupported(resolved.unresolved.join("; "));
  if (resolved.enclosures.size > 0) throw new Unsupported("a part of it has no closed form");
  if (resolved.integratedBy.length > 0) {
    throw new Unsupported("an indefinite integral in it is fixed only up to a constant");
  }
  return resolved;
}
