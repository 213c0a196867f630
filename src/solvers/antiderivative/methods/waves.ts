// A rational function, times exponentials, times sines and cosines. The product of sines and cosines
// becomes a sum, and each of its terms is then one part of a single complex exponential.

import { apply } from "../../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, scale, sub } from "../../../expr/arithmetic.ts";
import { asPower, factorsOf, integerValue, isCall, termsOf } from "../../../expr/inspect.ts";
import { type CallExpr, type Expr, HALF, ONE, ZERO } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { CIRCULAR, type Family, familyOf } from "../angles.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { distribute, isRationalIn, splitConstant, varies } from "../shapes.ts";
import { integrateModulated } from "./modulated.ts";
import { logarithmOfBase } from "./table.ts";

const MOST_WAVES = 40n;

export const asWaves: Method = (f, search) => {
  const { x } = search;
  const rationals: Expr[] = [];
  const envelopes: Expr[] = [];
  const waves: CallExpr[] = [];
  for (const factor of factorsOf(f)) {
    const [base, exponent] = asPower(factor);
    const times = integerValue(exponent) ?? 0n;
    if (isRationalIn(factor, x)) rationals.push(factor);
    else if (isEnvelope(factor, search)) envelopes.push(factor);
    else if (isWave(base, search) && times > 0n && times <= MOST_WAVES) {
      waves.push(...new Array<CallExpr>(Number(times)).fill(base));
    } else return undefined;
  }

  const family = familyOf(waves[0] ?? ONE) ?? CIRCULAR;
  if (waves.some((wave) => familyOf(wave) !== family)) return undefined;
  if (family !== CIRCULAR && envelopes.length > 0) return undefined;

  const growth = addAll(envelopes.map((envelope) => growthOf(envelope, search)));
  const [rational, envelope] = [mulAll(rationals), mulAll(envelopes)];
  const sum = waves.reduce((partial: Expr, wave) => timesWave(partial, wave, family, search), ONE);

  return search.sum(termsOf(sum), (term) => {
    const [weight, core] = splitConstant(term, x);
    const modulated = { envelope, growth, family, phase: core.args[0] ?? ZERO };
    const pair = integrateModulated(rational, modulated, search);
    return pair && mul(weight, pair[isCall(core, family.sin) ? 1 : 0]);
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

/** A sum of single sines and cosines, times one more, as such a sum again. */
function timesWave(sum: Expr, wave: CallExpr, family: Family, { x }: IntegralSearch): Expr {
  const products = termsOf(sum).map((term) => {
    const [weight, core] = splitConstant(term, x);
    if (core.kind !== "call") return mul(weight, wave);

    const [a, b] = [core.args[0], wave.args[0]];
    const [isSine, byASine] = [isCall(core, family.sin), isCall(wave, family.sin)];
    const name = isSine === byASine ? family.cos : family.sin;
    const [plus, minus] = [apply(name, add(a, b)), apply(name, sub(a, b))];
    const product = byASine ? sub(plus, minus) : add(plus, minus);
    return mul(weight, HALF, scale(isSine && byASine ? -family.epsilon : 1, product));
  });
  return distribute(addAll(products), (part) => varies(part, x));
}
