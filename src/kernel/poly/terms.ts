// Sums and products of term lists, which are in falling order and hold no zero coefficient.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import {
  compareMonomials,
  exponentOf,
  type Monomial,
  multiplyMonomials,
  trimmed,
} from "./monomial.ts";

export interface Term {
  readonly coefficient: bigint;
  readonly exponents: Monomial;
}

export type Terms = readonly Term[];

/** Below this many products of terms, packing costs more than it saves. */
const FEW_PRODUCTS = 48;
const MANY_TERMS = 256;

export function addTerms(a: Terms, b: Terms, compare = compareMonomials): Terms {
  const sum: Term[] = [];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    const left = a[i] as Term;
    const right = b[j] as Term;
    const order = compare(left.exponents, right.exponents);
    if (order >= 0) i++;
    if (order <= 0) j++;
    if (order !== 0) {
      sum.push(order > 0 ? left : right);
      continue;
    }
    const coefficient = left.coefficient + right.coefficient;
    if (coefficient !== 0n) sum.push({ coefficient, exponents: left.exponents });
  }
  while (i < a.length) sum.push(a[i++] as Term);
  while (j < b.length) sum.push(b[j++] as Term);
  return sum;
}

/** Adds by halves, so that no term is copied more than a logarithmic number of times. */
export function sumTerms(from: number, to: number, summand: (index: number) => Terms): Terms {
  if (to - from < 2) return to === from ? [] : summand(from);
  if (to - from > 8) checkDeadline();
  const middle = (from + to) >> 1;
  return addTerms(sumTerms(from, middle, summand), sumTerms(middle, to, summand));
}

export function timesTerm(terms: Terms, factor: Term): Terms {
  return terms.map(({ coefficient, exponents }) => ({
    coefficient: coefficient * factor.coefficient,
    exponents: multiplyMonomials(exponents, factor.exponents),
  }));
}

/** The highest exponent of each variable. */
export function degreesOf(terms: Terms): Monomial {
  const degrees: number[] = [];
  for (const { exponents } of terms) {
    for (let k = 0; k < exponents.length; k++) {
      degrees[k] = Math.max(exponentOf(degrees, k), exponents[k] as number);
    }
  }
  return degrees;
}

export function multiplyTerms(a: Terms, b: Terms): Terms {
  if (a.length > b.length) return multiplyTerms(b, a);
  if (b.length > MANY_TERMS) checkDeadline();
  if (a.length > 2 && a.length * b.length > FEW_PRODUCTS) {
    const radices = multiplyMonomials(degreesOf(a), degreesOf(b)).map((degree) => degree + 1);
    const slots = radices.reduce((product, radix) => product * radix, 1);
    if (Number.isSafeInteger(slots)) return multiplyPacked(a, b, radices, slots);
  }
  return sumTerms(0, a.length, (index) => timesTerm(b, at(a, index)));
}

/** Writes each monomial as one number in mixed radix: multiplying is then adding, and order is kept. */
function multiplyPacked(a: Terms, b: Terms, radices: readonly number[], slots: number): Terms {
  const pack = ({ exponents }: Term): number =>
    radices.reduce((packed, radix, k) => packed * radix + exponentOf(exponents, k), 0);
  const columns = b.map(pack);

  const dense = slots <= Math.min(16 * a.length * b.length, 2 ** 24);
  const table = new Int32Array(dense ? slots : 0);
  const sparse = new Map<number, number>();
  const packed: number[] = [];
  const sums: bigint[] = [];
  for (const term of a) {
    if (b.length > 32) checkDeadline();
    const row = pack(term);
    for (let j = 0; j < b.length; j++) {
      const slot = row + (columns[j] as number);
      const product = term.coefficient * (b[j] as Term).coefficient;
      const place = dense ? table[slot] : sparse.get(slot);
      if (place) {
        sums[place - 1] = (sums[place - 1] as bigint) + product;
        continue;
      }
      packed.push(slot);
      if (dense) table[slot] = sums.push(product);
      else sparse.set(slot, sums.push(product));
    }
  }

  const terms: Term[] = [];
  for (const slot of Float64Array.from(packed).sort().reverse()) {
    const coefficient = at(sums, ((dense ? table[slot] : sparse.get(slot)) as number) - 1);
    if (coefficient !== 0n) terms.push({ coefficient, exponents: unpack(slot, radices) });
  }
  return terms;
}

function unpack(slot: number, radices: readonly number[]): Monomial {
  const exponents = radices.slice();
  let rest = slot;
  for (let k = radices.length - 1; k >= 0; k--) {
    const radix = radices[k] as number;
    const exponent = rest % radix;
    exponents[k] = exponent | 0;
    rest = (rest - exponent) / radix;
  }
  return trimmed(exponents);
}
