// A rational function, times exponentials, times sines and cosines. The product of sines and cosines
// becomes a sum, and each of its terms is then one part of a single complex exponential.

import { addAll, div, mul, mulAll } from "../../../expr/arithmetic.ts";
import { asPower, baseOf, factorsOf, integerValue, isCall } from "../../../expr/inspect.ts";
import { CIRCULAR, familyOf } from "../../../expr/ratios.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import { type CallExpr, type Expr, ONE } from "../../../expr/tree.ts";
import { wavesOf } from "../../../expr/waves.ts";
import { differentiate } from "../../../kernel/index.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { varies } from "../shapes.ts";
import { integrateModulated } from "./modulated.ts";
import { logarithmOfBase } from "./table.ts";

export const asWaves: Method = (f, search) => {
  const { x } = search;
  const rationals: Expr[] = [];
  const envelopes: Expr[] = [];
  const waves: Expr[] = [];
  for (const factor of factorsOf(f)) {
    const [base, exponent] = asPower(factor);

    if (isRationalIn(factor, x)) rationals.push(factor);
    else if (isEnvelope(factor, search)) envelopes.push(factor);
    else if (isWave(base, search) && (integerValue(exponent) ?? 0n) > 0n) waves.push(factor);
    else return undefined;
  }

  const family = familyOf(baseOf(waves[0] ?? ONE)) ?? CIRCULAR;
  if (waves.some((wave) => familyOf(baseOf(wave)) !== family)) return undefined;
  if (family !== CIRCULAR && envelopes.length > 0) return undefined;

  const growth = addAll(envelopes.map((envelope) => growthOf(envelope, search)));
  const [rational, envelope] = [mulAll(rationals), mulAll(envelopes)];
  const sum = wavesOf(mulAll(waves), (angle) => varies(angle, x), family);
  return search.sum(sum, ({ amplitude, shape, phase }) => {
    const pair = integrateModulated(rational, { envelope, growth, family, phase }, search);
    return pair && mul(amplitude, pair[shape === "sin" ? 1 : 0]);
  });
};

function isWave(expr: Expr, { x }: IntegralSearch): expr is CallExpr {
  return isCall(expr, "sin", "cos", "sinh", "cosh") && isRationalIn(expr.args[0], x);
}

/** An exponential, or a power whose exponent is no number. */
function isEnvelope(expr: Expr, { x }: IntegralSearch): boolean {
  if (expr.kind !== "pow" || expr.args[1].kind === "number") return false;
  return (
    expr.args.every((arg) => isRationalIn(arg, x)) && !expr.args.every((arg) => varies(arg, x))
  );
}

function growthOf(envelope: Expr, search: IntegralSearch): Expr {
  const [base, exponent] = asPower(envelope);
  const slope = (expr: Expr) => differentiate(expr, search.x.name);
  return varies(base, search.x)
    ? div(mul(exponent, slope(base)), base)
    : mul(slope(exponent), logarithmOfBase(base, search));
}
