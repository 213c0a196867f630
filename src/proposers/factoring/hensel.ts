// Quadratic Hensel lifting of a factorization modulo p to one modulo a power of p.
import { at } from "../../base/lists.ts";
import { inverseMod, modInt } from "../../expr/integers.ts";
import { addMultiple, type Dense, multiplyDense } from "../../kernel/poly/dense.ts";
import { type PrimeField, type Residues, withoutTopZeros } from "../../kernel/poly/prime-field.ts";

/** Polynomials in one variable modulo an integer of any size. */
export class Modulus {
  readonly value: bigint;

  constructor(value: bigint) {
    this.value = value;
  }

  reduce(a: Dense): Dense {
    return withoutTopZeros(a.map((coefficient) => modInt(coefficient, this.value)));
  }

  mul(a: Dense, b: Dense): Dense {
    return this.reduce(multiplyDense(a, b));
  }

  /** a + sign·b. */
  add(a: Dense, b: Dense, sign = 1n): Dense {
    const sum = Array.from({ length: Math.max(a.length, b.length) }, (_, k) => a[k] ?? 0n);
    addMultiple(sum, b, sign);
    return this.reduce(sum);
  }

  divide(a: Dense, monic: Dense): { quotient: Dense; remainder: Dense } {
    const rest = a.slice();
    const quotient: bigint[] = [];
    while (rest.length >= monic.length) {
      quotient.push(modInt(at(rest, -1), this.value));
      addMultiple(rest, monic, -at(quotient, -1), rest.length - monic.length);
      rest.pop();
    }
    return { quotient: quotient.reverse(), remainder: this.reduce(rest) };
  }
}

/** Monic factors of the polynomial modulo p^exponent, from coprime monic ones modulo p. */
export function liftFactors(
  poly: Dense,
  factors: readonly Residues[],
  field: PrimeField,
  exponent: number,
): Dense[] {
  const moduli: Modulus[] = [];
  for (let k = exponent; k > 1; k = Math.ceil(k / 2)) {
    moduli.unshift(new Modulus(BigInt(field.prime) ** BigInt(k)));
  }

  const split = (product: Dense, parts: readonly Residues[]): Dense[] => {
    if (parts.length === 1) return [product];
    const [left, right] = [parts.slice(0, parts.length >> 1), parts.slice(parts.length >> 1)];
    const join = (some: readonly Residues[]): Residues => some.reduce((a, b) => field.mul(a, b));
    const [g, h] = liftPair(product, join(left), join(right), field, moduli);
    return [...split(g, left), ...split(h, right)];
  };
  const last = new Modulus(BigInt(field.prime) ** BigInt(exponent));
  return split(last.mul(poly, [inverseMod(at(poly, -1), last.value) as bigint]), factors);
}

/** Newton's method on g, with an inverse of its cofactor that is itself kept up by Newton's method. */
function liftPair(
  product: Dense,
  first: Residues,
  second: Residues,
  field: PrimeField,
  moduli: readonly Modulus[],
): [Dense, Dense] {
  let g: Dense = first.map(BigInt);
  let h: Dense = second.map(BigInt);
  let inverse: Dense = inverseModulo(second, first, field).map(BigInt);
  for (const modulus of moduli) {
    const times = (a: Dense, b: Dense): Dense => modulus.divide(multiplyDense(a, b), g).remainder;
    g = modulus.add(g, times(inverse, modulus.divide(product, g).remainder));
    h = modulus.divide(product, g).quotient;
    if (modulus !== moduli.at(-1))
      inverse = times(inverse, modulus.add([2n], times(inverse, h), -1n));
  }
  return [g, h];
}

/** For coprime a and m. */
function inverseModulo(a: Residues, m: Residues, field: PrimeField): Residues {
  let [rest, nextRest] = [m, a];
  let [cofactor, nextCofactor]: [Residues, Residues] = [[], [1]];
  while (nextRest.length > 1) {
    const { quotient, remainder } = field.divide(rest, nextRest);
    [rest, nextRest] = [nextRest, remainder];
    [cofactor, nextCofactor] = [
      nextCofactor,
      field.sub(cofactor, field.mul(quotient, nextCofactor)),
    ];
  }
  return field.scale(nextCofactor, field.inverse(at(nextRest, 0)));
}
