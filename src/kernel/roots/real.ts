import { at, unique } from "../../base/lists.ts";
import { bitLength, floorDiv } from "../../expr/integers.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { distinctFactors } from "../factor/factor.ts";
import { type Dense, scaledValue, toDense } from "../poly/dense.ts";
import { contentIn } from "../poly/gcd.ts";
import { Poly } from "../poly/poly.ts";
import { accuracyOf, type Bracket, isolate, narrow, offRoot, signThroughout } from "./isolate.ts";
import { inFirstVariable, rootofNode } from "./rootof.ts";

/**
 * A real algebraic number: one of the real roots of a factor that `factor` gave. If that should
 * split further, a question here may throw or run out of time, but gets no wrong answer.
 */
export class RealAlgebraic {
  /** In variable 0, primitive, and with a positive leading coefficient. */
  readonly minimal: Poly;
  /** Its place among the real roots of `minimal`, from 0 upwards. */
  readonly index: number;
  readonly #dense: Dense;
  /** The value itself, or else a bracket that narrows as questions need it to. */
  #place: Rational | Bracket;

  private constructor(minimal: Poly, index: number, place: Rational | Bracket) {
    this.minimal = minimal;
    this.index = index;
    this.#dense = toDense(minimal);
    this.#place = place;
  }

  static of(value: Rational): RealAlgebraic {
    return new RealAlgebraic(Poly.fromCoefficients([-value.num, value.den], 0), 0, value);
  }

  /** The distinct real roots of non-zero polynomials in one variable each, upwards. */
  static rootsOf(polys: readonly Poly[]): RealAlgebraic[] {
    if (polys.some((poly) => poly.isZero)) throw new RangeError("every number is a root of 0");
    const factors = polys.flatMap((poly) => distinctFactors(inFirstVariable(poly)));
    return unique(factors)
      .flatMap(RealAlgebraic.rootsOfIrreducible)
      .sort((a, b) => a.compare(b));
  }

  /** For a factor that `factor` gave, in variable 0. */
  static rootsOfIrreducible(minimal: Poly): RealAlgebraic[] {
    const dense = toDense(minimal);
    if (dense.length === 2) return [RealAlgebraic.of(Rational.of(-at(dense, 0), at(dense, 1)))];
    return isolate(dense).map((bracket, index) => new RealAlgebraic(minimal, index, bracket));
  }

  get rational(): Rational | undefined {
    return this.#place instanceof Rational ? this.#place : undefined;
  }

  /** A rational root is a multiple of 1/leading, and a narrow bracket holds at most one such. */
  get isRational(): boolean {
    if (this.rational) return true;
    const leading = this.minimal.leadingCoefficient;
    const { high } = this.interval(bitLength(leading));
    offRoot(scaledValue(this.#dense, floorDiv(high.num * leading, high.den), leading));
    return false;
  }

  /** Bounds at most 2^-bits apart. They are strict unless the number is rational. */
  interval(bits: number): { low: Rational; high: Rational } {
    if (this.#place instanceof Rational) return { low: this.#place, high: this.#place };
    this.#place = narrow(this.#dense, this.#place, bits);
    const unit = 1n << BigInt(this.#place.bits);
    return { low: Rational.of(this.#place.low, unit), high: Rational.of(this.#place.high, unit) };
  }

  compare(other: RealAlgebraic | Rational): Sign {
    if (other instanceof Rational) {
      return this.rational?.compare(other) ?? this.#signOfDense([-other.num, other.den]);
    }
    if (other.rational) return this.compare(other.rational);
    if (this.minimal.equals(other.minimal)) return Math.sign(this.index - other.index) as Sign;

    for (let bits = 2; ; bits *= 2) {
      const [own, others] = [this.interval(bits), other.interval(bits)];
      if (own.high.compare(others.low) <= 0) return -1;
      if (own.low.compare(others.high) >= 0) return 1;
    }
  }

  /** The sign here of a polynomial in one variable. */
  signOf(poly: Poly): Sign {
    if (this.rational) return signAt(poly, this.rational);
    return this.isRootOf(poly) ? 0 : this.#signOfDense(toDense(poly));
  }

  /** True only if it is one. False is sure only for a polynomial that was given to `rootsOf` with it. */
  isRootOf(poly: Poly): boolean {
    return inFirstVariable(poly).divide(this.minimal) !== undefined;
  }

  /** For an irrational number, and a polynomial that is not zero there. */
  #signOfDense(poly: Dense): Sign {
    for (let bracket = this.#place as Bracket, more = 4; ; more *= 2) {
      const sign = signThroughout(poly, bracket);
      if (sign !== 0) return sign;
      bracket = narrow(this.#dense, bracket, accuracyOf(bracket) + more);
      this.#place = bracket;
    }
  }

  floor(): bigint {
    const above = this.interval(1).high.floor();
    return this.compare(Rational.of(above)) < 0 ? above - 1n : above;
  }

  toNumber(): number {
    for (let bits = 64; ; bits *= 2) {
      const { low, high } = this.interval(bits);
      const [least, most] = [low.toNumber(), high.toNumber()];
      if (least === most || most - least <= Math.abs(most) * Number.EPSILON) return most;
    }
  }

  /** A rational, or a `rootof` in the variable named. */
  toExpr(name = "x"): Expr {
    return this.rational ? num(this.rational) : rootofNode(this.minimal, this.index, name);
  }
}

/** The distinct real roots of a non-zero polynomial in one variable, upwards. */
export function realRoots(poly: Poly): RealAlgebraic[] {
  return RealAlgebraic.rootsOf([poly]);
}

/** Of a non-zero polynomial: the integers at which it is zero whatever its other variables are. */
export function integerRoots(poly: Poly, variable: number): bigint[] {
  const own = poly.variables.filter((other) => other !== variable).reduce(contentIn, poly);
  const roots = realRoots(own).filter((root) => root.isRational);
  return roots.flatMap(({ rational }) => (rational?.isInteger ? rational.num : []));
}

/** The sign of a polynomial in one variable at a rational point. */
export function signAt(poly: Poly, point: Rational): Sign {
  return Rational.of(scaledValue(toDense(poly), point.num, point.den)).sign;
}
