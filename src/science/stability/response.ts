// The frequency response of a loop with numbers for coefficients. Crossings of the unit circle and
// of the real axis are roots of polynomials, so they are found exactly and none is missed.
import { at, range } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { factor } from "../../kernel/factor/factor.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import { complexRoots } from "../../kernel/roots/complex.ts";
import { ballOfDisc } from "../../kernel/roots/locate.ts";
import { RealAlgebraic, realRoots } from "../../kernel/roots/real.ts";
import { signTable } from "../../kernel/roots/sign-table.ts";
import { withoutDenominators } from "../../procedures/matrices/echelon.ts";
import { discToHalfPlane } from "../../procedures/stability/root-count.ts";
import type { Loop } from "../../procedures/stability/transfer.ts";
import { nearestRational } from "./poles.ts";

interface Complex {
  readonly re: number;
  readonly im: number;
}

/** The loop's value, without its delay, at a frequency. */
export interface Crossing extends Complex {
  readonly frequency: number;
  /** 1 where the gain falls through 1, −1 where it rises, and 0 where it only touches. */
  readonly direction: number;
}

const BITS = 200;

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

function rootsAsDoubles(poly: Poly): Complex[] {
  if (poly.isConstant) return [];
  return factor(poly).factors.flatMap(({ factor: part, power }) =>
    complexRoots(part).flatMap((root) => {
      const { re, im } = ballOfDisc(root.enclose(BITS));
      return range(power).map(() => ({ re: re.hasZero ? 0 : re.toNumber(), im: im.toNumber() }));
    }),
  );
}

export class FrequencyResponse {
  /** In lowest terms. For a discrete loop its variable is (z − 1)/(z + 1), which is i·tan(ω/2) on the circle. */
  readonly value: Fraction;
  readonly delay: number;
  readonly discrete: boolean;
  /** L(iω) is (re + i·im)/below. */
  readonly #re: Poly;
  readonly #im: Poly;
  readonly #below: Poly;
  readonly #above: Poly;
  #roots: { zeros: Complex[]; poles: Complex[] } | undefined;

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

  get roots(): { zeros: Complex[]; poles: Complex[] } {
    this.#roots ??= {
      zeros: rootsAsDoubles(this.value.num),
      poles: rootsAsDoubles(this.value.den),
    };
    return this.#roots;
  }

  /** The frequencies about which the response changes. */
  get corners(): number[] {
    const sizes = [...this.roots.zeros, ...this.roots.poles].map(({ re, im }) =>
      this.#frequencyOf(Math.hypot(re, im)),
    );
    return [...sizes, ...this.gainCrossings().map(({ frequency }) => frequency)].filter(
      (size) => size > 0,
    );
  }

  /** As the frequency grows without bound, or for a discrete loop reaches π. */
  get farValue(): number {
    const { num, den } = this.value;
    const excess = num.degree(0) - den.degree(0);
    const ratio = Rational.of(num.leadingCoefficient, den.leadingCoefficient).toNumber();
    return excess === 0 ? ratio : excess < 0 ? 0 : ratio * Number.POSITIVE_INFINITY;
  }

  /** The natural logarithm of the gain, and the phase, which is continuous except at a root on the axis. */
  at(frequency: number): { logGain: number; phase: number } {
    const height = this.discrete ? Math.tan(frequency / 2) : frequency;
    const leading = Rational.of(
      this.value.num.leadingCoefficient,
      this.value.den.leadingCoefficient,
    ).toNumber();
    let [logGain, phase] = [
      Math.log(Math.abs(leading)),
      (leading < 0 ? -Math.PI : 0) - frequency * this.delay,
    ];
    for (const [sign, roots] of [
      [1, this.roots.zeros],
      [-1, this.roots.poles],
    ] as const) {
      for (const { re, im } of roots) {
        logGain += sign * Math.log(Math.hypot(re, height - im));
        phase += sign * (Math.PI / 2 + Math.atan2(re, height - im));
      }
    }
    return { logGain, phase };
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

  /** Where the loop without its delay is real and negative. */
  phaseCrossings(): Crossing[] {
    const places = this.#im.isZero ? [RealAlgebraic.of(Rational.ZERO)] : realRoots(this.#im);
    const crossings = places
      .filter((place) => place.compare(Rational.ZERO) >= 0 && place.signOf(this.#re) < 0)
      .map((place) => this.#crossingAt(place, 0));
    const far = this.farValue;
    const endsOnAxis = this.discrete && far < 0 && Number.isFinite(far);
    return endsOnAxis
      ? [...crossings, { frequency: Math.PI, re: far, im: 0, direction: 0 }]
      : crossings;
  }

  #crossingAt(place: RealAlgebraic, direction: number): Crossing {
    const point = [place.interval(BITS).low];
    const over = (poly: Poly): number =>
      place.isRootOf(poly) ? 0 : poly.evaluate(point).div(this.#below.evaluate(point)).toNumber();
    return {
      frequency: this.#frequencyOf(place.toNumber()),
      re: over(this.#re),
      im: over(this.#im),
      direction,
    };
  }

  #frequencyOf(height: number): number {
    return this.discrete ? 2 * Math.atan(height) : height;
  }
}
