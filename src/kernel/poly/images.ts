// What the images of polynomials modulo a prime, in one variable, prove about the polynomials.
import { at } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { exponentOf } from "./monomial.ts";
import type { Poly } from "./poly.ts";
import { LARGE_PRIME, PrimeField, type Residues, withoutTopZeros } from "./prime-field.ts";

const FIELD = new PrimeField(LARGE_PRIME);

/** The image in one variable, with the others at the point. */
function imageOf(
  poly: Poly,
  variable: number,
  point: readonly number[],
  field: PrimeField,
): Residues {
  const image = new Array<number>(poly.degree(variable) + 1).fill(0);
  for (const { coefficient, exponents } of poly.terms) {
    let value = field.residue(coefficient);
    for (let k = 0; k < exponents.length; k++) {
      const exponent = exponents[k] as number;
      if (k === variable || exponent === 0) continue;
      value = field.reduce(value * field.power(at(point, k), exponent));
    }
    const power = exponentOf(exponents, variable);
    image[power] = field.reduce(at(image, power) + value);
  }
  return withoutTopZeros(image);
}

/**
 * An upper bound, nearly always exact, on the degree of gcd(a, b) in a variable. Where a keeps its
 * degree so does the gcd, whose image then divides the gcd of the images.
 */
export function gcdDegreeBound(a: Poly, b: Poly, variable: number): number {
  const random = seededRandom(variable + 1);
  const point = Array.from({ length: Math.max(a.degrees.length, b.degrees.length) }, () =>
    Math.floor(random() * FIELD.prime),
  );
  const image = imageOf(a, variable, point, FIELD);
  const trivial = Math.min(a.degree(variable), b.degree(variable));
  if (image.length <= a.degree(variable)) return trivial;
  return Math.min(trivial, FIELD.gcd(image, imageOf(b, variable, point, FIELD)).length - 1);
}
