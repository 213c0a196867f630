import { type Bindings, isConstant, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { examine, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { stillOpen, writtenOut } from "./slopes.ts";

/** With these values for its variables, `of` is `is`. */
export interface WithValues {
  readonly kind: "with values";
  readonly of: Expr;
  readonly at: Bindings;
  readonly is: Expr;
}

const { proved } = trust("operators");

/** Throws `Unsupported` where it cannot be told whether a derivative exists. */
export function withValues(parsed: Expr, at: Bindings): Theorem<WithValues> {
  const isReal = (value: Expr): boolean =>
    isConstant(value) ? examine(value).real === "everywhere" : realConditions(value).length === 0;
  const over = [...at.values()].every(isReal) ? "real" : "complex";
  const { expr, needs } = writtenOut(parsed, [], "complex", over);
  const there = needs.map((need) => replaceVariables(need, at));
  return proved(
    { kind: "with values", of: parsed, at, is: replaceVariables(expr, at) },
    { over: "real", method: "the values are put in", provided: stillOpen(there, "complex") },
  );
}
