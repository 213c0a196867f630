// What the images of polynomials modulo a prime, in one variable, prove about the polynomials.
import { at } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { gcdInt } from "../../expr/integers.ts";
import { symmetricMod, toDense } from "./dense.ts";
import { exponentOf } from "./monomial.ts";
import { Poly } from "./poly.ts";
import {
  LARGE_PRIME,
  PrimeField,
  primeFields,
  type Residues,
  withoutTopZeros,
} from "./prime-field.ts";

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

/**
 * Brown's gcd of primitive polynomials in one variable: images of least degree are joined by the
 * Chinese remainder theorem until they settle on a common divisor, which is then the greatest.
 */
export function modularGcd(a: Poly, b: Poly, variable: number): Poly {
  const leading = gcdInt(a.leadingCoefficient, b.leadingCoefficient);
  const fields = primeFields(LARGE_PRIME, -2);
  let joined: bigint[] = [];
  let modulus = 1n;
  for (;;) {
    const field = fields.next().value;
    if (field.residue(leading) === 0) continue;
    const monic = field.gcd(field.image(toDense(a)), field.image(toDense(b)));
    if (joined.length === 0 || monic.length < joined.length) {
      [joined, modulus] = [monic.map(() => 0n), 1n];
    }
    if (monic.length > joined.length) continue;

    const change = field.sub(field.scale(monic, field.residue(leading)), field.image(joined));
    const digits = field.scale(change, field.inverse(field.residue(modulus)));
    const next = modulus * BigInt(field.prime);
    joined = joined.map((value, k) => symmetricMod(value + modulus * BigInt(digits[k] ?? 0), next));
    modulus = next;
    if (change.length > 0) continue;

    const candidate = Poly.fromCoefficients(joined, variable).primitive();
    if (a.divide(candidate) && b.divide(candidate)) return candidate;
  }
}
