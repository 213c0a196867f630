// The signs that a real quantity may have, as a set of three bits.
import { SIGNS_OF } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import type { RelationOp } from "../../expr/tree.ts";

export type SignSet = number;

export const IMPOSSIBLE = 0;
export const NEGATIVE = 1;
export const VANISHING = 2;
export const POSITIVE = 4;
export const NON_POSITIVE = NEGATIVE | VANISHING;
export const NON_NEGATIVE = POSITIVE | VANISHING;
export const NON_ZERO = NEGATIVE | POSITIVE;
export const ANY_SIGN = NON_ZERO | VANISHING;

export function signSetOf(...signs: readonly Sign[]): SignSet {
  return signs.reduce<SignSet>((set, sign) => set | (1 << (sign + 1)), IMPOSSIBLE);
}

/** The signs of `left - right` that the relation allows. */
export function allowedBy(op: RelationOp): SignSet {
  return signSetOf(...SIGNS_OF[op]);
}

export function within(signs: SignSet, allowed: SignSet): boolean {
  return (signs & ~allowed) === 0;
}

/** Holds one sign at the most. */
export function isSettled(signs: SignSet): boolean {
  return (signs & (signs - 1)) === 0;
}

export function negated(signs: SignSet): SignSet {
  return (signs & VANISHING) | ((signs & NEGATIVE) << 2) | ((signs & POSITIVE) >> 2);
}

export function productSigns(a: SignSet, b: SignSet): SignSet {
  const ifPositive = a & POSITIVE ? b : IMPOSSIBLE;
  const ifNegative = a & NEGATIVE ? negated(b) : IMPOSSIBLE;
  return ifPositive | ifNegative | (a & VANISHING && b ? VANISHING : IMPOSSIBLE);
}

export function sumSigns(a: SignSet, b: SignSet): SignSet {
  if (a === IMPOSSIBLE || b === IMPOSSIBLE) return IMPOSSIBLE;
  const mayCancel = ((a | b) & NON_ZERO) === NON_ZERO;
  return mayCancel ? ANY_SIGN : ((a | b) & NON_ZERO) | (a & b & VANISHING);
}

/** The signs of |u|. */
export function magnitudeSigns(signs: SignSet): SignSet {
  return (signs & VANISHING) | (signs & NON_ZERO ? POSITIVE : IMPOSSIBLE);
}

/** The signs of u^n for a whole n other than 0, where it has a value. */
export function powerSigns(signs: SignSet, exponent: bigint | number): SignSet {
  const defined = exponent < 0 ? signs & NON_ZERO : signs;
  return BigInt(exponent) % 2n === 0n ? magnitudeSigns(defined) : defined;
}
