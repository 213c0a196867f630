// Dense polynomials in one variable over a field, where a leading coefficient may be a hidden zero.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { constantOf, Fraction, Poly } from "../../kernel/index.ts";
import { withoutDenominators } from "./products.ts";

/** What the coefficients need of their field. A `Field` is one. */
export interface Arithmetic {
  tidy(value: Fraction): Fraction;
  /** Sees the zeros that `tidy` leaves hidden, if it leaves any. */
  isZero?(value: Fraction): boolean;
}

export class Univariate {
  /** From the constant term up; the last is not zero. */
  readonly coefficients: readonly Fraction[];
  readonly #field: Arithmetic;

  constructor(coefficients: readonly Fraction[], field: Arithmetic) {
    const tidy = coefficients.map((value) => field.tidy(value));
    const last = tidy.findLastIndex((value) => !value.isZero && !field.isZero?.(value));
    this.coefficients = tidy.slice(0, last + 1);
    this.#field = field;
  }

  static of(poly: Poly, variable: number, field: Arithmetic): Univariate {
    const coefficients = poly.coefficients(variable).map((part) => Fraction.of(part));
    return new Univariate(coefficients, field);
  }

  /** -1 for zero. */
  get degree(): number {
    return this.coefficients.length - 1;
  }

  get isZero(): boolean {
    return this.degree < 0;
  }

  get leading(): Fraction {
    return this.coefficient(this.degree);
  }

  /** b² - 4ac, of at most a quadratic. */
  get discriminant(): Fraction {
    const product = this.coefficient(2).mul(this.coefficient(0));
    return this.coefficient(1)
      .pow(2)
      .sub(product.mul(constantOf(4)));
  }

  coefficient(power: number): Fraction {
    return this.coefficients[power] ?? Fraction.ZERO;
  }

  /** Another polynomial over the same field. */
  like(...coefficients: readonly Fraction[]): Univariate {
    return new Univariate(coefficients, this.#field);
  }

  monomial(power: number): Univariate {
    return this.like(...range(power).map(() => Fraction.ZERO), Fraction.ONE);
  }

  add(other: Univariate): Univariate {
    const powers = range(Math.max(this.degree, other.degree) + 1);
    return this.like(...powers.map((k) => this.coefficient(k).add(other.coefficient(k))));
  }

  sub(other: Univariate): Univariate {
    return this.add(other.like(...other.coefficients.map((value) => value.neg())));
  }

  scale(factor: Fraction): Univariate {
    return factor.isOne ? this : this.like(...this.coefficients.map((value) => value.mul(factor)));
  }

  over(divisor: Fraction): Univariate {
    return this.scale(this.#field.tidy(divisor.inverse()));
  }

  mul(other: Univariate): Univariate {
    if (this.degree < 1) return other.scale(this.leading);
    if (other.degree < 1) return this.scale(other.leading);

    const product = range(this.degree + other.degree + 1).map(() => Fraction.ZERO);
    this.coefficients.forEach((a, j) => {
      if (a.isZero) return;
      checkDeadline();
      other.coefficients.forEach((b, k) => {
        product[j + k] = at(product, j + k).add(a.mul(b));
      });
    });
    return this.like(...product);
  }

  pow(exponent: number): Univariate {
    return range(exponent).reduce((power) => power.mul(this), this.like(Fraction.ONE));
  }

  divide(divisor: Univariate): [quotient: Univariate, remainder: Univariate] {
    if (this.degree < divisor.degree) return [this.like(), this];
    const inverse = this.#field.tidy(divisor.leading.inverse());
    const rest = [...this.coefficients];
    const quotient: Fraction[] = [];

    while (rest.length > divisor.degree) {
      checkDeadline();
      const digit = this.#field.tidy(at(rest.splice(-1), 0).mul(inverse));
      quotient.push(digit);
      const shift = rest.length - divisor.degree;
      for (let k = 0; k < divisor.degree && !digit.isZero; k++) {
        rest[shift + k] = at(rest, shift + k).sub(digit.mul(divisor.coefficient(k)));
      }
    }
    return [this.like(...quotient.reverse()), this.like(...rest)];
  }

  quotient(divisor: Univariate): Univariate {
    return this.divide(divisor)[0];
  }

  mod(divisor: Univariate): Univariate {
    return this.divide(divisor)[1];
  }

  derivative(): Univariate {
    return this.like(...this.coefficients.slice(1).map((value, k) => value.mul(constantOf(k + 1))));
  }

  monic(): Univariate {
    if (this.isZero || this.leading.isOne) return this;
    return this.like(...this.over(this.leading).coefficients.slice(0, this.degree), Fraction.ONE);
  }

  gcd(other: Univariate): Univariate {
    return other.isZero ? this.monic() : other.gcd(this.mod(other).monic());
  }

  /** `s` and `t` with s·this + t·other equal to their monic gcd. */
  bezout(other: Univariate): [s: Univariate, t: Univariate] {
    if (other.isZero) return [this.like(this.leading.inverse()), this.like()];
    const [quotient, remainder] = this.divide(other);
    const [s, t] = other.bezout(remainder);
    return [t, s.sub(t.mul(quotient))];
  }

  inverseMod(modulus: Univariate): Univariate {
    const residue = this.mod(modulus);
    if (residue.degree === 0) return this.like(residue.leading.inverse());

    const [, inverse] = modulus.bezout(residue);
    if (inverse.mul(residue).mod(modulus).degree !== 0) {
      throw new Unsupported("two factors share a root");
    }
    return inverse;
  }

  /** The quotient by `divisor` among the remainders modulo `modulus`: a partial fraction's numerator. */
  overMod(divisor: Univariate, modulus: Univariate): Univariate {
    return this.mod(modulus).mul(divisor.inverseMod(modulus)).mod(modulus);
  }

  valueAt(point: Fraction): Fraction {
    return this.#field.tidy(
      this.coefficients.reduceRight((value, next) => value.mul(point).add(next), Fraction.ZERO),
    );
  }

  /** A multiple without denominators. */
  toPoly(variable: number): Poly {
    return Poly.fromCoefficients(withoutDenominators(this.coefficients).entries, variable);
  }

  toFraction(variable = 0): Fraction {
    return Fraction.sum(
      this.coefficients.map((value, k) => value.mul(Fraction.of(Poly.variable(variable, k)))),
    );
  }
}
