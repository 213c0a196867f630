// Greatest common divisors. Cheap arguments settle most pairs; the rest go to evaluation at a
// large integer if they are small, else to modular images or Hensel lifting. Subresultants, which
// always succeed but can be slow, come last.
import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy } from "../../base/lists.ts";
import { bitLength, gcdInt } from "../../expr/integers.ts";
import { symmetricMod } from "./dense.ts";
import { gcdDegreeBound, modularGcd } from "./images.ts";
import { imageAt, liftFactor, samplePoints } from "./lifting.ts";
import { gcdOfMonomials } from "./monomial.ts";
import { Poly } from "./poly.ts";
import { subresultants } from "./remainders.ts";

/** The heuristic is not tried where its integers would have more bits than this. */
const HEURISTIC_BITS = 10_000;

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

  const couldBeGcd = (poly: Poly): boolean =>
    poly.variables.every((variable) => bounds.get(variable) === poly.degree(variable));
  if (couldBeGcd(b) && a.divide(b)) return b;
  if (couldBeGcd(a) && b.divide(a)) return a;

  const absent = [...a.variables, ...b.variables].find((variable) => !bounds.get(variable));
  if (absent !== undefined) return gcdAll([...a.coefficients(absent), ...b.coefficients(absent)]);

  const guessed = heuristicGcd(a, b);
  if (guessed) return guessed;
  if (shared.length === 1) return modularGcd(a, b, at(shared, 0));

  const variable = minBy(shared, (v) => a.coefficient(v).terms.length) as number;
  const [ownA, ownB] = [contentIn(a, variable), contentIn(b, variable)];
  const [restA, restB] = [a.divideExactly(ownA), b.divideExactly(ownB)];
  const multiple =
    liftedGcd(restA, restB, variable) ?? at(subresultants(restA, restB, variable).sequence, -1);
  return gcd(ownA, ownB).mul(primitiveIn(multiple, variable));
}

/**
 * Char, Geddes and Gonnet: put a large integer for a variable, take the gcd there, and read its
 * digits as coefficients. If the integer exceeds twice the smaller height plus 1, a primitive
 * result that divides both polynomials is their gcd.
 */
function heuristicGcd(first: Poly, second: Poly): Poly | undefined {
  if (first.terms.length < 2 || second.terms.length < 2) return gcd(first, second);
  const [a, b] = [first.primitive(), second.primitive()];
  const variables = [...new Set([...a.variables, ...b.variables])];
  const variable = at(variables, 0);

  let base = 2n * (a.height < b.height ? a : b).height + 29n;
  const growth = variables.reduce((all, v) => all * Math.max(a.degree(v), b.degree(v)), 1);
  if (bitLength(base) * growth > HEURISTIC_BITS) return undefined;

  for (let tries = 0; tries < 4; tries++, base = (base * 73_794n) / 271n) {
    const image = heuristicGcd(a.substitute(variable, base), b.substitute(variable, base));
    if (!image) return undefined;
    const candidate = fromDigits(image, base, variable).primitive();
    if (a.divide(candidate) && b.divide(candidate)) {
      return candidate.scale(gcdInt(first.content(), second.content()));
    }
  }
  return undefined;
}

function fromDigits(image: Poly, base: bigint, variable: number): Poly {
  const digits: Poly[] = [];
  for (let rest = image; !rest.isZero; ) {
    checkDeadline();
    digits.push(rest.mapCoefficients((value) => symmetricMod(value, base)));
    rest = rest.sub(at(digits, -1)).mapCoefficients((value) => value / base);
  }
  return Poly.fromCoefficients(digits, variable);
}

/**
 * Moses and Yun, for polynomials primitive in the variable: the gcd of images is lifted to a factor
 * of a + k·b. A common divisor that has the degree of that gcd is the greatest.
 */
function liftedGcd(a: Poly, b: Poly, variable: number): Poly | undefined {
  const others = [...new Set([...a.variables, ...b.variables])].filter((v) => v !== variable);
  const points = samplePoints(others);
  for (let tries = 0; tries < 16; tries++) {
    const point = points.next().value;
    const image = imageAt(a, point);
    if (image.degree(variable) < a.degree(variable)) continue;
    const seed = gcd(image, imageAt(b, point)).primitive();
    if (seed.degree(variable) !== gcdDegreeBound(a, b, variable)) continue;

    const lifted = liftFactor(a.add(b.scale(BigInt(tries >> 1))), variable, point, seed);
    const candidate = lifted && primitiveIn(lifted, variable);
    if (candidate && a.divide(candidate) && b.divide(candidate)) return candidate;
  }
  return undefined;
}
