// Constructors that tidy as they build: they flatten, collect like terms and factors, and sort.
// Given tidy arguments they give a tidy tree with the same principal value at every complex point
// where the untidied one has a value. The domain may grow (x/x is 1), so read domains off parsed
// trees. What is seen to have no value throws `UndefinedValue`.

import { UndefinedValue } from "../base/errors.ts";
import { at } from "../base/lists.ts";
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
  num,
  ONE,
  PI,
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

  const like = new Map<string, { coefficient: Rational; rest: Expr }>();
  const gather = (term: Expr, factor: Rational): void => {
    const [own, rest] = splitCoefficient(term);
    const coefficient = factor.isOne ? own : own.mul(factor);
    if (rest.kind === "add") {
      for (const inner of rest.args) gather(inner, coefficient);
      return;
    }
    const entry = like.get(rest.key);
    if (entry) entry.coefficient = entry.coefficient.add(coefficient);
    else like.set(rest.key, { coefficient, rest });
  };
  for (const term of terms) gather(term, Rational.ONE);

  const collected: Expr[] = [];
  for (const { coefficient, rest } of like.values()) {
    if (!coefficient.isZero) collected.push(withCoefficient(coefficient, rest));
  }
  return addNode(collected.length > 1 ? sortTerms(collected) : collected);
}

function withCoefficient(coefficient: Rational, rest: Expr): Expr {
  if (isOne(rest)) return num(coefficient);
  return coefficient.isOne ? rest : mulNode([num(coefficient), ...factorsOf(rest)]);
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
  for (const given of factors) {
    for (const factor of factorsOf(given)) {
      if (factor.kind === "number") {
        coefficient = coefficient.mul(factor.value);
        continue;
      }
      const surd = asSurd(factor);
      if (surd) surds.push(surd);
      else others.push(factor);
    }
  }
  if (others.some(hasInfiniteBase)) return mulInfinite(factors, coefficient);
  if (coefficient.isZero) return ZERO;

  const rest: Expr[] = [];
  if (surds.length > 0) {
    const merged = multiplySurds(surds);
    coefficient = coefficient.mul(merged.coefficient);
    rest.push(...merged.roots);
  }

  // Joining powers can change the base, as sqrt(x*y)^2 does; then the factors need another round.
  let settled = true;
  for (const powers of groupedByBase(others)) {
    const first = at(powers, 0);
    const joined = powers.length === 1 ? first : joinPowers(powers);
    settled &&= joined.kind !== "number" && joined.kind !== "mul";
    settled &&= same(baseOf(joined), baseOf(first));
    rest.push(joined);
  }
  if (!settled) return mulAll([num(coefficient), ...rest]);

  const product = mulNode(rest.length > 1 ? sortFactors(rest) : rest);
  if (product.kind === "add" && coefficient.equals(Rational.MINUS_ONE)) {
    return addAll(product.args.map(neg));
  }
  return withCoefficient(coefficient, product);
}

function asSurd(factor: Expr): Surd | undefined {
  if (factor.kind !== "pow") return undefined;
  const [base, exponent] = factor.args;
  const isSurd = base.kind === "number" && base.value.sign > 0 && exponent.kind === "number";
  return isSurd ? [base.value, exponent.value] : undefined;
}

function hasInfiniteBase(factor: Expr): boolean {
  return same(baseOf(factor), INFINITY);
}

function groupedByBase(factors: Expr[]): Iterable<Expr[]> {
  if (factors.length < 2) return factors.length === 0 ? [] : [factors];
  const groups = new Map<string, Expr[]>();
  for (const factor of factors) {
    const { key } = baseOf(factor);
    if (!groups.get(key)?.push(factor)) groups.set(key, [factor]);
  }
  return groups.values();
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

function exponential(exponent: Expr): Expr {
  const [coefficient, rest] = splitCoefficient(exponent);
  if (isCall(rest, "ln")) return pow(rest.args[0], num(coefficient));
  if (coefficient.den <= 2n && same(rest, mulNode([PI, I]))) {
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
