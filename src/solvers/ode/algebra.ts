import { partition } from "../../base/lists.ts";
import { addAll, mul, mulAll } from "../../expr/arithmetic.ts";
import { factorsOf, isExp, termsOf } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";

const SIMPLIFY_MILLISECONDS = 100;

export function shortest(expr: Expr, assume: readonly Expr[] = []): Expr {
  return simplify(expr, { assume, milliseconds: SIMPLIFY_MILLISECONDS }).result;
}

/** A product as its factors free of the variable, and the others. */
export function splitFactors(term: Expr, variable: string): [free: Expr, varying: Expr] {
  const [varying, free] = partition(factorsOf(term), (factor) => dependsOn(factor, variable));
  return [mulAll(free), mulAll(varying)];
}

/** A sum with like terms in the variable gathered, and an exponential that several share drawn out. */
export function gathered(expr: Expr, variable: string): Expr {
  const groups = groupTerms(termsOf(expand(expr)), (term) => splitFactors(term, variable));
  const terms = groups.map(([coefficient, shape]) => mul(tidyForm(coefficient), shape));
  const byGrowth = groupTerms(terms, (term) => {
    const [growth, rest] = partition(factorsOf(term), (f) => isExp(f) && dependsOn(f, variable));
    return [mulAll(rest), mulAll(growth)];
  });
  return addAll(byGrowth.map(([rest, growth]) => mul(rest, growth)));
}

/** Adds up the first parts of the terms whose second parts are the same. */
export function groupTerms(terms: readonly Expr[], split: (term: Expr) => [Expr, Expr]) {
  const groups = new Map<string, [sum: Expr, shared: Expr]>();
  for (const [own, shared] of terms.map(split)) {
    groups.set(shared.key, [addAll([groups.get(shared.key)?.[0] ?? ZERO, own]), shared]);
  }
  return [...groups.values()];
}
