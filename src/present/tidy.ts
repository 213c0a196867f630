// The quick tidier. It only proposes: `shorten.ts` gives a form together with its proof.
import { termsOf } from "../expr/inspect.ts";
import { freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { expand, factorExpression } from "../kernel/index.ts";
import { cheapest, collected, isExpandable, shortQuotient, together } from "./forms/rational.ts";
import { isSettled } from "./forms/settled.ts";

/** A longer sum is only factored, and one in many names, such as a determinant, is left alone. */
const MOST_TERMS = 150;
const MOST_NAMES_FACTORED = 20;

/** The shortest of a tidy tree's rational forms, which are true of complex values too. */
export function tidyForm(expr: Expr): Expr {
  if (termsOf(expr).length > MOST_TERMS) {
    const isGeneric = freeVariables(expr).length > MOST_NAMES_FACTORED;
    return isGeneric ? expr : cheapest(expr, factorExpression(expr).result);
  }
  if (isSettled(expr) || !isExpandable(expr)) return expr;
  const expanded = expand(expr);
  if (isSettled(expanded)) return cheapest(expr, expanded);
  return cheapest(expr, expanded, shortQuotient(together(expr)), collected(expr));
}
