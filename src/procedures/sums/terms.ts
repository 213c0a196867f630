// The term of a sum as pieces of the form R(k)·base^k·rest(k), with R rational.

import { at, range } from "../../base/lists.ts";
import { add, addAll, mul, mulAll, pow, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isZero,
  same,
  termsOf,
} from "../../expr/inspect.ts";
import { type Line, linearIn } from "../../expr/linear.ts";
import { isRationalIn } from "../../expr/shapes.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ONE, PI, type SymbolExpr, sym, ZERO } from "../../expr/tree.ts";
import { type Wave, wavesOf, waveToExpr } from "../../expr/waves.ts";
import { definitionOf, expand, Fraction, Poly, Ring } from "../../kernel/index.ts";

const WIDEST_RATIO = 12;

export interface Piece {
  /** Its variable 0 is the index. */
  readonly ring: Ring;
  readonly rational: Fraction;
  readonly base: Expr;
  readonly rest: Expr;
  /** The whole piece, as it was written. */
  readonly tree: Expr;
}

const STEEPEST = 12n;

/** A tidy tree as slope·index + intercept, where the slope may be 0. */
export function asLinear(expr: Expr, index: string): Line | undefined {
  const linear = linearIn(expand(expr), [index]);
  return linear && { slope: at(linear.coefficients, 0), intercept: linear.rest };
}

/** The fraction at index + steps. */
export function shifted(value: Fraction, steps: bigint): Fraction {
  return value.substitute(0, Fraction.of(Poly.variable(0).add(Poly.constant(steps))));
}

/** Binomial coefficients with a fixed lower argument are polynomials, and cos(πk) is a sign. */
export function withPlainFactors(term: Expr, index?: SymbolExpr): Expr {
  return rewrite(term, (node) => {
    if (isCall(node, "binomial")) return definitionOf(node);
    if (node.kind === "mul") return withoutFactorialRatio(node.args);
    const isSign = index && isCall(node, "cos") && same(node.args[0], mul(PI, index));
    return isSign ? pow(MINUS_ONE, index) : undefined;
  });
}

/** Products of the sines and cosines whose angles are linear in the index, as sums of single ones. */
export function wavesInIndex(term: Expr, { name }: SymbolExpr): Wave[] {
  return wavesOf(term, (angle) => dependsOn(angle, name) && !!asLinear(angle, name));
}

/** They add up to the term at every whole index where it has a value. */
export function piecesOfTerm(term: Expr, index: SymbolExpr): Piece[] {
  const ring = new Ring([index]);
  const pieces = new Map<string, Piece>();
  const waves = wavesInIndex(withPlainFactors(term, index), index).map((wave) => waveToExpr(wave));
  for (const summand of waves.flatMap((wave) => summands(wave, index.name))) {
    const piece = asPiece(summand, ring, index.name);
    const key = piece.base.key + piece.rest.key;
    const like = pieces.get(key);
    const rational = piece.rational.add(like?.rational ?? Fraction.ZERO);
    pieces.set(key, { ...piece, rational, tree: add(summand, like?.tree ?? ZERO) });
  }
  return [...pieces.values()].filter(({ rational }) => !rational.isZero);
}

export function summands(expr: Expr, index: string): readonly Expr[] {
  if (isRationalIn(expr, sym(index))) return [expr];
  if (expr.kind === "add") return expr.args.flatMap((term) => summands(term, index));

  const [base, exponent] = asPower(expr);
  const times = base.kind === "add" ? Number(integerValue(exponent) ?? 0n) : 0;
  const factors = times > 1 && times <= STEEPEST ? range(times).map(() => base) : factorsOf(expr);
  if (factors.length === 1) return [expr];
  return factors.reduce<readonly Expr[]>(
    (products, factor) =>
      termsOfAll(products.flatMap((a) => summands(factor, index).map((b) => mul(a, b)))),
    [ONE],
  );
}

function termsOfAll(products: readonly Expr[]): readonly Expr[] {
  return products.length > 4 ? termsOf(addAll(products)) : products;
}

function asPiece(tree: Expr, ring: Ring, index: string): Piece {
  const [rational, bases, rest]: [Expr[], Expr[], Expr[]] = [[], [], []];
  for (const factor of factorsOf(tree)) {
    const [base, exponent] = asPower(factor);
    const line = dependsOn(base, index) || isZero(base) ? undefined : asLinear(exponent, index);
    if (isRationalIn(factor, sym(index))) {
      rational.push(factor);
    } else if (line) {
      bases.push(pow(base, line.slope));
      rational.push(...termsOf(line.intercept).map((part) => pow(base, part)));
    } else {
      rest.push(factor);
    }
  }
  return {
    ring,
    rational: ring.toFraction(mulAll(rational)),
    base: mulAll(bases),
    rest: mulAll(rest),
    tree,
  };
}

/** Fractions whose product is piece(k + 1)/piece(k), if that is rational. None is cancelled against another. */
export function ratioFactors({ ring, rational, base, rest }: Piece): Fraction[] | undefined {
  const factors = [ring.toFraction(base), shifted(rational, 1n), rational.inverse()];
  for (const factor of factorsOf(rest).filter((part) => part.kind !== "number")) {
    const [call, exponent] = asPower(factor);
    const [gammas, power] = [gammasIn(call), integerValue(exponent)];
    if (!gammas || power === undefined) return undefined;

    for (const [argument, sign] of gammas) {
      const steps = gammaSteps(argument, ring);
      if (!steps) return undefined;
      factors.push(...steps.map((step) => step.pow(sign * Number(power))));
    }
  }
  return factors;
}

function gammasIn(call: Expr): [argument: Expr, sign: number][] | undefined {
  if (isCall(call, "gamma")) return [[call.args[0], 1]];
  if (isCall(call, "factorial")) return [[add(call.args[0], ONE), 1]];
  if (!isCall(call, "binomial")) return undefined;
  const [n, k] = [call.args[0], at(call.args, 1)];
  return [n, k, sub(n, k)].map((part, place) => [add(part, ONE), place === 0 ? 1 : -1]);
}

function gammaSteps(argument: Expr, ring: Ring): Fraction[] | undefined {
  const index = ring.atom(0) as SymbolExpr;
  const slope = integerValue(asLinear(argument, index.name)?.slope ?? PI);
  if (slope === undefined || slope > STEEPEST || slope < -STEEPEST) return undefined;

  const value = ring.toFraction(argument);
  const rung = (step: number): Fraction => value.add(Fraction.of(Poly.constant(BigInt(step))));
  return range(Math.abs(Number(slope))).map((step) =>
    slope > 0n ? rung(step) : rung(-step - 1).inverse(),
  );
}

/** u!/(u + 2)! is 1/((u + 1)(u + 2)), wherever both have a value. */
function withoutFactorialRatio(factors: readonly Expr[]): Expr | undefined {
  for (const above of factors.filter((factor) => isCall(factor, "factorial"))) {
    for (const below of factors) {
      const [base, exponent] = asPower(below);
      if (!isCall(base, "factorial") || !same(exponent, MINUS_ONE)) continue;
      const gap = Number(integerValue(expand(sub(base.args[0], above.args[0]))) ?? 0n);
      if (gap < 1 || gap > WIDEST_RATIO) continue;
      const steps = range(gap).map((k) => pow(add(above.args[0], num(k + 1)), -1));
      return mulAll([
        ...factors.filter((factor) => factor !== above && factor !== below),
        ...steps,
      ]);
    }
  }
  return undefined;
}
