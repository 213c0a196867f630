import { UndefinedValue } from "../base/errors.ts";
import { absInt, bitLength, floorDiv, gcdInt, requireIntegerFits } from "./integers.ts";

export type Sign = -1 | 0 | 1;

/** An exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO = new Rational(0n, 1n);
  static readonly ONE = new Rational(1n, 1n);
  static readonly MINUS_ONE = new Rational(-1n, 1n);
  static readonly HALF = new Rational(1n, 2n);

  readonly num: bigint;
  readonly den: bigint;

  private constructor(num: bigint, den: bigint) {
    this.num = num;
    this.den = den;
  }

  static of(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
    const num = BigInt(numerator);
    const den = BigInt(denominator);
    if (den === 1n) return new Rational(num, 1n);
    if (den === 0n) throw new UndefinedValue("division by zero");
    const divisor = den < 0n ? -gcdInt(num, den) : gcdInt(num, den);
    return new Rational(num / divisor, den / divisor);
  }

  /** The exact value of a decimal such as `-1.25e-3`, or undefined if the text is not one. */
  static fromDecimal(text: string): Rational | undefined {
    if (/^\d+$/.test(text)) return new Rational(BigInt(text), 1n);
    const match = /^([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text);
    if (!match) return undefined;
    const [, sign, whole = "", decimals = "", exponent = "0"] = match;
    if (!whole && !decimals) return undefined;
    const digits = Rational.of(BigInt(whole + decimals) * (sign === "-" ? -1n : 1n));
    return digits.mul(Rational.of(10).pow(BigInt(exponent) - BigInt(decimals.length)));
  }

  /** The exact value of a finite double: 0.1 gives 3602879701896397/2^55. */
  static fromDouble(value: number): Rational {
    if (!Number.isFinite(value)) throw new UndefinedValue(`${value} is not a finite number`);
    let [scaled, doublings] = [value, 0n];
    while (!Number.isInteger(scaled)) [scaled, doublings] = [scaled * 2, doublings + 1n];
    return new Rational(BigInt(scaled), 1n << doublings);
  }

  get sign(): Sign {
    if (this.num === 0n) return 0;
    return this.num < 0n ? -1 : 1;
  }

  get isZero(): boolean {
    return this.num === 0n;
  }

  get isOne(): boolean {
    return this.num === 1n && this.den === 1n;
  }

  get isInteger(): boolean {
    return this.den === 1n;
  }

  add(other: Rational): Rational {
    if (this.den === 1n && other.den === 1n) return new Rational(this.num + other.num, 1n);
    if (this.den === other.den) return Rational.of(this.num + other.num, this.den);
    // Only a factor shared by the denominators can cancel, which keeps the gcds small.
    const shared = gcdInt(this.den, other.den);
    const num = this.num * (other.den / shared) + other.num * (this.den / shared);
    const divisor = gcdInt(num, shared);
    return new Rational(num / divisor, (this.den / shared) * (other.den / divisor));
  }

  sub(other: Rational): Rational {
    return this.add(other.neg());
  }

  mul(other: Rational): Rational {
    if (this === Rational.ONE) return other;
    if (other === Rational.ONE) return this;
    if (this.den === 1n && other.den === 1n) return new Rational(this.num * other.num, 1n);
    const first = gcdInt(this.num, other.den);
    const second = gcdInt(other.num, this.den);
    return new Rational(
      (this.num / first) * (other.num / second),
      (this.den / second) * (other.den / first),
    );
  }

  div(other: Rational): Rational {
    return this.mul(other.inverse());
  }

  neg(): Rational {
    return new Rational(-this.num, this.den);
  }

  abs(): Rational {
    return this.num < 0n ? this.neg() : this;
  }

  inverse(): Rational {
    if (this.num === 0n) throw new UndefinedValue("division by zero");
    return new Rational(this.num < 0n ? -this.den : this.den, absInt(this.num));
  }

  pow(exponent: bigint | number): Rational {
    const times = BigInt(exponent);
    if (times === 1n) return this;
    if (times < 0n) return this.inverse().pow(-times);
    const bits = Math.max(bitLength(this.num), bitLength(this.den));
    if (bits === 1 && times > 0n) return times % 2n === 0n ? this.abs() : this;
    requireIntegerFits((bits - 1) * Number(times));
    return new Rational(this.num ** times, this.den ** times);
  }

  floor(): bigint {
    return floorDiv(this.num, this.den);
  }

  ceil(): bigint {
    return -floorDiv(-this.num, this.den);
  }

  /** The nearest integer, with halves going away from zero. */
  round(): bigint {
    return BigInt(this.sign) * this.abs().add(Rational.HALF).floor();
  }

  compare(other: Rational): Sign {
    const left = this.num * other.den;
    const right = other.num * this.den;
    if (left === right) return 0;
    return left < right ? -1 : 1;
  }

  equals(other: Rational): boolean {
    return this.num === other.num && this.den === other.den;
  }

  /** A double within one unit in the last place, even where both parts overflow a double. */
  toNumber(): number {
    const [num, den] = [Number(this.num), Number(this.den)];
    if (this.den === 1n || (Number.isSafeInteger(num) && Number.isSafeInteger(den))) {
      return num / den;
    }
    const shift = bitLength(this.den) - bitLength(this.num) + 80;
    const scaled = Number((this.num << BigInt(shift)) / this.den);
    return scaled * 2 ** -(shift >> 1) * 2 ** ((shift >> 1) - shift);
  }

  toString(): string {
    return this.den === 1n ? `${this.num}` : `${this.num}/${this.den}`;
  }
}
