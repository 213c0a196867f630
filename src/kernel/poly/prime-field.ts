import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";

/** Coefficients from the constant up, each in [0, p), with no zeros at the end. */
export type Residues = readonly number[];

/** Polynomials in one variable modulo a prime below 2^26, where doubles multiply exactly. */
export class PrimeField {
  readonly prime: number;

  constructor(prime: number) {
    this.prime = prime;
  }

  residue(value: bigint): number {
    const remainder = Number(value % BigInt(this.prime));
    return remainder < 0 ? remainder + this.prime : remainder;
  }

  image(coefficients: readonly bigint[]): Residues {
    return withoutTopZeros(coefficients.map((coefficient) => this.residue(coefficient)));
  }

  /** For −2^52 ≤ value < 2^53; several times faster than `%` on doubles. */
  reduce(value: number): number {
    const remainder = value - Math.floor(value / this.prime) * this.prime;
    return remainder < 0 ? remainder + this.prime : remainder;
  }

  power(base: number, exponent: number): number {
    let [result, square] = [1, base];
    for (let rest = exponent; rest > 0; rest >>>= 1) {
      if (rest & 1) result = this.reduce(result * square);
      square = this.reduce(square * square);
    }
    return result;
  }

  inverse(value: number): number {
    return this.power(value, this.prime - 2);
  }

  scale(a: Residues, factor: number): Residues {
    return a.map((coefficient) => this.reduce(coefficient * factor));
  }

  monic(a: Residues): Residues {
    return a.length === 0 ? a : this.scale(a, this.inverse(at(a, -1)));
  }

  sub(a: Residues, b: Residues): Residues {
    const difference = Array.from({ length: Math.max(a.length, b.length) }, (_, k) =>
      this.reduce((a[k] ?? 0) + this.prime - (b[k] ?? 0)),
    );
    return withoutTopZeros(difference);
  }

  mul(a: Residues, b: Residues): Residues {
    if (a.length === 0 || b.length === 0) return [];
    const product = new Array<number>(a.length + b.length - 1).fill(0);
    for (let i = 0; i < a.length; i++) this.addMultiple(product, b, a[i] as number, i);
    return product;
  }

  /** Adds factor·x^shift·a to the target, in place. */
  addMultiple(target: number[], a: Residues, factor: number, shift = 0): void {
    if (factor === 0) return;
    if (a.length > 1000) checkDeadline();
    for (let k = 0; k < a.length; k++) {
      target[shift + k] = this.reduce((target[shift + k] as number) + factor * (a[k] as number));
    }
  }

  divide(a: Residues, b: Residues): { quotient: Residues; remainder: Residues } {
    const rest = a.slice();
    const inverse = at(b, -1) === 1 ? 1 : this.inverse(at(b, -1));
    const quotient: number[] = [];
    while (rest.length >= b.length) {
      const digit = this.reduce(at(rest, -1) * inverse);
      if (digit !== 0) this.addMultiple(rest, b, this.prime - digit, rest.length - b.length);
      quotient.push(digit);
      rest.pop();
    }
    return { quotient: quotient.reverse(), remainder: withoutTopZeros(rest) };
  }

  /** Monic. */
  gcd(first: Residues, second: Residues): Residues {
    let [a, b] = [first, second];
    while (b.length > 0) [a, b] = [b, this.divide(a, b).remainder];
    return this.monic(a);
  }
}

/** The fields of the primes met in steps of ±2 from an odd start. */
export function* primeFields(start: number, step: 2 | -2): Generator<PrimeField, never> {
  for (let candidate = start; ; candidate += step) {
    checkDeadline();
    let divisor = 3;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor += 2;
    if (divisor * divisor > candidate) yield new PrimeField(candidate);
  }
}

/** The largest prime below 2^26. */
export const LARGE_PRIME = 67_108_859;

export function withoutTopZeros<Value extends number | bigint>(coefficients: Value[]): Value[] {
  while (coefficients.length > 0 && !coefficients[coefficients.length - 1]) coefficients.pop();
  return coefficients;
}
