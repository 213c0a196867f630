import type { Expr } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { provedExpansion } from "../../kernel/poly/expansion.ts";
import { onlyReordered } from "../../present/rewriting.ts";
import { hiddenConditions } from "./simplify.ts";

export interface Expansion {
  readonly result: Expr;
  readonly changed: boolean;
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

export function expandExpression(parsed: Expr): Expansion {
  const { result, evidence } = provedExpansion(parsed);
  const changed = !onlyReordered(parsed, result);
  return { result, changed, conditions: hiddenConditions(parsed, result), evidence };
}
