// Arithmetic on the coefficients of a series, which keeps them in a form where cancellation shows.

import { partition } from "../../base/lists.ts";
import { ln } from "../../expr/apply.ts";
import { add, addAll, exp, mul, mulAll, pow } from "../../expr/arithmetic.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isExp,
  same,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { Fraction } from "../../kernel/index.ts";
import { Ring } from "../../kernel/index.ts";
import { varies, X } from "./symbols.ts";

type IsReal = (expr: Expr) => boolean;

/** Beyond this power, a sum is better left as it is. */
const HIGHEST_EXPANDED = 200n;

/** A tidy tree over one denominator and in lowest terms, its function calls taken as they are. */
export function inLowestTerms(expr: Expr): Expr {
  if (expr.args.length === 0) return expr;
  const powers = termsOf(expr)
    .flatMap(factorsOf)
    .map(asPower)
    .flatMap(([base, exponent]) => (base.kind === "add" ? (integerValue(exponent) ?? []) : []));
  const isHigh = (power: bigint): boolean => power > HIGHEST_EXPANDED || power < -HIGHEST_EXPANDED;
  if (powers.length === 0 || powers.some(isHigh)) return expr;

  const ring = new Ring();
  return ring.toExpr(ring.toFraction(expr, (atom) => asAtoms(atom, ring)));
}

/**
 * Tidying joins exponentials; taken apart again, exp(2u) is seen to be the square of exp(u).
 * But exp(u − v) stays whole if both vary, since it may be far slower than exp(u) and exp(v).
 */
function asAtoms(atom: Expr, ring: Ring): Fraction {
  if (!isExp(atom) || termsOf(atom.args[1]).filter(varies).length > 1) return ring.variable(atom);
  return termsOf(atom.args[1])
    .map(splitCoefficient)
    .map(([number, rest]) => {
      const isSmall = number.abs().num <= HIGHEST_EXPANDED;
      const unit = exp(mul(num(isSmall ? Rational.of(1n, number.den) : number), rest));
      return ring.variable(unit).pow(isSmall ? Number(number.num) : 1);
    })
    .reduce((a, b) => a.mul(b));
}

export function plus(a: Expr, b: Expr): Expr {
  return a.kind === "number" && b.kind === "number"
    ? num(a.value.add(b.value))
    : inLowestTerms(add(a, b));
}

export function sumOfProducts(pairs: readonly (readonly [Expr, Expr])[]): Expr {
  let rational = Rational.ZERO;
  const others: Expr[] = [];
  for (const { 0: a, 1: b } of pairs) {
    if (a.kind === "number" && b.kind === "number") rational = rational.add(a.value.mul(b.value));
    else others.push(mul(a, b));
  }
  return others.length === 0 ? num(rational) : inLowestTerms(addAll([num(rational), ...others]));
}

export function times(a: Expr, b: Expr): Expr {
  return a.kind === "number" && b.kind === "number"
    ? num(a.value.mul(b.value))
    : sumOfProducts([[a, b]]);
}

/** Positive factors come out of a logarithm and of a power without changing the branch. */
function positiveFactors(expr: Expr, isReal: IsReal): [Expr[], Expr] {
  const [positive, others] = partition(factorsOf(expr), (factor) => {
    const [base, exponent] = asPower(factor);
    const plain = isExp(factor) || same(base, X) || (base.kind === "number" && base.value.sign > 0);
    return plain && isReal(exponent);
  });
  return [positive, mulAll(others)];
}

export function logOf(expr: Expr, isReal: IsReal): Expr {
  const [positive, rest] = positiveFactors(expr, isReal);
  const logs = positive.map(asPower).map(([base, exponent]) => {
    const isUnitFraction = base.kind === "number" && base.value.num === 1n;
    return isUnitFraction ? mul(num(-1), exponent, ln(pow(base, -1))) : mul(exponent, ln(base));
  });
  return inLowestTerms(addAll([...logs, ln(rest)]));
}

export function powerOf(expr: Expr, power: Expr, isReal: IsReal): Expr {
  if (integerValue(power) !== undefined) return inLowestTerms(pow(expr, power));
  const [positive, rest] = positiveFactors(expr, isReal);
  const powers = positive.map(asPower).map(([base, exponent]) => pow(base, times(exponent, power)));
  return mulAll([...powers, pow(rest, power)]);
}

/** Rational multiples of logarithms come out as powers. */
export function expOf(expr: Expr): Expr {
  const [logs, rest] = partition(termsOf(expr), (term) => isCall(splitCoefficient(term)[1], "ln"));
  return mulAll([...logs.map(exp), exp(addAll(rest))]);
}
