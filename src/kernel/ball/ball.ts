// A ball is a closed set of real numbers, kept as its two ends so that a wide one stays tight.
// Each operation gives a ball holding its result for every choice of members at which it is defined.
import { bitLength } from "../../expr/integers.ts";
import type { Rational, Sign } from "../../expr/rational.ts";
import { Dyadic } from "./dyadic.ts";

/** Binary fractions up to this long are taken exactly at any precision, so sin(10^50) is sharp. */
const EXACT_BITS = 4096;

/** Past this precision the time goes on multiplying mantissas. */
export const LONG_BITS = 2048;

export class Ball {
  static readonly ZERO = Ball.point(Dyadic.ZERO);
  static readonly ONE = Ball.of(1);
  static readonly TWO = Ball.of(2);
  static readonly HALF = Ball.of(0.5);
  static readonly MINUS_ONE = Ball.of(-1);
  /** The indeterminate ball. */
  static readonly ALL = new Ball(Dyadic.MINUS_INFINITY, Dyadic.INFINITY);
  static readonly NON_NEGATIVE = new Ball(Dyadic.ZERO, Dyadic.INFINITY);
  /** From −1 to 1. */
  static readonly UNIT = Ball.between(-1, 1);

  readonly lo: Dyadic;
  readonly hi: Dyadic;

  constructor(lo: Dyadic, hi: Dyadic) {
    this.lo = lo;
    this.hi = hi;
  }

  static point(value: Dyadic): Ball {
    return new Ball(value, value);
  }

  /** Exactly this integer or finite double. */
  static of(value: bigint | number): Ball {
    return Ball.point(typeof value === "bigint" ? Dyadic.of(value) : Dyadic.fromDouble(value));
  }

  /** Either end may be infinite. */
  static between(lo: number, hi: number): Ball {
    return new Ball(Dyadic.fromDouble(lo), Dyadic.fromDouble(hi));
  }

  static fromRational({ num, den }: Rational, bits: number): Ball {
    if (den === 1n) return Ball.of(num).round(Math.max(bits, EXACT_BITS));
    if ((den & (den - 1n)) !== 0n) return Ball.of(num).div(Ball.of(den), bits);
    return Ball.point(Dyadic.of(num, 1 - bitLength(den))).round(Math.max(bits, EXACT_BITS));
  }

  get isFinite(): boolean {
    return this.lo.isFinite && this.hi.isFinite;
  }

  get isPoint(): boolean {
    return this.lo === this.hi || this.lo.compare(this.hi) === 0;
  }

  /** Exactly zero. */
  get isZero(): boolean {
    return this.lo.sign === 0 && this.hi.sign === 0;
  }

  /** Exactly one integer. */
  get isInteger(): boolean {
    return this.isPoint && this.lo.isInteger;
  }

  get isPositive(): boolean {
    return this.lo.sign > 0;
  }

  get isNegative(): boolean {
    return this.hi.sign < 0;
  }

  get hasZero(): boolean {
    return this.lo.sign <= 0 && this.hi.sign >= 0;
  }

  get hasInteger(): boolean {
    return this.lo.whole("up").compare(this.hi) <= 0;
  }

  /** The sign that all members share, if they do. */
  get sign(): Sign | undefined {
    return this.lo.sign === this.hi.sign ? this.lo.sign : undefined;
  }

  /** Every member is below 2^top in size. */
  get top(): number {
    return Math.max(this.lo.top, this.hi.top);
  }

  /** The largest size of a member. */
  get magnitude(): Dyadic {
    return this.lo.neg().max(this.hi);
  }

  /** Rounded up. */
  get width(): Dyadic {
    return this.hi.add(this.lo.neg(), 30, "up");
  }

  /** About how many leading bits the members share: infinite for a point, at most 0 around zero. */
  get accuracy(): number {
    if (!this.isFinite) return Number.NEGATIVE_INFINITY;
    return this.isPoint ? Number.POSITIVE_INFINITY : this.top - this.width.top;
  }

  /** A member near the middle of a finite ball. */
  midpoint(bits: number): Dyadic {
    return this.lo.add(this.hi, bits, "up").scaled(-1).max(this.lo).min(this.hi);
  }

  /** A double near the middle, for display and heuristics. */
  toNumber(): number {
    if (!this.isFinite) return this.lo.toDouble("down") + this.hi.toDouble("up");
    const middle = this.midpoint(64);
    if (middle.top < -1021) return 0;
    const nudged = middle.abs().add(Dyadic.ONE.scaled(middle.top - 54), 66, "down");
    return middle.sign * nudged.toDouble(nudged.top > 1024 ? "up" : "down");
  }

  /** Doubles at or beyond each end. */
  toDoubles(): [lo: number, hi: number] {
    return [this.lo.toDouble("down"), this.hi.toDouble("up")];
  }

  /** The integer that this is exactly, unless it is too long to write out. */
  toBigInt(): bigint | undefined {
    return this.isInteger && this.top <= 2 ** 16 ? this.lo.toBigInt("down") : undefined;
  }

  contains(other: Ball): boolean {
    return this.lo.compare(other.lo) <= 0 && other.hi.compare(this.hi) <= 0;
  }

  /** Every member is less than every member of the other. */
  isBelow(other: Ball): boolean {
    return this.hi.compare(other.lo) < 0;
  }

  isAtMost(other: Ball): boolean {
    return this.hi.compare(other.lo) <= 0;
  }

  overlaps(other: Ball): boolean {
    return !this.isBelow(other) && !other.isBelow(this);
  }

  hull(other: Ball): Ball {
    return new Ball(this.lo.min(other.lo), this.hi.max(other.hi));
  }

  /** The members moved into `range`: the intersection, where the two overlap. */
  clamp(range: Ball): Ball {
    return new Ball(this.lo.max(range.lo).min(range.hi), this.hi.min(range.hi).max(range.lo));
  }

  min(other: Ball): Ball {
    return new Ball(this.lo.min(other.lo), this.hi.min(other.hi));
  }

  max(other: Ball): Ball {
    return new Ball(this.lo.max(other.lo), this.hi.max(other.hi));
  }

  /** Wider on both sides by the largest size in `error`. */
  widen(error: Ball, bits: number): Ball {
    const radius = error.magnitude;
    return this.add(new Ball(radius.neg(), radius), bits);
  }

  round(bits: number): Ball {
    return new Ball(this.lo.round(bits, "down"), this.hi.round(bits, "up"));
  }

  floor(): Ball {
    return new Ball(this.lo.whole("down"), this.hi.whole("down"));
  }

  neg(): Ball {
    return new Ball(this.hi.neg(), this.lo.neg());
  }

  abs(): Ball {
    if (this.lo.sign >= 0) return this;
    return this.hi.sign <= 0 ? this.neg() : new Ball(Dyadic.ZERO, this.magnitude);
  }

  /** Times 2^shift. */
  scaled(shift: number): Ball {
    return new Ball(this.lo.scaled(shift), this.hi.scaled(shift));
  }

  add(other: Ball, bits: number): Ball {
    return new Ball(this.lo.add(other.lo, bits, "down"), this.hi.add(other.hi, bits, "up"));
  }

  sub(other: Ball, bits: number): Ball {
    return this.add(other.neg(), bits);
  }

  mul(other: Ball, bits: number): Ball {
    if (bits > LONG_BITS && this.#isLongAndPositive && other.#isLongAndPositive)
      return this.#mulOnce(other, bits);
    const { lo, hi } = other;
    if (lo.sign >= 0) {
      return new Ball(
        this.lo.mul(this.lo.sign < 0 ? hi : lo, bits, "down"),
        this.hi.mul(this.hi.sign < 0 ? lo : hi, bits, "up"),
      );
    }
    if (hi.sign <= 0) {
      return new Ball(
        this.hi.mul(this.hi.sign < 0 ? hi : lo, bits, "down"),
        this.lo.mul(this.lo.sign < 0 ? lo : hi, bits, "up"),
      );
    }
    return new Ball(
      this.lo.mul(hi, bits, "down").min(this.hi.mul(lo, bits, "down")),
      this.lo.mul(lo, bits, "up").max(this.hi.mul(hi, bits, "up")),
    );
  }

  get #isLongAndPositive(): boolean {
    return (
      this.isPositive &&
      Math.abs(this.top) < 2 ** 40 &&
      !this.isPoint &&
      this.accuracy > LONG_BITS / 2
    );
  }

  /** With one long product, not two: hi·hi′ = lo·lo′ + width·hi′ + lo·width′, and lo·lo′ loses under a unit. */
  #mulOnce(other: Ball, bits: number): Ball {
    const lo = this.lo.mul(other.lo, bits, "down");
    const spread = this.width
      .mul(other.hi, 30, "up")
      .add(this.lo.mul(other.width, 30, "up"), 30, "up");
    const unit = Dyadic.ONE.scaled(lo.top + 1 - bits);
    return new Ball(lo, lo.add(spread.add(unit, 30, "up"), bits, "up"));
  }

  div(other: Ball, bits: number): Ball {
    const { lo, hi } = other;
    if (lo.sign < 0 && hi.sign <= 0) return this.neg().div(other.neg(), bits);
    if (lo.sign < 0 || hi.sign === 0) return Ball.ALL;
    return new Ball(
      this.lo.div(this.lo.sign < 0 ? lo : hi, bits, "down"),
      this.hi.div(this.hi.sign < 0 ? hi : lo, bits, "up"),
    );
  }

  inverse(bits: number): Ball {
    return Ball.ONE.div(this, bits);
  }

  square(bits: number): Ball {
    const size = this.abs();
    return size.mul(size, bits);
  }

  /** Of the members that are not negative. */
  sqrt(bits: number): Ball {
    const { lo, hi } = this.clamp(Ball.NON_NEGATIVE);
    return new Ball(lo.sqrt(bits, "down"), hi.sqrt(bits, "up"));
  }

  pow(exponent: bigint | number, bits: number): Ball {
    const times = BigInt(exponent);
    if (times < 0n) return this.pow(-times, bits + 2).inverse(bits);
    if (times < 2n) return times === 0n ? Ball.ONE : this;
    if (times % 2n === 0n) return this.pow(times / 2n, bits + 1).square(bits);
    if (!this.hasZero) return this.pow(times - 1n, bits + 1).mul(this, bits);

    const raise = (end: Dyadic): Ball =>
      end.sign === 0 || !end.isFinite ? Ball.point(end) : Ball.point(end).pow(times, bits);
    return new Ball(raise(this.lo).lo, raise(this.hi).hi);
  }
}
