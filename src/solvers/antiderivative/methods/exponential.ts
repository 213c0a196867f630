// Functions of one exponential: t = b^(kx).

import { at } from "../../../base/lists.ts";
import { ln, lnByPrimes } from "../../../expr/apply.ts";
import { div, mul, pow, scale, sub } from "../../../expr/arithmetic.ts";
import { rationalValue, same } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { type Expr, num, type PowExpr, type SymbolExpr } from "../../../expr/tree.ts";
import { withoutHyperbolics } from "../../../procedures/solutions/index.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { swap, varies, varyingParts } from "../shapes.ts";
import { logarithmOfBase } from "./table.ts";

export function exponentialsIn(expr: Expr, x: SymbolExpr): PowExpr[] {
  return varyingParts(expr, x, (part): part is PowExpr => part.kind === "pow").filter(
    ({ args }) => !varies(args[0], x),
  );
}

export const byExponential: Method = (f, search) => substituteExponential(f, search, false);

/** Where `x` also stands outside the exponentials, it becomes a logarithm. */
export const byExponentialAndLogarithm: Method = (f, search) =>
  exponentialsIn(withoutHyperbolics(f, search.x.name), search.x).length > 0
    ? search.guess(() => substituteExponential(f, search, true))
    : undefined;

function substituteExponential(
  f: Expr,
  search: IntegralSearch,
  admitsX: boolean,
): Expr | undefined {
  const { x, t } = search;
  const g = withoutHyperbolics(f, x.name);
  // By primes, 4^x is seen to grow twice as fast as 2^x.
  const powers = exponentialsIn(g, x).flatMap((power) => {
    const line = lineIn(power.args[1], x.name);
    return line
      ? { power, intercept: line.intercept, rate: mul(line.slope, lnByPrimes(power.args[0])) }
      : [];
  });
  const [first] = powers;
  if (!first) return undefined;
  const ratios = powers.flatMap(({ rate }) => rationalValue(div(rate, first.rate)) ?? []);
  if (ratios.length < powers.length) return undefined;

  const [base, exponent] = first.power.args;
  const measure = commonMeasure(ratios);
  const unit = leadsWithMinus(first.rate) ? measure.neg() : measure;
  const step = scale(unit, sub(exponent, first.intercept));
  const rate = mul(div(step, x), logarithmOfBase(base, search));

  const inT = swap(g, (part) => {
    const k = powers.findIndex(({ power }) => same(power, part));
    if (k < 0) return admitsX && same(part, x) ? div(ln(t), rate) : undefined;
    const { power, intercept } = at(powers, k);
    return mul(pow(power.args[0], intercept), pow(t, num(at(ratios, k).div(unit))));
  });
  return search.substitution(div(inT, mul(rate, t)), pow(base, step), [t]);
}
