import { UndefinedValue } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { gcd } from "./gcd.ts";
import { Poly } from "./poly.ts";

/** A quotient of polynomials in lowest terms, whose denominator leads with a positive number. */
export class Fraction {
  static readonly ZERO = new Fraction(Poly.ZERO, Poly.ONE);
  static readonly ONE = new Fraction(Poly.ONE, Poly.ONE);

  readonly num: Poly;
  readonly den: Poly;

  private constructor(num: Poly, den: Poly) {
    this.num = num;
    this.den = den;
  }

  static of(num: Poly, den: Poly = Poly.ONE): Fraction {
    if (den.isZero) throw new UndefinedValue("division by zero");
    const shared = gcd(num, den).scale(BigInt(den.sign));
    return new Fraction(num.divideExactly(shared), den.divideExactly(shared));
  }

  static fromRational(value: Rational): Fraction {
    return new Fraction(
      Poly.constant(value.num),
      value.isInteger ? Poly.ONE : Poly.constant(value.den),
    );
  }

  static sum(fractions: readonly Fraction[]): Fraction {
    const [whole, others] = partition(fractions, ({ den }) => den.isOne);
    const start = new Fraction(Poly.sum(whole.map(({ num }) => num)), Poly.ONE);
    return others.reduce((sum, fraction) => sum.add(fraction), start);
  }

  /** Equal for two fractions exactly when they are equal. */
  get key(): string {
    return `${this.num.key}/${this.den.key}`;
  }

  get isZero(): boolean {
    return this.num.isZero;
  }

  get isOne(): boolean {
    return this.num.isOne && this.den.isOne;
  }

  /** Its value, if it has no variable. */
  get rational(): Rational | undefined {
    if (!this.num.isConstant || !this.den.isConstant) return undefined;
    return Rational.of(this.num.leadingCoefficient, this.den.leadingCoefficient);
  }

  /** Those that occur, in rising order. */
  get variables(): number[] {
    return [...new Set([...this.num.variables, ...this.den.variables])].sort((a, b) => a - b);
  }

  has(variable: number): boolean {
    return this.num.has(variable) || this.den.has(variable);
  }

  equals(other: Fraction): boolean {
    return this.num.equals(other.num) && this.den.equals(other.den);
  }

  /** Henrici: only a factor shared by the denominators can cancel, which keeps the gcds small. */
  add(other: Fraction): Fraction {
    if (this.isZero || other.isZero) return this.isZero ? other : this;
    const shared = gcd(this.den, other.den);
    const [own, others] = [this.den.divideExactly(shared), other.den.divideExactly(shared)];
    const num = this.num.mul(others).add(other.num.mul(own));
    if (num.isZero) return Fraction.ZERO;
    const divisor = gcd(num, shared);
    return new Fraction(num.divideExactly(divisor), own.mul(other.den.divideExactly(divisor)));
  }

  sub(other: Fraction): Fraction {
    return this.add(other.neg());
  }

  mul(other: Fraction): Fraction {
    if (this.isZero || other.isZero) return Fraction.ZERO;
    const [first, second] = [gcd(this.num, other.den), gcd(other.num, this.den)];
    return new Fraction(
      this.num.divideExactly(first).mul(other.num.divideExactly(second)),
      this.den.divideExactly(second).mul(other.den.divideExactly(first)),
    );
  }

  div(other: Fraction): Fraction {
    return this.mul(other.inverse());
  }

  neg(): Fraction {
    return new Fraction(this.num.neg(), this.den);
  }

  inverse(): Fraction {
    if (this.isZero) throw new UndefinedValue("division by zero");
    return new Fraction(this.num.sign < 0 ? this.den.neg() : this.den, this.num.abs());
  }

  /** For any integer exponent. */
  pow(exponent: number): Fraction {
    if (exponent < 0) return this.inverse().pow(-exponent);
    return new Fraction(this.num.pow(exponent), this.den.pow(exponent));
  }

  derivative(variable: number): Fraction {
    const { num, den } = this;
    if (!den.has(variable)) return Fraction.of(num.derivative(variable), den);
    const top = num
      .derivative(variable)
      .mul(den)
      .sub(num.mul(den.derivative(variable)));
    return Fraction.of(top, den).mul(new Fraction(Poly.ONE, den));
  }

  substitute(variable: number, value: Fraction): Fraction {
    if (!this.has(variable)) return this;
    const excess = this.den.degree(variable) - this.num.degree(variable);
    const quotient = Fraction.of(
      clearedValue(this.num, variable, value),
      clearedValue(this.den, variable, value),
    );
    return quotient.mul(Fraction.of(value.den).pow(excess));
  }
}

/** The polynomial at a fraction, times the fraction's denominator to the polynomial's degree. */
export function clearedValue(poly: Poly, variable: number, { num, den }: Fraction): Poly {
  if (den.isOne || !poly.has(variable)) return poly.substitute(variable, num);
  const coefficients = poly.coefficients(variable);
  let [value, denPower] = [at(coefficients, -1), Poly.ONE];
  for (let power = coefficients.length - 2; power >= 0; power--) {
    denPower = denPower.mul(den);
    value = value.mul(num).add(at(coefficients, power).mul(denPower));
  }
  return value;
}
