// The margins of a loop with numbers for coefficients. Where it crosses the unit circle and the
// real axis are roots of polynomials, so they are found exactly and none is missed.

import { Unsupported } from "../../base/errors.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { isZero } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import {
  byTest,
  Fraction,
  Poly,
  type RealAlgebraic,
  realRoots,
  signTable,
  type Theorem,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { withoutDenominators } from "../matrices/index.ts";
import { nearestRational } from "./poles.ts";
import { discToHalfPlane } from "./root-count.ts";
import type { Loop } from "./transfer.ts";

export interface Complex {
  readonly re: number;
  readonly im: number;
}

/** The loop's value, without its delay, at a frequency. */
export interface Crossing extends Complex {
  readonly frequency: number;
  /** 1 where the gain falls through 1, −1 where it rises, and 0 where it only touches. */
  readonly direction: number;
}

export interface Margin {
  readonly size: number;
  /** Infinite for one that is only approached. */
  readonly frequency: number;
}

/** Of several, each is the one nearest to instability. One that is missing is infinite. */
export interface Margins {
  readonly kind: "margins";
  readonly of: Loop;
  readonly discrete: boolean;
  readonly gain: Margin | undefined;
  readonly phase: Margin | undefined;
}

const { proved } = trust("stability");

const BITS = 200;
export const TURN = 2 * Math.PI;

/** Into (−π, π]. */
export const wrapped = (angle: number): number => angle - TURN * Math.ceil(angle / TURN - 0.5);

/** For a loop with no delay. Irrational coefficients are rounded, so its margins are only tested. */
export function marginsOf(loop: Loop, discrete: boolean): Theorem<Margins> {
  if (!isZero(loop.delay))
    throw new Unsupported("the crossings of a delay are no roots of a polynomial");
  const crossings = new Crossings(loop, discrete);
  const claim = {
    kind: "margins",
    of: loop,
    discrete,
    ...crossings.margins(crossings.gainMargins()),
  } as const;
  return [...loop.numerator, ...loop.denominator].every(({ kind }) => kind === "number")
    ? proved(claim, { over: "real", method: "every crossing, as a root of a polynomial" })
    : byTest(claim, { over: "real", method: "the margins from rounded coefficients" });
}

/** The real and imaginary parts of a polynomial at iω. */
function onAxis(poly: Poly): [Poly, Poly] {
  const part = (parity: number): Poly =>
    Poly.fromCoefficients(
      poly
        .coefficients(0)
        .map((value, k) => (k % 2 !== parity ? 0n : k % 4 < 2 ? value : value.neg())),
      0,
    );
  return [part(0), part(1)];
}

/** The numerator of the derivative of a/b. */
function slopeOfRatio(a: Poly, b: Poly): Poly {
  return a
    .derivative(0)
    .mul(b)
    .sub(a.mul(b.derivative(0)));
}

export class Crossings {
  /** In lowest terms. For a discrete loop its variable is (z − 1)/(z + 1), which is i·tan(ω/2) on the circle. */
  readonly value: Fraction;
  readonly delay: number;
  readonly discrete: boolean;
  /** L(iω) is (re + i·im)/below. */
  readonly #re: Poly;
  readonly #im: Poly;
  readonly #below: Poly;
  readonly #above: Poly;

  constructor({ numerator, denominator, delay }: Loop, discrete: boolean) {
    const length = Math.max(numerator.length, denominator.length);
    const side = (coefficients: readonly Expr[]): Fraction => {
      const padded = range(length).map((k) =>
        Fraction.fromRational(nearestRational(coefficients[k] ?? ZERO)),
      );
      const { entries, scale } = withoutDenominators(discrete ? discToHalfPlane(padded) : padded);
      return Fraction.of(Poly.fromCoefficients(entries, 0), scale);
    };
    this.value = side(numerator).div(side(denominator));
    this.delay = nearestRational(delay).toNumber();
    this.discrete = discrete;

    const [[a, b], [c, d]] = [onAxis(this.value.num), onAxis(this.value.den)];
    this.#re = a.mul(c).add(b.mul(d));
    this.#im = b.mul(c).sub(a.mul(d));
    this.#above = a.mul(a).add(b.mul(b));
    this.#below = c.mul(c).add(d.mul(d));
  }

  /** As the frequency grows without bound, or for a discrete loop reaches π. */
  get farValue(): number {
    const { num, den } = this.value;
    const excess = num.degree(0) - den.degree(0);
    const ratio = Rational.of(num.leadingCoefficient, den.leadingCoefficient).toNumber();
    return excess === 0 ? ratio : excess < 0 ? 0 : ratio * Number.POSITIVE_INFINITY;
  }

  /** Where the gain is 1, above the frequency 0. */
  gainCrossings(): Crossing[] {
    const gap = this.#below.sub(this.#above);
    if (gap.isZero) return [];
    const cells = signTable([gap]);
    return cells.flatMap((cell, k) => {
      if (cell.kind !== "point" || cell.at.compare(Rational.ZERO) <= 0) return [];
      return this.#crossingAt(
        cell.at,
        (at(at(cells, k + 1).signs, 0) - at(at(cells, k - 1).signs, 0)) / 2,
      );
    });
  }

  /** The factors that take the loop, without its delay, to −1. */
  gainMargins(): Margin[] {
    const [re, below] = [this.#re, this.#below];
    // A loop that is real at every frequency comes nearest to −1 by meeting it, or where it turns.
    const marks = this.#im.isZero
      ? [Poly.variable(0), re.add(below), slopeOfRatio(re, below)]
      : [this.#im];
    const margins = marks
      .flatMap((poly) => (poly.isZero ? [] : realRoots(poly)))
      .filter((place) => place.compare(Rational.ZERO) >= 0 && place.signOf(re) < 0)
      .map((place) => this.#crossingAt(place, 0))
      .map((crossing) => ({ size: -1 / crossing.re, frequency: crossing.frequency }));
    const far = this.farValue;
    const last = { size: -1 / far, frequency: this.frequencyOf(Number.POSITIVE_INFINITY) };
    return far < 0 && Number.isFinite(far) ? [...margins, last] : margins;
  }

  /** Between these frequencies the gain stays on one side of 1, and neither it nor the phase turns back. */
  turningPoints(): number[] {
    const [above, below, re, im] = [this.#above, this.#below, this.#re, this.#im];
    const { num, den } = Rational.fromDouble(this.delay);
    const ofPhase = slopeOfRatio(im, re).scale(den).sub(above.mul(below).scale(num));
    return [above.sub(below), slopeOfRatio(above, below), ofPhase]
      .flatMap((poly) => (poly.isZero ? [] : realRoots(poly)))
      .map((place) => place.toNumber())
      .filter((frequency) => frequency > 0);
  }

  margins(gains: readonly Margin[]): Pick<Margins, "gain" | "phase"> {
    const crossed = this.gainCrossings().map(({ re, im, frequency }) => ({
      size: wrapped(Math.atan2(-im, -re) - frequency * this.delay),
      frequency,
    }));
    const touched = gains.filter(({ frequency }) => this.#isUnitWithoutCrossing(frequency));
    const phases = [...touched.map(({ frequency }) => ({ size: 0, frequency })), ...crossed];
    return {
      gain: minBy(gains, ({ size }) => Math.abs(Math.log(size))),
      phase: minBy(phases, ({ size }) => Math.abs(size)),
    };
  }

  /** The gain may be 1 at an end of the frequencies, or at all of them. */
  #isUnitWithoutCrossing(frequency: number): boolean {
    const gap = this.#below.sub(this.#above);
    if (frequency === 0) return gap.coefficient(0, 0).isZero;
    const isLast = this.discrete && frequency === Math.PI;
    return gap.isZero || (isLast && gap.degree(0) < this.#below.degree(0));
  }

  #crossingAt(place: RealAlgebraic, direction: number): Crossing {
    const point = [place.interval(BITS).low];
    const over = (poly: Poly): number =>
      place.signOf(poly) === 0
        ? 0
        : poly.evaluate(point).div(this.#below.evaluate(point)).toNumber();
    return {
      frequency: this.frequencyOf(place.toNumber()),
      re: over(this.#re),
      im: over(this.#im),
      direction,
    };
  }

  protected frequencyOf(height: number): number {
    return this.discrete ? 2 * Math.atan(height) : height;
  }
}
