// Values for variables, in a tree whose derivatives must be worked out first.
import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { type Bindings, isConstant, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { derivativeConditions } from "../../kernel/checked-derivative.ts";
import { decideConstant } from "../../kernel/equality/constants.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { trust } from "../../kernel/trust.ts";
import { unfold } from "../../kernel/unfold.ts";
import { convergenceUnderSlopes } from "./slopes.ts";

/** With these values for its variables, `of` is `is`. */
export interface WithValues {
  readonly kind: "with values";
  readonly of: Expr;
  readonly at: Bindings;
  readonly is: Expr;
}

const { proved } = trust("operators");

/** Throws `Unsupported` at a kink, where the rules for a derivative say nothing. */
export function withValues(parsed: Expr, at: Bindings): Theorem<WithValues> {
  const { valued, smooth } = derivativeConditions(parsed);
  const there = [...valued, ...smooth, ...convergenceUnderSlopes(parsed, [])].map((need) =>
    replaceVariables(need, at),
  );
  const [settled, open] = partition(there, isConstant);
  if (!settled.every((need) => decideConstant(need, "complex"))) {
    throw new Unsupported(
      "the rules for a derivative do not apply there, as at a kink, a cusp or a pole: use am_limit on the difference quotient",
    );
  }
  return proved(
    { kind: "with values", of: parsed, at, is: replaceVariables(unfold(parsed), at) },
    { over: "real", method: "the values are put in", provided: open },
  );
}
