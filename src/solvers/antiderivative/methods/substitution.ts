// Substitutions that the integrand itself suggests.

import { partition, unique } from "../../../base/lists.ts";
import { div, mul, mulAll, pow, reciprocal, scale, sub } from "../../../expr/arithmetic.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  integerValue,
  isExp,
  rationalValue,
  same,
} from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { commonMeasure, degreeIn, isRationalIn, isWholePower } from "../../../expr/shapes.ts";
import { freeVariables, nodeCount } from "../../../expr/traverse.ts";
import { type Expr, num, ONE, type SymbolExpr } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { compile } from "../../../numeric/compile.ts";
import { inBaseAngles } from "../angles.ts";
import { AtomField } from "../field/atom-field.ts";
import { outerFunction } from "../field/decompose.ts";
import { constantRatio, factored, together } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { swap, varies, varyingParts } from "../shapes.ts";

const MOST_CANDIDATES = 12;

/** Beyond this, it pays to see whether a power of `x` cancels, as in x/(x^100 + x). */
const HIGHEST_PLAIN_POWER = 6n;

/** From this power on, a linear base is a better variable than `x`. */
const LOWEST_SHIFTED_POWER = 5;

/** f = g(u)·u', for a part u of f. */
export const byDerivativeDivides: Method = (f, search) =>
  search.first(innerFunctions(f, search), (u) => {
    const { x, t } = search;
    const inT = (expr: Expr) => swap(expr, (part) => (same(part, u) ? t : undefined));
    const [outer, others] = partition(factorsOf(f), (factor) => !varies(inT(factor), x));
    if (outer.length === 0) return undefined;

    const cofactor = asFunctionOf(u, mulAll(others), search);
    const known = isExp(u) ? [t] : [];
    return cofactor && search.substitution(mul(inT(mulAll(outer)), cofactor), u, known);
  });

/** Outermost first. A rational function has better methods, unless it is a high power. */
function innerFunctions(f: Expr, { x }: IntegralSearch): Expr[] {
  const parts = isRationalIn(f, x)
    ? factorsOf(f).flatMap((factor) =>
        isWholePower(factor) && factor.args[1].value.abs().num > 1n ? factor.args[0] : [],
      )
    : varyingParts(f, x, (part): part is Expr => part !== f).filter(
        (part) => !isWholePower(part) || !same(part.args[0], x),
      );
  return parts
    .filter((part) => part.kind !== "symbol" && varies(part, x))
    .sort((a, b) => nodeCount(b) - nodeCount(a))
    .slice(0, MOST_CANDIDATES);
}

/** The g(t) with rest = g(u)·u'. */
function asFunctionOf(u: Expr, rest: Expr, search: IntegralSearch): Expr | undefined {
  const { x, t } = search;
  if (lineIn(u, x.name)) return varies(rest, x) ? undefined : div(rest, differentiate(u, x.name));

  const ratio = div(rest, differentiate(u, x.name));
  const direct = swap(ratio, (part) => (same(part, u) ? t : undefined));
  if (!varies(direct, x)) return direct;

  if (isRationalIn(u, x)) {
    if (!isRationalIn(ratio, x)) return undefined;
    const field = new AtomField(x, ratio, u);
    const outer = outerFunction(field, field.read(ratio), field.read(u));
    return outer && swap(factored(field, outer), (part) => (same(part, x) ? t : undefined));
  }
  return search.first([ONE, u], (guess) => {
    const quotient = div(ratio, guess);
    const constant = mayBeConstant(quotient, x)
      ? constantRatio(inBaseAngles(quotient, x), ONE, x)
      : undefined;
    return constant && mul(constant, guess === u ? t : ONE);
  });
}

/** False where two values in doubles plainly differ, which spares the algebra. */
function mayBeConstant(expr: Expr, x: SymbolExpr): boolean {
  const names = freeVariables(expr);
  const value = compile(expr, names);
  const valueAt = (place: number) =>
    value(names.map((name, k) => (name === x.name ? place : 1.3 + k / 7)));
  const [first, second] = [valueAt(0.37), valueAt(0.59)];
  return !(Math.abs(first - second) > 1e-6 * (Math.abs(first) + Math.abs(second)));
}

/** t = x^k, where x·f holds only powers of x^k. The exponent may be a fraction or a symbol. */
export const byPowerOfX: Method = (f, search) => {
  const { x, t } = search;
  if (Number.isFinite(degreeIn(f, x))) return undefined;
  const isHigh = (exponent: Expr) => (integerValue(exponent) ?? 0n) > HIGHEST_PLAIN_POWER;
  const mayHidePower = exponentsOfX(f, search).some(isHigh) && isRationalIn(f, x);
  const g = mayHidePower ? together(mul(x, f), x) : mul(x, f);
  const exponents = unique(exponentsOfX(g, search));
  const [first] = exponents;
  if (!first || varies(first, x)) return undefined;
  const ratios = exponents.flatMap((exponent) => rationalValue(div(exponent, first)) ?? []);
  if (ratios.length < exponents.length) return undefined;

  const multiple = scale(commonMeasure(ratios), first);
  const k = multiple.kind === "number" ? scale(multiple.value.sign, multiple) : multiple;
  if (same(k, ONE)) return undefined;

  const inT = swap(g, (part) => {
    const [base, exponent] = asPower(part);
    return same(base, x) ? pow(t, div(exponent, k)) : undefined;
  });
  const mayBeNegative = k.kind === "number" && k.value.isInteger && k.value.num % 2n === 1n;
  return search.substitution(div(inT, mul(k, t)), pow(x, k), mayBeNegative ? [] : [t]);
};

function exponentsOfX(expr: Expr, search: IntegralSearch): Expr[] {
  const [base, exponent] = asPower(expr);
  return same(base, search.x) ? [exponent] : expr.args.flatMap((arg) => exponentsOfX(arg, search));
}

/** x·(x + 1)^100 is not to be multiplied out. */
export const byShiftingHighPower: Method = (f, search) => {
  const [highest] = factorsOf(f)
    .filter(isWholePower)
    .sort((a, b) => b.args[1].value.abs().compare(a.args[1].value.abs()));
  if (highest?.args[0].kind !== "add" || !lineIn(highest.args[0], search.x.name)) return undefined;

  const power = highest.args[1].value.abs().toNumber();
  const isWorthIt = power >= LOWEST_SHIFTED_POWER && degreeIn(div(f, highest), search.x) < power;
  return isWorthIt ? invertMoebius(f, highest.args[0], 1n, search) : undefined;
};

/** t = (ax + b)/(cx + d), where that is the argument of a function or an exponent. */
export const byMoebiusArgument: Method = (f, search) => {
  const { x } = search;
  const inner = varyingParts(
    f,
    x,
    (part): part is Expr => part.kind === "call" || part.kind === "pow",
  )
    .filter((part) => !isWholePower(part))
    .flatMap((part) => part.args.filter((arg) => varies(arg, x) && isRationalIn(arg, x)));
  const [first] = inner;
  if (!first || same(first, x) || !inner.every((arg) => same(arg, first))) return undefined;

  const isInReciprocal = exponentsOfX(first, search).every(hasMinusSign);
  const u = isInReciprocal ? reciprocal(x) : first;
  return moebiusInverse(u, x, search) && search.guess(() => invertMoebius(f, u, 1n, search));
};

/** The `x` at which a Möbius function takes a value. */
export function moebiusInverse(u: Expr, value: Expr, { x }: IntegralSearch): Expr | undefined {
  if (!isRationalIn(u, x)) return undefined;
  const field = new AtomField(x, u);
  const [top, bottom] = field.quotient(field.read(u));
  if (Math.max(top.degree, bottom.degree) !== 1) return undefined;

  const gap = (k: number) =>
    sub(field.write(top.coefficient(k)), mul(value, field.write(bottom.coefficient(k))));
  return mul(scale(-1, gap(0)), reciprocal(gap(1)));
}

/** t = u^(1/index), for a Möbius function u. */
export function invertMoebius(
  f: Expr,
  u: Expr,
  index: bigint,
  search: IntegralSearch,
): Expr | undefined {
  const { x, t } = search;
  const inverse = moebiusInverse(u, pow(t, Number(index)), search);
  if (!inverse) return undefined;

  const g = changeVariable(f, inverse, search, (part) => {
    const [base, exponent] = asPower(part);
    return same(base, u) && !varies(exponent, x) ? pow(t, scale(index, exponent)) : undefined;
  });
  return search.substitution(g, pow(u, num(1n, index)), index > 1n ? [t] : []);
}

/** f(x)·dx in `t`, where x = `inverse`. Parts that `special` knows are replaced whole. */
export function changeVariable(
  f: Expr,
  inverse: Expr,
  { x, t }: IntegralSearch,
  special: (part: Expr) => Expr | undefined,
): Expr {
  const inT = swap(f, (part) => special(part) ?? (same(part, x) ? inverse : undefined));
  return withSumsJoined(mul(inT, differentiate(inverse, t.name)), t);
}

/** Puts each rational sum over one denominator, so that what cancels is seen to. */
function withSumsJoined(expr: Expr, t: SymbolExpr): Expr {
  return swap(expr, (part) =>
    part.kind === "add" && varies(part, t) && isRationalIn(part, t) ? together(part, t) : undefined,
  );
}
