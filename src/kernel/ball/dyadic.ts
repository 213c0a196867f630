// The ends of balls: binary floating-point numbers of any length, rounded in a stated direction.
import { bitLength } from "../../expr/integers.ts";
import { Rational, type Sign } from "../../expr/rational.ts";

export type Direction = "down" | "up";

/** Sizes beyond 2^±this overflow or underflow, so that exponents stay exact as doubles. */
const EXPONENT_LIMIT = 2 ** 50;

const DOUBLE = new DataView(new ArrayBuffer(8));

/** n·2^shift, rounded to an integer. */
function shifted(n: bigint, shift: number, direction: Direction): bigint {
  if (shift >= 0) return n << BigInt(shift);
  return direction === "down" ? n >> BigInt(-shift) : -(-n >> BigInt(-shift));
}

/** The floor of the square root of a number of `size` bits: one Newton step for each doubling. */
function squareRootFloor(n: bigint, size: number): bigint {
  let root: bigint;
  if (size <= 100) {
    root = BigInt(Math.floor(Math.sqrt(Number(n)))) + 1n;
  } else {
    const dropped = (size >> 2) - 1;
    const rough = squareRootFloor(n >> BigInt(2 * dropped), size - 2 * dropped) << BigInt(dropped);
    root = (rough + n / rough) >> 1n;
  }
  while (root * root > n) root--;
  return root;
}

/** mantissa·2^exponent. The two infinities have an infinite exponent. */
export class Dyadic {
  static readonly ZERO = new Dyadic(0n, 0, 0, Number.NEGATIVE_INFINITY);
  static readonly ONE = new Dyadic(1n, 0, 1, 1);
  static readonly INFINITY = new Dyadic(1n, Number.POSITIVE_INFINITY, 1, Number.POSITIVE_INFINITY);
  static readonly MINUS_INFINITY = Dyadic.INFINITY.neg();

  readonly mantissa: bigint;
  readonly exponent: number;
  readonly sign: Sign;
  /** 2^(top − 1) ≤ |this| < 2^top. */
  readonly top: number;

  private constructor(mantissa: bigint, exponent: number, sign: Sign, top: number) {
    this.mantissa = mantissa;
    this.exponent = exponent;
    this.sign = sign;
    this.top = top;
  }

  static of(mantissa: bigint, exponent = 0): Dyadic {
    if (mantissa === 0n) return Dyadic.ZERO;
    return new Dyadic(mantissa, exponent, mantissa < 0n ? -1 : 1, exponent + bitLength(mantissa));
  }

  static rounded(mantissa: bigint, exponent: number, bits: number, direction: Direction): Dyadic {
    return Dyadic.of(mantissa, exponent).round(bits, direction);
  }

  /** Exactly. */
  static fromDouble(value: number): Dyadic {
    if (Number.isSafeInteger(value)) return Dyadic.of(BigInt(value));
    if (Number.isNaN(value)) throw new RangeError("NaN has no place in a ball");
    if (!Number.isFinite(value)) return value > 0 ? Dyadic.INFINITY : Dyadic.MINUS_INFINITY;
    DOUBLE.setFloat64(0, Math.abs(value));
    const high = DOUBLE.getUint32(0);
    const biased = high >>> 20;
    const whole = ((high & 0xfffff) + (biased > 0 ? 2 ** 20 : 0)) * 2 ** 32 + DOUBLE.getUint32(4);
    return Dyadic.of(BigInt(value < 0 ? -whole : whole), Math.max(biased, 1) - 1075);
  }

  get isFinite(): boolean {
    return this.exponent !== Number.POSITIVE_INFINITY;
  }

  get isInteger(): boolean {
    if (this.exponent >= 0) return this.isFinite;
    return this.top > 0 && BigInt.asUintN(-this.exponent, this.mantissa) === 0n;
  }

  neg(): Dyadic {
    if (this.sign === 0) return this;
    return new Dyadic(-this.mantissa, this.exponent, this.sign > 0 ? -1 : 1, this.top);
  }

  abs(): Dyadic {
    return this.sign < 0 ? this.neg() : this;
  }

  /** Times 2^shift, exactly. */
  scaled(shift: number): Dyadic {
    if (this.sign === 0) return this;
    return new Dyadic(this.mantissa, this.exponent + shift, this.sign, this.top + shift);
  }

  round(bits: number, direction: Direction): Dyadic {
    if (this.sign === 0 || !this.isFinite) return this;
    if (Math.abs(this.top) > EXPONENT_LIMIT) return this.#outOfRange(direction);
    const excess = this.top - this.exponent - bits;
    if (excess <= 0) return this;

    const mantissa = shifted(this.mantissa, -excess, direction);
    if (this.sign > 0 === (direction === "up")) return Dyadic.of(mantissa, this.exponent + excess);
    return new Dyadic(mantissa, this.exponent + excess, this.sign, this.top);
  }

  #outOfRange(direction: Direction): Dyadic {
    const grows = this.sign > 0 === (direction === "up");
    let size = grows ? Dyadic.ONE.scaled(-EXPONENT_LIMIT) : Dyadic.ZERO;
    if (this.top > 0) size = grows ? Dyadic.INFINITY : Dyadic.ONE.scaled(EXPONENT_LIMIT - 1);
    return this.sign > 0 ? size : size.neg();
  }

  /** Never of opposite infinities: a ball's lower end is not +∞, nor its upper end −∞. */
  add(other: Dyadic, bits: number, direction: Direction): Dyadic {
    if (other.top > this.top) return other.add(this, bits, direction);
    if (other.sign === 0 || !this.isFinite) return this.round(bits, direction);

    // Anything below both the last bit of this and the last bit kept rounds the same way.
    const least = Math.min(this.exponent, this.top - bits) - 2;
    const small = other.top < least ? Dyadic.of(BigInt(other.sign), least) : other;
    const gap = this.exponent - small.exponent;
    const sum =
      gap >= 0
        ? (this.mantissa << BigInt(gap)) + small.mantissa
        : this.mantissa + (small.mantissa << BigInt(-gap));
    return Dyadic.rounded(sum, Math.min(this.exponent, small.exponent), bits, direction);
  }

  /** 0·∞ is 0, since an infinite end stands for large finite numbers. */
  mul(other: Dyadic, bits: number, direction: Direction): Dyadic {
    if (this.sign === 0 || other.sign === 0) return Dyadic.ZERO;
    if (!this.isFinite || !other.isFinite) return infinity(this.sign * other.sign);
    const a = this.#cut(bits, other.sign, direction);
    const b = other.#cut(bits, this.sign, direction);
    return Dyadic.rounded(a.mantissa * b.mantissa, a.exponent + b.exponent, bits, direction);
  }

  /** A factor far longer than the product is to be, rounded so as to move the product that way. */
  #cut(bits: number, otherSign: Sign, direction: Direction): Dyadic {
    const excess = this.top - this.exponent - bits - 64;
    if (excess < 1024) return this;
    const own = otherSign > 0 === (direction === "up") ? "up" : "down";
    return Dyadic.of(shifted(this.mantissa, -excess, own), this.exponent + excess);
  }

  /** By a positive number, or by zero approached from above. */
  div(other: Dyadic, bits: number, direction: Direction): Dyadic {
    if (this.sign === 0 || !other.isFinite) return Dyadic.ZERO;
    if (other.sign === 0 || !this.isFinite) return infinity(this.sign);

    const lengths = other.top - other.exponent - (this.top - this.exponent);
    const shift = Math.max(0, bits + 1 + lengths);
    const dividend = this.mantissa << BigInt(shift);
    let quotient = dividend / other.mantissa;
    const grows = this.sign > 0 === (direction === "up");
    if (grows && quotient * other.mantissa !== dividend) quotient += BigInt(this.sign);
    return Dyadic.rounded(quotient, this.exponent - other.exponent - shift, bits, direction);
  }

  /** Of a number that is not negative. */
  sqrt(bits: number, direction: Direction): Dyadic {
    if (this.sign === 0 || !this.isFinite) return this;
    const length = this.top - this.exponent;
    let shift = Math.max(0, 2 * bits - length);
    if ((this.exponent - shift) % 2 !== 0) shift++;

    const square = this.mantissa << BigInt(shift);
    let root = squareRootFloor(square, length + shift);
    // Rounding up checks its own result, so it does not rest on the accuracy of Math.sqrt.
    while (direction === "up" && root * root < square) root++;
    return Dyadic.rounded(root, (this.exponent - shift) / 2, bits, direction);
  }

  compare(other: Dyadic): Sign {
    if (this.sign !== other.sign) return this.sign < other.sign ? -1 : 1;
    if (this.top !== other.top) return this.top < other.top === this.sign > 0 ? -1 : 1;
    if (this.sign === 0 || !this.isFinite) return 0;

    const gap = this.exponent - other.exponent;
    const left = gap > 0 ? this.mantissa << BigInt(gap) : this.mantissa;
    const right = gap < 0 ? other.mantissa << BigInt(-gap) : other.mantissa;
    if (left === right) return 0;
    return left < right ? -1 : 1;
  }

  min(other: Dyadic): Dyadic {
    return this.compare(other) <= 0 ? this : other;
  }

  max(other: Dyadic): Dyadic {
    return this.compare(other) >= 0 ? this : other;
  }

  /** The floor or the ceiling, without writing out a huge number. */
  whole(direction: Direction): Dyadic {
    return this.exponent >= 0 ? this : Dyadic.of(this.toBigInt(direction));
  }

  /** The floor or the ceiling of a number of moderate size. */
  toBigInt(direction: Direction): bigint {
    if (this.top < 0) return shifted(BigInt(this.sign), -1, direction);
    return shifted(this.mantissa, this.exponent, direction);
  }

  /** Exactly. Throws `InputError` where that would pass the limit on integers. */
  toRational(): Rational {
    return Rational.of(this.mantissa).mul(Rational.of(2).pow(this.exponent));
  }

  toDouble(direction: Direction): number {
    if (this.sign === 0) return 0;
    const grows = this.sign > 0 === (direction === "up");
    if (this.top > 1024) {
      return this.sign * (grows || !this.isFinite ? Number.POSITIVE_INFINITY : Number.MAX_VALUE);
    }
    if (this.top < -1021) return grows ? this.sign * powerOfTwo(-1022) : 0;

    const whole = Number(shifted(this.mantissa, this.exponent + 53 - this.top, direction));
    return whole * powerOfTwo(-52) * powerOfTwo(this.top - 1);
  }
}

function infinity(sign: number): Dyadic {
  return sign > 0 ? Dyadic.INFINITY : Dyadic.MINUS_INFINITY;
}

/** Built from its bits, since the language does not promise that `2 ** n` is exact. */
function powerOfTwo(exponent: number): number {
  DOUBLE.setUint32(0, (exponent + 1023) << 20);
  DOUBLE.setUint32(4, 0);
  return DOUBLE.getFloat64(0);
}
