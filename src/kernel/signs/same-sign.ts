// Ways to the sign of a polynomial in atoms that go through the signs of simpler things.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { exp, mul, pow, sub } from "../../expr/arithmetic.ts";
import { isCall, isExp, isRadical, same } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, HALF, num } from "../../expr/tree.ts";
import type { Poly } from "../poly/poly.ts";
import type { Ring } from "../poly/ring.ts";
import {
  ANY_SIGN,
  NEGATIVE,
  NON_POSITIVE,
  POSITIVE,
  type SignSet,
  VANISHING,
  within,
} from "./sign-set.ts";
import type { SignsOf } from "./structure.ts";

/** For a primitive `a·f(u) − b` with f increasing: `u − f⁻¹(b/a)`, which has the same sign. */
export function throughInverse(poly: Poly, ring: Ring): Expr | undefined {
  if (poly.variables.length !== 1 || poly.totalDegree !== 1) return undefined;
  const variable = at(poly.variables, 0);
  const atom = ring.atom(variable);
  const level = Rational.of(
    -poly.coefficient(variable, 0).leadingCoefficient,
    poly.leadingCoefficient,
  );
  if (level.abs().num > 10n ** 30n || level.den > 10n ** 30n) return undefined;

  if (isCall(atom, "ln")) return sub(atom.args[0], exp(num(level)));
  if (isCall(atom, "cbrt")) return sub(atom.args[0], num(level.pow(3)));
  if (isCall(atom, "sinh")) return sub(atom.args[0], apply("arcsinh", num(level)));
  if (isExp(atom) && level.sign > 0) return sub(atom.args[1], ln(num(level)));
  if (!isRadical(atom) || level.sign < 0 || atom.args[1].value.num !== 1n) return undefined;
  if (atom.args[1].value.den > 100n) return undefined;
  return ifSupported(() => sub(atom.args[0], num(level.pow(atom.args[1].value.den))));
}

/** A + B·r, for a square root or an absolute value r, has the sign of its larger term. */
export function byConjugate(poly: Poly, ring: Ring, signsOf: SignsOf): SignSet {
  const isRoot = (atom: Expr): boolean =>
    isCall(atom, "abs") || (isRadical(atom) && same(atom.args[1], HALF));
  const variable = poly.variables.findLast((k) => poly.degree(k) === 1 && isRoot(ring.atom(k)));
  if (variable === undefined) return ANY_SIGN;

  const root = ring.atom(variable);
  const [a, b] = [0, 1].map((power) => ring.toExpr(poly.coefficient(variable, power))) as [
    Expr,
    Expr,
  ];
  const square = pow(isCall(root, "abs") ? root.args[0] : root, 2);
  const excess = signsOf(sub(pow(a, 2), mul(pow(b, 2), square)));

  const ifLarger = excess & POSITIVE ? signsOf(a) & ~VANISHING : 0;
  const ifSmaller = excess & NEGATIVE ? signsOf(b) & ~VANISHING : 0;
  const ifEqual = excess & VANISHING ? VANISHING | (signsOf(a) & signsOf(b)) : 0;
  return ifLarger | ifSmaller | ifEqual;
}

/** a·x² + b·x + c has the sign of a where b² − 4ac is negative. */
export function byDiscriminant(poly: Poly, ring: Ring, signsOf: SignsOf): SignSet {
  const variable = poly.variables.find((k) => poly.degree(k) === 2);
  if (variable === undefined || poly.variables.length < 2) return ANY_SIGN;

  const [c, b, a] = poly.coefficients(variable) as [Poly, Poly, Poly];
  const leading = signsOf(ring.toExpr(a));
  if (leading !== POSITIVE && leading !== NEGATIVE) return ANY_SIGN;
  const discriminant = signsOf(ring.toExpr(b.pow(2).sub(a.mul(c).scale(4n))));
  return within(discriminant, NON_POSITIVE) ? leading | (discriminant & VANISHING) : ANY_SIGN;
}
