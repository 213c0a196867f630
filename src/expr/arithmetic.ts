// Constructors that tidy as they build: they flatten, collect like terms and factors, and sort.
// Given tidy arguments they give a tidy tree with the same principal value at every complex point
// where the untidied one has a value. The domain may grow (x/x is 1), so read domains off parsed
// trees. What is seen to have no value throws `UndefinedValue`.

import { UndefinedValue } from "../base/errors.ts";
import { at, groupBy } from "../base/lists.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  infiniteSign,
  isCall,
  isOne,
  isZero,
  same,
  splitCoefficient,
} from "./inspect.ts";
import { modInt } from "./integers.ts";
import { sortFactors, sortTerms } from "./order.ts";
import { Rational } from "./rational.ts";
import { multiplySurds, type Surd } from "./surds.ts";
import {
  addNode,
  E,
  type Expr,
  HALF,
  I,
  INFINITY,
  MINUS_INFINITY,
  MINUS_ONE,
  mulNode,
  type NumberExpr,
  num,
  ONE,
  PI,
  type PowExpr,
  powNode,
  scalars,
  ZERO,
} from "./tree.ts";

export function add(...terms: readonly Expr[]): Expr {
  return addAll(terms);
}

export function addAll(terms: readonly Expr[]): Expr {
  scalars(terms);
  if (terms.length === 1) return at(terms, 0);
  if (terms.some(infiniteSign)) return addInfinite(terms);

  const like = new Map<string, LikeTerms>();
  gather(terms, Rational.ONE, like);
  const collected: Expr[] = [];
  like.forEach(({ coefficient, rest }) => {
    if (!coefficient.isZero) collected.push(withCoefficient(coefficient, rest));
  });
  return addNode(collected.length > 1 ? sortTerms(collected) : collected);
}

interface LikeTerms {
  coefficient: Rational;
  readonly rest: Expr;
}

function gather(terms: readonly Expr[], factor: Rational, like: Map<string, LikeTerms>): void {
  for (let k = 0; k < terms.length; k++) {
    const { 0: own, 1: rest } = splitCoefficient(terms[k] as Expr);
    const coefficient = own.mul(factor);
    if (rest.kind === "add") {
      gather(rest.args, coefficient, like);
      continue;
    }
    const entry = like.get(rest.key);
    if (entry) entry.coefficient = entry.coefficient.add(coefficient);
    else like.set(rest.key, { coefficient, rest });
  }
}

function withCoefficient(coefficient: Rational, rest: Expr): Expr {
  if (isOne(rest)) return num(coefficient);
  if (coefficient.isOne) return rest;
  return mulNode(rest.kind === "mul" ? [num(coefficient), ...rest.args] : [num(coefficient), rest]);
}

export function mul(...factors: readonly Expr[]): Expr {
  return mulAll(factors);
}

export function mulAll(factors: readonly Expr[]): Expr {
  scalars(factors);
  if (factors.length === 1) return at(factors, 0);

  let coefficient = Rational.ONE;
  const surds: Surd[] = [];
  const others: Expr[] = [];
  for (let k = 0; k < factors.length; k++) {
    const parts = factorsOf(factors[k] as Expr);
    for (let j = 0; j < parts.length; j++) {
      const factor = parts[j] as Expr;
      if (factor.kind === "number") coefficient = coefficient.mul(factor.value);
      else if (isSurd(factor)) surds.push([factor.args[0].value, factor.args[1].value]);
      else others.push(factor);
    }
  }
  if (others.some(hasInfiniteBase)) return mulInfinite(factors, coefficient);
  if (coefficient.isZero) return ZERO;

  const joined = joinedByBase(others);
  let rest = joined?.powers ?? others;
  if (surds.length > 0) {
    const merged = multiplySurds(surds);
    coefficient = coefficient.mul(merged.coefficient);
    rest = merged.roots.concat(rest);
  }
  if (joined ? !joined.isSettled : others.some(isProduct))
    return mulAll([num(coefficient), ...rest]);

  const product = mulNode(rest.length > 1 ? sortFactors(rest) : rest);
  if (product.kind === "add" && coefficient.equals(Rational.MINUS_ONE)) {
    return addAll(product.args.map(neg));
  }
  return withCoefficient(coefficient, product);
}

function isProduct({ kind }: Expr): boolean {
  return kind === "mul";
}

function isSurd(factor: Expr): factor is PowExpr & { args: readonly [NumberExpr, NumberExpr] } {
  if (factor.kind !== "pow") return false;
  const base = factor.args[0];
  return base.kind === "number" && base.value.sign > 0 && factor.args[1].kind === "number";
}

function hasInfiniteBase(factor: Expr): boolean {
  return same(baseOf(factor), INFINITY);
}

/**
 * Undefined if no two have the same base. Joining powers can change the base, as sqrt(x*y)^2 does;
 * then the factors are not settled, and need another round.
 */
function joinedByBase(factors: readonly Expr[]) {
  if (factors.length < 2) return undefined;
  const groups = groupBy(factors, (factor) => baseOf(factor).key);
  if (groups.size === factors.length) return undefined;

  let isSettled = true;
  const powers = [...groups.values()].map((group) => {
    const first = at(group, 0);
    const joined = group.length === 1 ? first : joinPowers(group);
    isSettled &&=
      joined.kind !== "number" && !isProduct(joined) && same(baseOf(joined), baseOf(first));
    return joined;
  });
  return { powers, isSettled };
}

function joinPowers(powers: readonly Expr[]): Expr {
  return pow(baseOf(at(powers, 0)), addAll(powers.map((power) => asPower(power)[1])));
}

export function pow(base: Expr, power: Expr | number): Expr {
  scalars([base]);
  const exponent = typeof power === "number" ? num(power) : power;
  if (infiniteSign(base) || infiniteSign(exponent)) throw infinityIsNoNumber();
  if (isZero(exponent) || isOne(base)) return ONE;
  if (isOne(exponent)) return base;
  if (same(base, E)) return exponential(exponent);
  if (exponent.kind !== "number") {
    const nested = base.kind === "pow" && keepsBranch(base.args[0], base.args[1]);
    return nested ? pow(base.args[0], mul(base.args[1], exponent)) : powNode(base, exponent);
  }
  if (base.kind === "number") return numberPower(base.value, exponent.value);
  return exponent.value.isInteger
    ? integerPower(base, exponent.value.num)
    : fractionalPower(base, exponent.value);
}

const PI_I = mulNode([PI, I]);

function exponential(exponent: Expr): Expr {
  const [coefficient, rest] = splitCoefficient(exponent);
  if (isCall(rest, "ln")) return pow(rest.args[0], num(coefficient));
  if (coefficient.den <= 2n && same(rest, PI_I)) {
    return numberPower(Rational.MINUS_ONE, coefficient);
  }
  return powNode(E, exponent);
}

function numberPower(base: Rational, exponent: Rational): Expr {
  if (exponent.isInteger) return num(base.pow(exponent.num));
  if (base.isZero) return num(base.pow(exponent.sign));

  const { coefficient, roots } = multiplySurds([[base.abs(), exponent]]);
  if (base.sign > 0) return mulAll([num(coefficient), ...roots]);

  const whole = exponent.floor();
  const turn = exponent.sub(Rational.of(whole));
  const unit = turn.den === 2n ? I : powNode(MINUS_ONE, num(turn));
  return mulAll([num(whole % 2n === 0n ? coefficient : coefficient.neg()), ...roots, unit]);
}

function integerPower(base: Expr, times: bigint): Expr {
  const exponent = num(times);
  if (base.kind === "pow") return pow(base.args[0], mul(base.args[1], exponent));
  if (base.kind === "mul") return mulAll(base.args.map((factor) => pow(factor, exponent)));
  if (same(base, I)) return at([ONE, I, MINUS_ONE, neg(I)], Number(modInt(times, 4n)));
  if (isCall(base, "cbrt") && times % 3n === 0n) return pow(base.args[0], num(times / 3n));
  return powNode(base, exponent);
}

function fractionalPower(base: Expr, exponent: Rational): Expr {
  if (base.kind === "pow" && keepsBranch(base.args[0], base.args[1])) {
    return pow(base.args[0], mul(base.args[1], num(exponent)));
  }
  const [coefficient, rest] = splitCoefficient(base);
  if (!coefficient.abs().isOne) {
    const outside = numberPower(coefficient.abs(), exponent);
    const inside = coefficient.sign < 0 ? neg(rest) : rest;
    if (outside.kind === "number") return mul(outside, pow(inside, num(exponent)));
  }
  return powNode(base, num(exponent));
}

/** Whether ln(base^inner) is inner·ln(base), so that (base^inner)^b is base^(inner·b) for any b. */
function keepsBranch(base: Expr, inner: Expr): boolean {
  if (inner.kind !== "number") return false;
  const positive = base.kind === "number" ? base.value.sign > 0 : same(base, E) || same(base, PI);
  return positive || inner.value.abs().compare(Rational.ONE) < 0;
}

function addInfinite(terms: readonly Expr[]): Expr {
  const others = terms.filter((term) => term.kind !== "number");
  if (others.every((term) => same(term, at(others, 0)))) return at(others, 0);
  throw infinityIsNoNumber();
}

function mulInfinite(factors: readonly Expr[], coefficient: Rational): Expr {
  const others = factors.flatMap(factorsOf).filter((factor) => factor.kind !== "number");
  if (coefficient.isZero || others.length > 1) throw infinityIsNoNumber();
  return coefficient.sign > 0 ? INFINITY : MINUS_INFINITY;
}

export function infinityIsNoNumber(): UndefinedValue {
  return new UndefinedValue("inf is not a number to calculate with; take a limit instead");
}

export function neg(expr: Expr): Expr {
  return mul(MINUS_ONE, expr);
}

export function sub(left: Expr, right: Expr): Expr {
  return add(left, neg(right));
}

export function reciprocal(expr: Expr): Expr {
  return pow(expr, MINUS_ONE);
}

export function div(numerator: Expr, denominator: Expr): Expr {
  return mul(numerator, reciprocal(denominator));
}

export function scale(factor: Rational | bigint | number, expr: Expr): Expr {
  return mul(num(factor), expr);
}

export function sqrt(expr: Expr): Expr {
  return pow(expr, HALF);
}

export function exp(expr: Expr): Expr {
  return pow(E, expr);
}
