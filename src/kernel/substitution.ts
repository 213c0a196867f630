import { type Bindings, replaceVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { proved } from "./mint.ts";
import type { Theorem } from "./theorem.ts";

/** `is` is `of` with the values in place of its free variables. */
export interface Substitution {
  readonly kind: "substitution";
  readonly of: Expr;
  readonly values: Bindings;
  readonly is: Expr;
}

export function substituted(of: Expr, values: Bindings): Theorem<Substitution> {
  return proved(
    { kind: "substitution", of, values, is: replaceVariables(of, values) },
    { over: "complex", method: "each free name is replaced in the tree, all at once" },
  );
}
