// The same integrand in another spelling, for the other methods to try again.
import { ln } from "../../../expr/apply.ts";
import { addAll, mul } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, isCall, same } from "../../../expr/inspect.ts";
import type { Expr } from "../../../expr/tree.ts";
import { withoutHyperbolics } from "../../../procedures/solutions/index.ts";
import { together } from "../field/forms.ts";
import { plainParts } from "../finish/parts.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { swap, varies } from "../shapes.ts";

function rewriting(change: (f: Expr, search: IntegralSearch) => Expr): Method {
  return (f, search) => {
    const changed = change(f, search);
    return same(changed, f) ? undefined : search.integrate(changed);
  };
}

/** ln(e^x), sin(arccos(x)), e^(x + ln(x)) and their like. */
export const byUndoingInverses = rewriting((f, { x }) => plainParts(f, x));

export const byWritingExponentials = rewriting((f, { x }) => withoutHyperbolics(f, x.name));

export const byCancelling = rewriting((f, { x }) => (f.kind === "add" ? f : together(f, x)));

/** The logarithm of a product of positive factors as a sum. */
export const bySplittingLogarithms = rewriting((f, { x, signs }) =>
  swap(f, (part) => {
    if (!isCall(part, "ln") || !varies(part, x)) return undefined;
    const powers = factorsOf(part.args[0]).map(asPower);
    if (!powers.every(([base]) => signs.known(base) > 0)) return undefined;
    return addAll(powers.map(([base, exponent]) => mul(exponent, ln(base))));
  }),
);
