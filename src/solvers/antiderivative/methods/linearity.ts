import { addAll } from "../../../expr/arithmetic.ts";
import { termsOf } from "../../../expr/inspect.ts";
import { distribute, isRationalIn } from "../../../expr/shapes.ts";
import type { Expr } from "../../../expr/tree.ts";
import { together } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { varies } from "../shapes.ts";
import { byPartsOnSum } from "./parts.ts";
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

/** Terms with no antiderivative of their own may have one together, as in x^x·ln(x) + x^x. */
function integrateTerms(terms: readonly Expr[], search: IntegralSearch): Expr | undefined {
  const found: Expr[] = [];
  const left: Expr[] = [];
  for (const term of terms) {
    const antiderivative = search.integrate(term);
    if (antiderivative) found.push(antiderivative);
    else left.push(term);
  }
  if (left.length <= 1) return left.length === 0 ? addAll(found) : undefined;

  const rest = addAll(left);
  const ofRest = search.first([byPartsOnSum, byRischNorman, asOneFraction], (method) =>
    method(rest, search),
  );
  return ofRest && addAll([...found, ofRest]);
}

const asOneFraction: Method = (sum, search) => {
  const joined = together(sum, search.x);
  return joined.kind === "add" ? undefined : search.guess(() => search.integrate(joined));
};
