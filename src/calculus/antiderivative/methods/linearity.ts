import { addAll } from "../../../expr/arithmetic.ts";
import { termsOf } from "../../../expr/inspect.ts";
import type { Expr } from "../../../expr/tree.ts";
import { together } from "../field/forms.ts";
import type { Method, Search } from "../search.ts";
import { distribute, isRationalIn, varies } from "../shapes.ts";
import { byRischNorman } from "./risch-norman.ts";

export const termByTerm: Method = (f, search) =>
  f.kind === "add" ? integrateTerms(f.args, search) : undefined;

/** Multiplies out: first the sums that are not rational, and failing that the rest. */
export const byMultiplyingOut: Method = (f, search) => {
  const { x } = search;
  if (f.kind === "add") return undefined;
  const choices = [(sum: Expr) => !isRationalIn(sum, x), (sum: Expr) => varies(sum, x)];
  return search.first(choices, (opens) => {
    const terms = termsOf(distribute(f, opens));
    return terms.length > 1 ? integrateTerms(terms, search) : undefined;
  });
};

/** Terms with no antiderivative of their own may have one together, as in e^x/x - e^x/x². */
function integrateTerms(terms: readonly Expr[], search: Search): Expr | undefined {
  const found: Expr[] = [];
  const left: Expr[] = [];
  for (const term of terms) {
    const antiderivative = search.integrate(term);
    if (antiderivative) found.push(antiderivative);
    else left.push(term);
  }
  if (left.length === 0) return addAll(found);
  if (left.length === 1) return undefined;

  const rest = addAll(left);
  const joined = search.attempt(() => together(rest, search.x));
  const ofRest =
    byRischNorman(rest, search) ??
    (joined && joined.kind !== "add" ? search.guess(() => search.integrate(joined)) : undefined);
  return ofRest && addAll([...found, ofRest]);
}
