// Signs as people write them: drawn out of the terms that share one, or joined into absolute values.
import { partition } from "../../../base/lists.ts";
import { abs } from "../../../expr/apply.ts";
import { add, addAll, div, mul, pow } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isCall, same, termsOf } from "../../../expr/inspect.ts";
import { contains } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { shortest } from "../field/forms.ts";

export function withAbsoluteValues(sum: Expr): Expr {
  if (!contains(sum, (part) => isCall(part, "sign"))) return sum;
  const joined = (expr: Expr) =>
    rewrite(expr, (part) => (part.kind === "mul" ? joinedSigns(part) : undefined));
  return shortest(joined(sum), joined(withSignDrawnOut(sum)));
}

function withSignDrawnOut(sum: Expr): Expr {
  const sign = termsOf(sum)
    .flatMap(factorsOf)
    .find((factor) => isCall(factor, "sign"));
  if (!sign) return sum;
  const [signed, others] = partition(termsOf(sum), (term) =>
    factorsOf(term).some((factor) => same(factor, sign)),
  );
  return add(
    mul(sign, addAll(signed.map((term) => div(term, sign)))),
    withSignDrawnOut(addAll(others)),
  );
}

/** sign(u)·u is |u|, and sign(u)·|u| is u. */
function joinedSigns(product: Expr): Expr {
  const powers = factorsOf(product).map(asPower);
  const exponentOf = (base: Expr) => {
    const [, exponent] = powers.find(([one]) => same(one, base)) ?? [];
    return Number((exponent && integerValue(exponent)) ?? 0n);
  };

  for (const sign of factorsOf(product)) {
    if (!isCall(sign, "sign")) continue;
    const [u] = sign.args;
    const ratio = div(u, abs(u));
    const times = exponentOf(abs(u)) % 2 || -Math.sign(exponentOf(u));
    if (times !== 0) return joinedSigns(mul(div(product, sign), pow(ratio, times)));
  }
  return product;
}
