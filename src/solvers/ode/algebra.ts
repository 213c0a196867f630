import { partition } from "../../base/lists.ts";
import { addAll, mul, mulAll } from "../../expr/arithmetic.ts";
import { factorsOf, isExp, termsOf } from "../../expr/inspect.ts";
import { groupTerms, splitConstant } from "../../expr/shapes.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";

const SIMPLIFY_MILLISECONDS = 300;

export function simplifiedQuickly(expr: Expr, assume: readonly Expr[] = []): Expr {
  return simplify(expr, { assume, milliseconds: SIMPLIFY_MILLISECONDS }).result;
}

/** A sum with like terms in the variable gathered, and an exponential that several share drawn out. */
export function gathered(expr: Expr, variable: string): Expr {
  const groups = groupTerms(termsOf(expand(expr)), (term) => splitConstant(term, sym(variable)));
  const terms = groups.map(([coefficient, shape]) => mul(tidyForm(coefficient), shape));
  const byGrowth = groupTerms(terms, (term) => {
    const [growth, rest] = partition(factorsOf(term), (f) => isExp(f) && dependsOn(f, variable));
    return [mulAll(rest), mulAll(growth)];
  });
  return addAll(byGrowth.map(([rest, growth]) => mul(rest, growth)));
}
