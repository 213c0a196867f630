// Infinite sums of R(k)·z^k with R rational, and of z^k/(k + u)^s: the geometric series and its
// derivatives, polygamma and zeta at z = ±1, logarithms, arctangents and polylogarithms elsewhere.
import { Unsupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { add, addAll, div, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { asPower, integerValue, isOne, rationalValue, same } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, HALF, I, MINUS_ONE, num, ONE, TWO, ZERO } from "../../expr/tree.ts";
import { Fraction } from "../../kernel/index.ts";
import { withKnownValues } from "../series/index.ts";
import { hurwitzSum } from "./gamma-sums.ts";
import {
  fallingCoefficients,
  type Pole,
  polesOf,
  polynomialPart,
  signedRoot,
} from "./partial-fractions.ts";
import type { Range } from "./range.ts";
import { asLinear, type Piece } from "./terms.ts";

const isUnit = (z: Expr): boolean => isOne(z) || same(z, MINUS_ONE);

/** Of a piece with no `rest`. */
export function rationalSeries({ ring, rational, base: z }: Piece, range: Range): Expr {
  const start = ring.toFraction(range.from);
  const moved = rational.substitute(0, ring.variable(range.index).add(start));
  const poles = polesOf(moved, ring);
  const first = pow(z, range.from);

  if (isUnit(z)) {
    const decay = moved.den.degree(0) - moved.num.degree(0);
    if (decay < (isOne(z) ? 2 : 1)) throw new Unsupported("its terms do not fall fast enough");
    range.requireValues(ring.toExpr(Fraction.of(moved.den.coefficient(0)).inverse()));
    return mul(first, hurwitzSum(isOne(z) ? poles : poles.flatMap(alternating)));
  }

  range.requireInsideDisc(z);
  const geometric = fallingCoefficients(polynomialPart(moved)).map((weight, m) =>
    mul(ring.toExpr(weight), num(factorialInt(BigInt(m))), pow(z, m), pow(sub(ONE, z), -m - 1)),
  );
  const others = poles.map(({ coefficient, power, offset }) =>
    mul(coefficient, lerch(z, num(power), offset, range)),
  );
  return mul(first, addAll([...geometric, ...others]));
}

/** The even terms less the odd ones. */
function alternating({ coefficient, power, offset }: Pole): Pole[] {
  const weight = mul(coefficient, pow(TWO, -power));
  return [
    { coefficient: weight, power, offset: mul(HALF, offset) },
    { coefficient: neg(weight), power, offset: mul(HALF, add(offset, ONE)) },
  ];
}

/** Of a piece c·z^k·(αk + β)^(−s)·(αk + β)^m, where s is no whole number. */
export function dirichletSeries({ ring, rational, base: z, rest }: Piece, range: Range): Expr {
  const { index, parameters } = range;
  const [inner, exponent] = asPower(rest);
  const line = asLinear(inner, index.name);
  const extra = rational.num.degree(0) - rational.den.degree(0);
  const weight = rational.div(ring.toFraction(inner).pow(extra));
  if (!line || weight.has(0) || dependsOn(exponent, index.name))
    throw new Unsupported("it is no known series");

  const s = neg(add(exponent, num(extra)));
  const offset = add(range.from, div(line.intercept, line.slope));
  parameters.require(relate(line.slope, ">", ZERO));
  parameters.require(relate(offset, ">", ZERO));
  if (isUnit(z)) parameters.require(relate(s, ">", isOne(z) ? ONE : ZERO));
  else range.requireInsideDisc(z);
  return mul(
    ring.toExpr(weight),
    pow(line.slope, neg(s)),
    pow(z, range.from),
    lerch(z, s, offset, range),
  );
}

/** Σ z^k/(k + u)^s from k = 0, for a positive u that is whole or half an odd number. */
function lerch(z: Expr, s: Expr, offset: Expr, range: Range): Expr {
  const u = rationalValue(offset);
  if (!u || u.den > 2n || (u.isInteger && u.sign <= 0))
    throw new Unsupported("it is no known series");

  const steps = u.ceil() - 1n;
  const least = u.isInteger ? ONE : HALF;
  const term = mul(pow(z, range.index), pow(add(range.index, least), neg(s)));
  const head =
    steps < 0n ? neg(addAll(range.values(term, steps, 0n))) : addAll(range.values(term, 0n, steps));
  const whole = u.isInteger ? div(polylog(s, z), z) : mul(pow(TWO, s), overOdd(s, z));
  return mul(pow(z, num(-steps)), sub(whole, head));
}

function polylog(s: Expr, z: Expr): Expr {
  if (isOne(z)) return apply("zeta", s);
  if (same(z, MINUS_ONE)) return mul(sub(pow(TWO, sub(ONE, s)), ONE), apply("zeta", s));
  return withKnownValues(apply("polylog", s, z));
}

/** Σ z^k/(2k + 1)^s. It is even in the root of z, so either root will do. */
function overOdd(s: Expr, z: Expr): Expr {
  if (isOne(z)) return mul(sub(ONE, pow(TWO, neg(s))), apply("zeta", s));
  if (same(z, MINUS_ONE)) throw new Unsupported("Dirichlet's beta function has no name here");
  const { root, isNegative } = signedRoot(z);
  if (integerValue(s) === 1n) return div(apply(isNegative ? "arctan" : "arctanh", root), root);
  const w = isNegative ? mul(I, root) : root;
  return div(sub(polylog(s, w), polylog(s, neg(w))), scale(2, w));
}
