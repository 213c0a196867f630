// Real roots by Descartes's rule of signs and bisection (Collins and Akritas), and their
// refinement, for polynomials with no repeated and no rational root.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { bitLength } from "../../expr/integers.ts";
import { type Dense, scaledValue } from "../poly/dense.ts";

/** The interval from low/2^bits to high/2^bits, with bits ≥ 0. */
export interface Bracket {
  readonly low: bigint;
  readonly high: bigint;
  readonly bits: number;
}

/** Every root is below 2 to this power, which is not negative, in size (Fujiwara). */
function rootBoundBits(poly: Dense): number {
  const leadingBits = bitLength(at(poly, -1));
  return poly.slice(0, -1).reduce((most, coefficient, k) => {
    const bits = Math.ceil((bitLength(coefficient) - leadingBits + 1) / (poly.length - 1 - k));
    return Math.max(most, bits + 1);
  }, 0);
}

/** One bracket for each real root, from left to right. */
export function isolate(poly: Dense): Bracket[] {
  const mirrored = poly.map((coefficient, k) => (k % 2 === 0 ? coefficient : -coefficient));
  const negative = isolatePositive(mirrored).map(({ low, high, bits }) => ({
    low: -high,
    high: -low,
    bits,
  }));
  return [...negative.reverse(), ...isolatePositive(poly)];
}

function isolatePositive(poly: Dense): Bracket[] {
  const reach = BigInt(rootBoundBits(poly));
  const changes = signChanges(poly);
  offRoot(at(poly, 0));
  if (changes < 2) return changes === 0 ? [] : [{ low: 0n, high: 1n << reach, bits: 0 }];

  // Each piece has the roots of one part of the line, mapped onto (0, 1).
  const brackets: Bracket[] = [];
  const pending = [{ piece: poly.map((c, k) => c << (reach * BigInt(k))), index: 0n, bits: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { piece, index, bits } = next;
    offRoot(at(piece, 0));
    const most = signChanges(shiftByOne(piece.toReversed()));
    if (most === 1) brackets.push({ low: index << reach, high: (index + 1n) << reach, bits });
    if (most < 2) continue;
    const left = piece.map((coefficient, k) => coefficient << BigInt(piece.length - 1 - k));
    pending.push(
      { piece: shiftByOne(left), index: 2n * index + 1n, bits: bits + 1 },
      { piece: left, index: 2n * index, bits: bits + 1 },
    );
  }
  return brackets;
}

/** The value at the end of a bracket. A root there would be in no bracket. */
export function offRoot(value: bigint): bigint {
  if (value === 0n) throw new RangeError("a polynomial taken for irreducible has a rational root");
  return value;
}

function signChanges(poly: Dense): number {
  const signs = poly.filter((coefficient) => coefficient !== 0n).map((value) => value > 0n);
  return signs.filter((sign, k) => k > 0 && sign !== signs[k - 1]).length;
}

/** p(x + 1). */
function shiftByOne(poly: Dense): bigint[] {
  const shifted = poly.slice();
  for (let i = 0; i < poly.length - 1; i++) {
    if (i % 32 === 0) checkDeadline();
    for (let k = poly.length - 2; k >= i; k--) {
      shifted[k] = (shifted[k] as bigint) + (shifted[k + 1] as bigint);
    }
  }
  return shifted;
}

/** The bracket is at most 2 to minus this wide. */
export function accuracyOf({ low, high, bits }: Bracket): number {
  return bits - bitLength(high - low - 1n);
}

/**
 * Abbott's quadratic refinement to a width of 2^-accuracy: the secant picks one of 2^leap equal
 * parts, and a change of sign confirms it. The leap doubles on success and halves on failure.
 */
export function narrow(poly: Dense, start: Bracket, accuracy: number): Bracket {
  let [bracket, leap] = [start, 2];
  while (accuracyOf(bracket) < accuracy) {
    checkDeadline();
    leap = Math.min(leap, accuracy - accuracyOf(bracket));
    const bits = bracket.bits + leap;
    const [parts, width] = [1n << BigInt(leap), bracket.high - bracket.low];
    const valueAt = (point: bigint): bigint =>
      offRoot(scaledValue(poly, point, 1n << BigInt(bits)));

    let [low, high] = [bracket.low * parts, bracket.high * parts];
    const first = valueAt(low);
    const part = leap === 1 ? 0n : (parts * first) / (first - valueAt(high));
    for (const point of [low + part * width, low + (part + 1n) * width]) {
      if (point <= low || point >= high) continue;
      if (valueAt(point) > 0n === first > 0n) low = point;
      else high = point;
    }
    leap = high - low === width ? 2 * leap : leap >> 1;
    bracket = { low, high, bits };
  }
  return bracket;
}

/** The sign that a polynomial is seen to keep on the whole bracket; 0 where none is seen. */
export function signThroughout(poly: Dense, { low, high, bits }: Bracket): -1 | 0 | 1 {
  let [least, most] = [0n, 0n];
  for (const [k, coefficient] of poly.toReversed().entries()) {
    if (k % 32 === 0) checkDeadline();
    const products = [least * low, least * high, most * low, most * high];
    products.sort((a, b) => (a < b ? -1 : 1));
    const scaled = coefficient << BigInt(k * bits);
    [least, most] = [at(products, 0) + scaled, at(products, 3) + scaled];
  }
  if (least > 0n) return 1;
  return most < 0n ? -1 : 0;
}
