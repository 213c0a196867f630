// Greatest common divisors. Images modulo a prime bound the degrees of the gcd, so a common divisor
// that reaches those bounds is the greatest, whoever proposed it. Subresultants, which always
// succeed but can be slow, come last.
import { at } from "../../base/lists.ts";
import { gcdInt } from "../../expr/integers.ts";
import { commonDivisors } from "../../proposers/gcd.ts";
import { gcdDegreeBound } from "./images.ts";
import { gcdOfMonomials } from "./monomial.ts";
import { Poly } from "./poly.ts";
import { subresultants } from "./remainders.ts";

/** With a positive leading coefficient, and including the gcd of the integer contents. */
export function gcd(a: Poly, b: Poly): Poly {
  if (a.isOne || b.isOne) return Poly.ONE;
  if (a.isZero || b.isZero) return a.add(b).abs();

  const [termA, termB] = [commonTerm(a), commonTerm(b)];
  const shared = Poly.term(
    gcdInt(termA.leadingCoefficient, termB.leadingCoefficient),
    gcdOfMonomials(termA.degrees, termB.degrees),
  );
  if (a.terms.length === 1 || b.terms.length === 1) return shared;
  return shared.mul(primitiveGcd(a.divideExactly(termA), b.divideExactly(termB)));
}

export function gcdAll(polys: readonly Poly[]): Poly {
  return polys.toSorted((a, b) => a.terms.length - b.terms.length).reduce(gcd, Poly.ZERO);
}

export function lcm(a: Poly, b: Poly): Poly {
  return a.isZero || b.isZero ? Poly.ZERO : a.mul(b.divideExactly(gcd(a, b))).abs();
}

/** The gcd of the coefficients of the powers of a variable. */
export function contentIn(poly: Poly, variable: number): Poly {
  return gcdAll(poly.coefficients(variable));
}

/** Divided by its content in a variable, and with a positive leading coefficient. */
export function primitiveIn(poly: Poly, variable: number): Poly {
  return poly.isZero ? poly : poly.divideExactly(contentIn(poly, variable)).abs();
}

/** The greatest term that divides a non-zero polynomial, with the sign of its first. */
export function commonTerm(poly: Poly): Poly {
  let { exponents } = at(poly.terms, -1);
  for (const term of poly.terms) {
    if (exponents.length === 0) break;
    exponents = gcdOfMonomials(exponents, term.exponents);
  }
  return Poly.term(poly.content() * BigInt(poly.sign), exponents);
}

/** For polynomials with no common term of their own. */
function primitiveGcd(a: Poly, b: Poly): Poly {
  if (a.equals(b)) return a;
  const shared = a.variables.filter((variable) => b.has(variable));
  const bounds = new Map(shared.map((variable) => [variable, gcdDegreeBound(a, b, variable)]));
  if ([...bounds.values()].every((bound) => bound === 0)) return Poly.ONE;

  const meetsBounds = (poly: Poly): boolean =>
    [...bounds].every(([variable, bound]) => poly.degree(variable) === bound);
  if (meetsBounds(b) && a.divide(b)) return b;
  if (meetsBounds(a) && b.divide(a)) return a;

  const absent = [...a.variables, ...b.variables].find((variable) => !bounds.get(variable));
  if (absent !== undefined) return gcdAll([...a.coefficients(absent), ...b.coefficients(absent)]);

  for (const guess of commonDivisors(a, b, { gcd, primitiveIn })) {
    const restA = guess.isConstant ? undefined : a.divide(guess);
    const restB = restA && b.divide(guess);
    if (restA && restB)
      return meetsBounds(guess) ? guess.abs() : guess.abs().mul(gcd(restA, restB));
  }
  const variable = at(shared, 0);
  const multiple = subresultants(a, b, variable).last;
  return gcd(contentIn(a, variable), contentIn(b, variable)).mul(primitiveIn(multiple, variable));
}
