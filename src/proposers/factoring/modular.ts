// Cantor and Zassenhaus's factoring of a monic square-free polynomial modulo an odd prime.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { type PrimeField, type Residues, withoutTopZeros } from "../../kernel/poly/prime-field.ts";

/** The product of all the irreducible factors of one degree. */
export interface DegreeClass {
  readonly product: Residues;
  readonly degree: number;
}

const X: Residues = [0, 1];

/** x^(p^d) − x is the product of the irreducibles whose degree divides d. */
export function splitByDegree(poly: Residues, field: PrimeField): DegreeClass[] {
  const frobenius = frobeniusMap(poly, field);
  const classes: DegreeClass[] = [];
  let [rest, power] = [poly, X];
  for (let degree = 1; 2 * degree < rest.length; degree++) {
    checkDeadline();
    power = frobenius(power);
    const product = field.gcd(field.sub(power, X), rest);
    if (product.length === 1) continue;
    classes.push({ product, degree });
    rest = field.divide(rest, product).quotient;
  }
  if (rest.length > 1) classes.push({ product: rest, degree: rest.length - 1 });
  return classes;
}

/** Modulo each factor the norm of a random residue is a number, and half of the time a square. */
export function splitClass({ product, degree }: DegreeClass, field: PrimeField): Residues[] {
  if (product.length === degree + 1) return [product];
  const frobenius = frobeniusMap(product, field);
  const random = seededRandom(product.length);
  const times = (a: Residues, b: Residues): Residues =>
    field.divide(field.mul(a, b), product).remainder;

  let pieces = [product];
  while (pieces.length * degree < product.length - 1) {
    checkDeadline();
    let conjugate: Residues = withoutTopZeros(
      product.slice(1).map(() => Math.floor(random() * field.prime)),
    );
    let norm = conjugate;
    for (let k = 1; k < degree; k++) {
      conjugate = frobenius(conjugate);
      norm = times(norm, conjugate);
    }
    let character: Residues = [1];
    for (const bit of ((field.prime - 1) / 2).toString(2)) {
      character = times(times(character, character), bit === "1" ? norm : [1]);
    }
    pieces = pieces.flatMap((piece) => {
      const part = field.gcd(field.sub(character, [1]), piece);
      return [part, field.divide(piece, part).quotient].filter(({ length }) => length > 1);
    });
  }
  return pieces;
}

/** Raising to the p-th power is linear, so a table of the powers x^(kp) does it. */
function frobeniusMap(modulus: Residues, field: PrimeField): (a: Residues) => Residues {
  const step = field.divide([...new Array<number>(field.prime).fill(0), 1], modulus).remainder;
  const rows: Residues[] = [[1]];
  while (rows.length < modulus.length - 1) {
    rows.push(field.divide(field.mul(step, at(rows, -1)), modulus).remainder);
  }
  return (a) => {
    const image = new Array<number>(rows.length).fill(0);
    for (const [k, coefficient] of a.entries()) field.addMultiple(image, at(rows, k), coefficient);
    return withoutTopZeros(image);
  };
}
