// Sums of t^k·e^(at)·cos(bt) and t^k·e^(at)·sin(bt): all that a linear equation with constant
// coefficients makes of itself, or of a forcing of the same kind.

import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { cos, ln, sin } from "../../expr/apply.ts";
import { add, div, exp, mul, mulAll, neg, pow, sqrt, sub } from "../../expr/arithmetic.ts";
import { replacePart, substitute } from "../../expr/canonical.ts";
import { hasMinusSign, integerValue, isCall, isZero, termsOf } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { contains, dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, I, num, sym, TWO, ZERO } from "../../expr/tree.ts";
import {
  differentiate,
  examine,
  expand,
  factorExpression,
  Ring,
  signOfConstant,
} from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";
import { treesOfRoots } from "../../procedures/roots/index.ts";

/** The roots a ± ib of a characteristic polynomial, each `count` times. */
export interface Mode {
  readonly growth: Expr;
  readonly frequency: Expr;
  readonly count: number;
}

const MOST_FUNCTIONS = 24;

function modeOf(growth: Expr, frequency: Expr, count: number): Mode {
  const signed = expand(frequency);
  return {
    growth: expand(growth),
    frequency: leadsWithMinus(signed) ? neg(signed) : signed,
    count,
  };
}

export function keyOf({ growth, frequency }: Mode): string {
  return growth.key + frequency.key;
}

export function mergeModes(modes: readonly Mode[], join: (a: number, b: number) => number): Mode[] {
  const merged = new Map<string, Mode>();
  for (const mode of modes) {
    const count = join(merged.get(keyOf(mode))?.count ?? 0, mode.count);
    merged.set(keyOf(mode), { ...mode, count });
  }
  if (merged.size > MOST_FUNCTIONS) throw new Unsupported("too many frequencies");
  return [...merged.values()];
}

/** The coefficients of a polynomial, from the constant one up. */
export function coefficientsIn(polynomial: Expr, name: string): Expr[] {
  const ring = new Ring([sym(name)]);
  const { num: top } = ring.toFraction(polynomial);
  if (ring.atoms.slice(1).some((atom) => dependsOn(atom, name)))
    throw new Unsupported("no polynomial");
  return top.coefficients(0).map((coefficient) => ring.toExpr(coefficient));
}

export function modesOfPolynomial(polynomial: Expr, name: string): Mode[] {
  return factorExpression(polynomial).factors.flatMap(({ factor, power }) => {
    const roots = dependsOn(factor, name) ? rootsOf(factor, name) : [];
    return roots.map(([growth, frequency]) => modeOf(growth, frequency, Number(power)));
  });
}

/** Real and imaginary parts, with one root of each conjugate pair. */
function rootsOf(irreducible: Expr, name: string): (readonly [Expr, Expr])[] {
  const [c = ZERO, b = ZERO, a, ...higher] = coefficientsIn(irreducible, name);
  if (!a) return [[neg(div(c, b)), ZERO]];
  if (higher.length > 0) return rootsByRadicals(irreducible, name);

  const middle = tidyForm(neg(div(b, mul(TWO, a))));
  const square = tidyForm(sub(pow(middle, 2), div(c, a)));
  const oscillates = isConstant(square)
    ? signOfConstant(square) === -1
    : !isZero(middle) || termsOf(square).every(hasMinusSign);
  if (oscillates) return [[middle, squareRoot(neg(square))]];
  return [sub, add].map((combine) => [combine(middle, squareRoot(square)), ZERO]);
}

/** One of the two: w for w², since either serves. */
export function squareRoot(square: Expr): Expr {
  if (isZero(square)) return ZERO;
  const { factors } = factorExpression(square);
  const outside = mulAll(factors.map(({ factor, power }) => pow(factor, num(power / 2n))));
  return mul(outside, sqrt(tidyForm(div(square, pow(outside, 2)))));
}

function rootsByRadicals(irreducible: Expr, name: string): (readonly [Expr, Expr])[] {
  const ring = new Ring([sym(name)]);
  const { num: polynomial } = ring.toFraction(irreducible);
  if (ring.atoms.length > 1) throw new Unsupported("the characteristic polynomial does not factor");

  return treesOfRoots(polynomial.primitive()).flatMap((value) => {
    const isReal = examine(value).real === "everywhere";
    const parts = linearIn(replacePart(expand(value), I, sym(name)), [name]);
    const sign = parts && (isReal ? 0 : signOfConstant(at(parts.coefficients, 0)));
    const isPlain = !contains(value, (part) => part.kind === "binder") && (isReal || sign);
    if (!parts || !isPlain) throw new Unsupported("the characteristic roots have no short form");
    return sign === -1 ? [] : [[parts.rest, at(parts.coefficients, 0)] as const];
  });
}

/** Modes that span a forcing term, and maybe more. Undefined if it is not of this kind. */
export function modesOfForcing(forcing: Expr, variable: string): Mode[] | undefined {
  if (!dependsOn(forcing, variable)) return isZero(forcing) ? [] : [modeOf(ZERO, ZERO, 1)];
  if (forcing.kind === "symbol") return [modeOf(ZERO, ZERO, 2)];

  const slopeOf = (line: Expr) => linearIn(line, [variable])?.coefficients[0];
  const times = forcing.kind === "pow" ? Number(integerValue(forcing.args[1]) ?? 0n) : 0;
  if (forcing.kind === "add" || forcing.kind === "mul" || (times > 0 && times < MOST_FUNCTIONS)) {
    const parts = times > 0 ? range(times).map(() => at(forcing.args, 0)) : forcing.args;
    const modes = parts.map((part) => modesOfForcing(part, variable));
    if (!modes.every((list) => list !== undefined)) return undefined;
    return forcing.kind === "add"
      ? mergeModes(modes.flat(), Math.max)
      : modes.reduce(modesOfProduct);
  }

  const slope = slopeOf(at(forcing.args, -1));
  if (!slope) return undefined;
  if (isCall(forcing, "sin", "cos")) return [modeOf(ZERO, slope, 1)];
  if (isCall(forcing, "sinh", "cosh")) return [modeOf(slope, ZERO, 1), modeOf(neg(slope), ZERO, 1)];
  const isExponential = forcing.kind === "pow" && !dependsOn(forcing.args[0], variable);
  return isExponential ? [modeOf(mul(slope, ln(forcing.args[0])), ZERO, 1)] : undefined;
}

function modesOfProduct(first: readonly Mode[], second: readonly Mode[]): Mode[] {
  const products = first.flatMap((a) =>
    second.flatMap((b) =>
      [add, sub].map((combine) =>
        modeOf(add(a.growth, b.growth), combine(a.frequency, b.frequency), a.count + b.count - 1),
      ),
    ),
  );
  return mergeModes(products, Math.max);
}

export function basisOf(modes: readonly Mode[], t: Expr): Expr[] {
  return modes.flatMap(({ growth, frequency, count }) => {
    const waves = isZero(frequency) ? [num(1)] : [cos(mul(frequency, t)), sin(mul(frequency, t))];
    return range(count).flatMap((k) =>
      waves.map((wave) => mul(pow(t, k), exp(mul(growth, t)), wave)),
    );
  });
}

/** The value and the next derivatives at 0, `count` in all. `derive` takes one derivative. */
export function derivativesAtZero(
  expr: Expr,
  variable: string,
  count: number,
  derive = (part: Expr) => differentiate(part, variable),
): Expr[] {
  const derivatives = [expr];
  while (derivatives.length < count) derivatives.push(expand(derive(at(derivatives, -1))));
  return derivatives.map((derivative) => substitute(derivative, variable, ZERO));
}

/** For each list of derivatives at 0, the multiples of the basis that add up to have them. */
export function fitBasis(
  basis: readonly Expr[],
  variable: string,
  signals: readonly Expr[][],
): Expr[][] {
  if (basis.length > MOST_FUNCTIONS) throw new Unsupported("the closed form would be too long");
  const byOrder = (columns: readonly Expr[][]) =>
    basis.map((_, order) => columns.map((column) => at(column, order)));
  const own = basis.map((f) => derivativesAtZero(f, variable, basis.length));

  const { particular, pivots } = solveLinearly(byOrder(own), byOrder(signals));
  if (!particular || pivots.length < basis.length) throw new Unsupported("two modes are the same");
  return signals.map((_, signal) => particular.map((row) => at(row, signal)));
}
