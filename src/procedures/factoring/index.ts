// A complete factorization. The kernel multiplies the factors back, but that none of them splits
// further has no short certificate, and rests on the search in `proposers/factoring` being exhaustive.
import { InputError } from "../../base/errors.ts";
import { gapOf } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Factored, factorExpression, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";

const { proved } = trust("factoring");

export interface Factors extends Factored {
  readonly kind: "factors";
  readonly of: Expr;
}

export function provedFactors(of: Expr): Theorem<Factors> {
  const method = "exact factoring over the rationals, multiplied back";
  return proved({ kind: "factors", of, ...factorExpression(of) }, { over: "complex", method });
}

/** Of a relation, the difference of the sides is factored. */
export function toBeFactored(parsed: Expr): Expr {
  if (parsed.kind === "relation") return gapOf(parsed);
  if (!isStatement(parsed)) return parsed;
  throw new InputError("only an expression, or one equation or inequality, can be factored");
}
