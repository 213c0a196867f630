import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { isDerivative } from "../../expr/inspect.ts";
import { type Bindings, collect, isConstant, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { examine, realConditions } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { withSlopesAt } from "../limits/index.ts";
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
  // Parameters go in first: the rule for x^n has no value at 0, where that for x^0 has.
  const moving = collect(parsed, isDerivative).map(({ variable }) => variable);
  const [fixed, rest] = partition(
    at,
    ([name, value]) => isConstant(value) && !moving.includes(name),
  );
  const posed = moving.length > 0 ? replaceVariables(parsed, new Map(fixed)) : parsed;
  const over = rest.every(([, value]) => isReal(value)) ? "real" : "complex";
  const claim = { kind: "with values", of: parsed, at } as const;
  try {
    const { expr, needs } = writtenOut(posed, [], "complex", over);
    const there = needs.map((need) => replaceVariables(need, at));
    return proved(
      { ...claim, is: replaceVariables(expr, at) },
      { over: "real", method: "the values are put in", provided: stillOpen(there, "complex") },
    );
  } catch (error) {
    if (!(error instanceof Unsupported) || over === "complex" || moving.length === 0) throw error;
    const using: Theorem[] = [];
    const is = withSlopesAt(parsed, at, using);
    return proved(
      { ...claim, is },
      { over, method: "the limit of the difference quotient", using },
    );
  }
}
