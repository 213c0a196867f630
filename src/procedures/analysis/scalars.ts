// The numbers that Taylor coefficients are kept in: balls where digits matter, and pairs of doubles
// where a bound will do. In both, an infinite operand makes the result indeterminate, even beside 0,
// so that a finite coefficient shows that every derivative on the way to it exists.
import { Ball } from "../../kernel/index.ts";

export interface Scalars<T> {
  readonly zero: T;
  readonly unknown: T;
  fromBall(ball: Ball): T;
  fromInteger(n: number): T;
  toBall(value: T): Ball;
  isFinite(value: T): boolean;
  add(a: T, b: T): T;
  mul(a: T, b: T): T;
  /** By a positive integer. */
  over(a: T, n: number): T;
}

export function ballScalars(bits: number): Scalars<Ball> {
  return {
    zero: Ball.ZERO,
    unknown: Ball.ALL,
    fromBall: (ball) => ball,
    fromInteger: (n) => Ball.of(n),
    toBall: (ball) => ball,
    isFinite: (ball) => ball.isFinite,
    add: (a, b) => a.add(b, bits),
    mul: (a, b) => (a.isFinite && b.isFinite ? a.mul(b, bits) : Ball.ALL),
    over: (a, n) => a.div(Ball.of(n), bits),
  };
}

export interface Doubles {
  readonly lo: number;
  readonly hi: number;
}

const ZERO: Doubles = { lo: 0, hi: 0 };
const UNKNOWN: Doubles = { lo: Number.NEGATIVE_INFINITY, hi: Number.POSITIVE_INFINITY };

const STEP = 2 * Number.EPSILON;
const UNDERFLOW = 1e-300;

/** A result rounded to nearest is within one step of the truth; this moves each end by at least that. */
function outward(lo: number, hi: number): Doubles {
  const wider = {
    lo: lo - (Math.abs(lo) * STEP + UNDERFLOW),
    hi: hi + (Math.abs(hi) * STEP + UNDERFLOW),
  };
  return Number.isFinite(wider.hi - wider.lo) ? wider : UNKNOWN;
}

export const DOUBLES: Scalars<Doubles> = {
  zero: ZERO,
  unknown: UNKNOWN,
  fromBall: (ball) => (ball.isZero ? ZERO : outward(...ball.toDoubles())),
  fromInteger: (n) => (n === 0 ? ZERO : { lo: n, hi: n }),
  toBall: ({ lo, hi }) => Ball.between(lo, hi),
  isFinite: (value) => value !== UNKNOWN,

  add(a, b) {
    if (a === ZERO) return b;
    return b === ZERO ? a : outward(a.lo + b.lo, a.hi + b.hi);
  },

  mul(a, b) {
    if (a === UNKNOWN || b === UNKNOWN) return UNKNOWN;
    if (a === ZERO || b === ZERO) return ZERO;
    const p = a.lo * b.lo;
    const q = a.lo * b.hi;
    const r = a.hi * b.lo;
    const s = a.hi * b.hi;
    return outward(Math.min(p, q, r, s), Math.max(p, q, r, s));
  },

  over: (a, n) => (a === ZERO ? a : outward(a.lo / n, a.hi / n)),
};
