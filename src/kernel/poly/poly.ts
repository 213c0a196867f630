import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { absInt, gcdInt } from "../../expr/integers.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import {
  CONSTANT_MONOMIAL,
  compareMonomials,
  degreeOf,
  divideMonomials,
  dividesMonomial,
  exponentOf,
  type Monomial,
  trimmed,
  withExponent,
} from "./monomial.ts";
import { powerOfTerms } from "./powers.ts";
import { addTerms, degreesOf, multiplyTerms, sumTerms, type Term, type Terms } from "./terms.ts";

/** An immutable sparse polynomial over the integers, in the variables 0, 1, 2, ... */
export class Poly {
  static readonly ZERO = new Poly([]);
  static readonly ONE = Poly.constant(1n);

  /** In falling lexicographic order, with variable 0 weighing most; none is zero. */
  readonly terms: Terms;
  #degrees: Monomial | undefined;
  #variables: readonly number[] | undefined;
  #key: string | undefined;

  private constructor(terms: Terms) {
    this.terms = terms;
  }

  static constant(value: bigint): Poly {
    return Poly.term(value, CONSTANT_MONOMIAL);
  }

  static variable(variable: number, exponent = 1): Poly {
    return Poly.term(1n, withExponent(CONSTANT_MONOMIAL, variable, exponent));
  }

  static term(coefficient: bigint, exponents: readonly number[]): Poly {
    if (coefficient === 0n) return new Poly([]);
    const monomial = exponents.at(-1) === 0 ? trimmed([...exponents]) : exponents;
    return new Poly([{ coefficient, exponents: monomial }]);
  }

  /** From terms in any order, with repeats and zeros allowed. */
  static fromTerms(terms: Terms): Poly {
    const tidy = terms.every(
      ({ coefficient, exponents }, k) =>
        coefficient !== 0n &&
        exponents.at(-1) !== 0 &&
        (k === 0 || compareMonomials(at(terms, k - 1).exponents, exponents) > 0),
    );
    if (tidy) return new Poly(terms);
    return Poly.sum(terms.map(({ coefficient, exponents }) => Poly.term(coefficient, exponents)));
  }

  /** The sum of coefficients[k]·variable^k. */
  static fromCoefficients(coefficients: readonly (Poly | bigint)[], variable: number): Poly {
    const terms: Term[] = [];
    for (let power = coefficients.length - 1; power >= 0; power--) {
      const given = at(coefficients, power);
      for (const { coefficient, exponents } of (typeof given === "bigint"
        ? Poly.constant(given)
        : given
      ).terms) {
        const raised = withExponent(exponents, variable, exponentOf(exponents, variable) + power);
        terms.push({ coefficient, exponents: raised });
      }
    }
    return Poly.fromTerms(terms);
  }

  static sum(polys: readonly Poly[]): Poly {
    return new Poly(sumTerms(0, polys.length, (index) => at(polys, index).terms));
  }

  static product(polys: readonly Poly[]): Poly {
    return polys.reduce((product, poly) => product.mul(poly), Poly.ONE);
  }

  /** Equal for two polynomials exactly when they are equal. */
  get key(): string {
    this.#key ??= this.terms
      .map(({ coefficient, exponents }) => `${coefficient.toString(16)}:${exponents}`)
      .join(" ");
    return this.#key;
  }

  get isZero(): boolean {
    return this.terms.length === 0;
  }

  get isConstant(): boolean {
    return !this.terms[0]?.exponents.length;
  }

  get isOne(): boolean {
    return this.isConstant && this.leadingCoefficient === 1n;
  }

  /** Of the first term; for a constant, its value. */
  get leadingCoefficient(): bigint {
    return this.terms[0]?.coefficient ?? 0n;
  }

  /** The sign of the leading coefficient. */
  get sign(): Sign {
    if (this.isZero) return 0;
    return this.leadingCoefficient < 0n ? -1 : 1;
  }

  /** The degree in each variable. */
  get degrees(): Monomial {
    this.#degrees ??= degreesOf(this.terms);
    return this.#degrees;
  }

  /** Those that occur, in rising order. */
  get variables(): readonly number[] {
    this.#variables ??= range(this.degrees.length).filter((variable) => this.has(variable));
    return this.#variables;
  }

  get totalDegree(): number {
    return this.terms.reduce((most, { exponents }) => Math.max(most, degreeOf(exponents)), -1);
  }

  /** The largest size of a coefficient. */
  get height(): bigint {
    let height = 0n;
    for (const { coefficient } of this.terms) {
      if (absInt(coefficient) > height) height = absInt(coefficient);
    }
    return height;
  }

  /** -1 for the zero polynomial. */
  degree(variable: number): number {
    return this.isZero ? -1 : exponentOf(this.degrees, variable);
  }

  has(variable: number): boolean {
    return this.degree(variable) > 0;
  }

  equals(other: Poly): boolean {
    if (this.terms.length !== other.terms.length) return false;
    return this.terms.every(({ coefficient, exponents }, k) => {
      const term = at(other.terms, k);
      return coefficient === term.coefficient && compareMonomials(exponents, term.exponents) === 0;
    });
  }

  add(other: Poly): Poly {
    if (other.isZero) return this;
    return this.isZero ? other : new Poly(addTerms(this.terms, other.terms));
  }

  sub(other: Poly): Poly {
    return this.add(other.neg());
  }

  neg(): Poly {
    return this.isZero ? this : this.mapCoefficients((coefficient) => -coefficient);
  }

  scale(factor: bigint): Poly {
    return factor === 1n ? this : this.mapCoefficients((coefficient) => coefficient * factor);
  }

  mul(other: Poly): Poly {
    if (other.isConstant) return this.scale(other.leadingCoefficient);
    if (this.isConstant) return other.scale(this.leadingCoefficient);
    return new Poly(multiplyTerms(this.terms, other.terms));
  }

  /** For an exponent ≥ 0. */
  pow(exponent: number): Poly {
    if (exponent === 0) return Poly.ONE;
    if (exponent === 1 || this.isZero) return this;
    return new Poly(powerOfTerms(this.terms, exponent));
  }

  /** The quotient, if the divisor divides this polynomial over the integers. */
  divide(divisor: Poly): Poly | undefined {
    if (divisor.isZero) return undefined;
    if (this.isZero || divisor.isOne) return this;
    if (divisor.terms.length === 1) return this.#divideByTerm(at(divisor.terms, 0));
    const plausible =
      dividesMonomial(divisor.degrees, this.degrees) &&
      dividesTerm(at(divisor.terms, 0), at(this.terms, 0)) &&
      dividesTerm(at(divisor.terms, -1), at(this.terms, -1));
    return plausible ? this.#longDivide(divisor, at(divisor.variables, 0)) : undefined;
  }

  /** The quotient by a known divisor. */
  divideExactly(divisor: Poly): Poly {
    const quotient = this.divide(divisor);
    if (!quotient) throw new RangeError("a division that should be exact left a remainder");
    return quotient;
  }

  #divideByTerm(divisor: Term): Poly | undefined {
    if (!this.terms.every((term) => dividesTerm(divisor, term))) return undefined;
    return new Poly(
      this.terms.map(({ coefficient, exponents }) => ({
        coefficient: coefficient / divisor.coefficient,
        exponents: divideMonomials(exponents, divisor.exponents),
      })),
    );
  }

  #longDivide(divisor: Poly, variable: number): Poly | undefined {
    const rest = this.coefficients(variable);
    const lower = divisor.coefficients(variable);
    const leading = lower.pop() as Poly;
    const steps = lower.map((c, k) => ({ k, c: c.neg() })).filter(({ c }) => !c.isZero);

    const quotient: Poly[] = [];
    while (rest.length > lower.length) {
      const digit = (rest.pop() as Poly).divide(leading);
      if (!digit) return undefined;
      quotient.push(digit);
      if (digit.isZero) continue;
      checkDeadline();
      const shift = rest.length - lower.length;
      for (const { k, c } of steps) rest[shift + k] = at(rest, shift + k).add(c.mul(digit));
    }
    if (!rest.every((coefficient) => coefficient.isZero)) return undefined;
    return Poly.fromCoefficients(quotient.reverse(), variable);
  }

  /** The gcd of the coefficients; never negative. */
  content(): bigint {
    let content = 0n;
    for (const { coefficient } of this.terms) {
      content = gcdInt(content, coefficient);
      if (content === 1n) break;
    }
    return content;
  }

  /** Divided by its content, and with a positive leading coefficient. */
  primitive(): Poly {
    const divisor = this.content() * BigInt(this.sign);
    return divisor === 1n ? this : this.mapCoefficients((coefficient) => coefficient / divisor);
  }

  /** With a positive leading coefficient. */
  abs(): Poly {
    return this.sign < 0 ? this.neg() : this;
  }

  /** The coefficient of each power of the variable, from the 0th up; none for zero. */
  coefficients(variable: number): Poly[] {
    if (this.degree(variable) === 0) return [this];
    const groups = new Map<number, Term[]>();
    for (const { coefficient, exponents } of this.terms) {
      const power = exponentOf(exponents, variable);
      const term = { coefficient, exponents: withExponent(exponents, variable, 0) };
      if (!groups.get(power)?.push(term)) groups.set(power, [term]);
    }
    const coefficients = new Array<Poly>(this.degree(variable) + 1).fill(Poly.ZERO);
    for (const [power, terms] of groups) coefficients[power] = new Poly(terms);
    return coefficients;
  }

  /** The coefficient of variable^power, by default of the highest power. */
  coefficient(variable: number, power = this.degree(variable)): Poly {
    return new Poly(
      this.terms
        .filter(({ exponents }) => exponentOf(exponents, variable) === power)
        .map((term) => ({ ...term, exponents: withExponent(term.exponents, variable, 0) })),
    );
  }

  mapCoefficients(change: (coefficient: bigint) => bigint): Poly {
    const terms: Term[] = [];
    for (const term of this.terms) {
      const coefficient = change(term.coefficient);
      if (coefficient !== 0n) terms.push({ coefficient, exponents: term.exponents });
    }
    return new Poly(terms);
  }

  mapExponents(change: (exponents: Monomial) => readonly number[]): Poly {
    return Poly.fromTerms(
      this.terms.map((term) => ({ ...term, exponents: change(term.exponents) })),
    );
  }

  derivative(variable: number): Poly {
    return new Poly(
      this.terms.flatMap(({ coefficient, exponents }) => {
        const power = exponentOf(exponents, variable);
        if (power === 0) return [];
        const lowered = withExponent(exponents, variable, power - 1);
        return { coefficient: coefficient * BigInt(power), exponents: lowered };
      }),
    );
  }

  substitute(variable: number, value: Poly | bigint): Poly {
    if (!this.has(variable)) return this;
    const poly = typeof value === "bigint" ? Poly.constant(value) : value;
    let [result, skipped] = [Poly.ZERO, 0];
    for (const coefficient of this.coefficients(variable).reverse()) {
      if (!result.isZero) skipped++;
      if (coefficient.isZero) continue;
      checkDeadline();
      [result, skipped] = [result.mul(poly.pow(skipped)).add(coefficient), 0];
    }
    return result.mul(poly.pow(skipped));
  }

  /** The value at a point, which gives each variable that occurs. */
  evaluate(point: readonly Rational[]): Rational {
    let sum = Rational.ZERO;
    for (const { coefficient, exponents } of this.terms) {
      const value = exponents.reduce(
        (product, power, k) => (power === 0 ? product : product.mul(at(point, k).pow(power))),
        Rational.of(coefficient),
      );
      sum = sum.add(value);
    }
    return sum;
  }
}

function dividesTerm(divisor: Term, multiple: Term): boolean {
  return (
    multiple.coefficient % divisor.coefficient === 0n &&
    dividesMonomial(divisor.exponents, multiple.exponents)
  );
}
