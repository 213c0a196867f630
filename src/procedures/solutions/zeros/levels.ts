// The roots of a polynomial whose coefficients are constants or parameters.

import { Unsupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { add, div, mul, mulAll, neg, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { isZero } from "../../../expr/inspect.ts";
import { gcdInt } from "../../../expr/integers.ts";
import { relate } from "../../../expr/logic.ts";
import { polynomialOf } from "../../../expr/shapes.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, num, sym, ZERO } from "../../../expr/tree.ts";
import type { Ring } from "../../../kernel/index.ts";
import {
  encloseReal,
  expand,
  factorExpression,
  isFormallyZero,
  Poly,
  realRoots,
} from "../../../kernel/index.ts";
import { rootsOfPower } from "../../roots/index.ts";
import { Point } from "../point.ts";
import type { Coefficients } from "./coefficients.ts";
import { rationalNorm } from "./norm.ts";
import { shortestRoot } from "./root-forms.ts";
import { type Candidates, FLAT, type Scope } from "./search.ts";

/** The real roots of Σ polys[k]·t^k, whose coefficients are free of the unknown. */
export function levelsOf(polys: readonly Poly[], ring: Ring, scope: Scope): Candidates {
  const pointsOf = (poly: Poly) =>
    realRoots(poly).map((root) => Point.algebraic(root, scope.variable));
  if (polys.every((poly) => poly.isConstant)) {
    const poly = Poly.fromCoefficients(polys, 0);
    return poly.isZero ? [FLAT] : pointsOf(poly);
  }

  const terms = withoutLeadingZeros(
    polys.map((poly) => ring.toExpr(poly)),
    scope.coefficients,
  );
  if (terms.length === 0) return [FLAT];
  const roots = rootsByFormula(terms, scope.coefficients);
  if (roots) return roots.map((root) => Point.exact(shortestRoot(root)));

  if (!terms.every(isConstant)) throw new Unsupported("no formula gives the roots");
  const whole = polynomialOf(terms, sym("t"));
  return pointsOf(rationalNorm(whole, "t")).filter(
    (point) => encloseReal(whole, new Map([["t", point.ball(128)]]), 128).ball.hasZero,
  );
}

export function withoutLeadingZeros(terms: readonly Expr[], coefficients: Coefficients): Expr[] {
  // Where c is zero, c·t + 1 has no root and its formula no value, so nothing need be assumed.
  const [first, slope] = terms;
  const isHarmless =
    terms.length === 2 && first?.kind === "number" && !isZero(first) && slope && !isConstant(slope);
  if (isHarmless && !isFormallyZero(slope)) return [...terms];
  return terms.slice(0, terms.findLastIndex((term) => !coefficients.isZero(term)) + 1);
}

/** For a polynomial of degree 1 or 2 in some power of the unknown, with no leading zero. */
export function rootsByFormula(
  terms: readonly Expr[],
  coefficients: Coefficients,
): Expr[] | undefined {
  if (terms.length === 1) return [];
  if (isZero(at(terms, 0))) return rootsByFormula(terms.slice(1), coefficients)?.concat(ZERO);
  if (terms.length === 2) return [neg(div(at(terms, 0), at(terms, 1)))];

  const powers = terms.flatMap((term, power) => (isZero(term) ? [] : BigInt(power)));
  const index = Number(powers.reduce(gcdInt));
  if (index === 1) return terms.length === 3 ? quadraticRoots(terms, coefficients) : undefined;
  return rootsByFormula(
    terms.filter((_, power) => power % index === 0),
    coefficients,
  )?.flatMap((power) => rootsOfIndex(shortestRoot(power), index, coefficients));
}

function quadraticRoots(terms: readonly Expr[], coefficients: Coefficients): Expr[] {
  const [c, b, a] = terms as [Expr, Expr, Expr];
  const discriminant = expand(sub(pow(b, 2), scale(4, mul(a, c))));
  return rootsOfIndex(discriminant, 2, coefficients).map((root) =>
    div(add(neg(b), root), scale(2, a)),
  );
}

/** Every t with t^index = power. */
function rootsOfIndex(power: Expr, index: number, coefficients: Coefficients): Expr[] {
  if (isConstant(power) && coefficients.isZero(power)) return [ZERO];
  const principal = index === 2 ? squareRoot(power, coefficients) : pow(power, num(1, index));
  const { values } = coefficients;
  const positive = values === "real" ? coefficients.decide(relate(power, ">=", ZERO)) : undefined;
  if (positive === false && index !== 3)
    return index % 2 === 0 ? [] : [neg(pow(neg(power), num(1, index)))];
  return positive && index % 2 === 1 ? [principal] : rootsOfPower(power, index, values, principal);
}

/** One of the two, with square factors taken out. */
function squareRoot(square: Expr, coefficients: Coefficients): Expr {
  if (isConstant(square)) return sqrt(square);
  const { result, factors } = factorExpression(square);
  const outside = mulAll(factors.map(({ factor, power }) => pow(factor, num(power / 2n))));
  const inside = shortestRoot(div(result, pow(outside, 2)));

  // Over the reals s·sqrt(r) has no value where r is negative, and yet s²·r is a square if s is zero.
  const mayLoseZero =
    coefficients.values === "real" && !coefficients.decide(relate(inside, ">=", ZERO));
  return mayLoseZero && coefficients.isZero(outside) ? ZERO : mul(outside, sqrt(inside));
}
