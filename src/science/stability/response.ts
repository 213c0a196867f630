// The frequency response of a loop in floating point, from its zeros and poles.
import { range } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import type { Poly } from "../../kernel/index.ts";
import { ballOfDisc, complexRoots, factor } from "../../kernel/index.ts";
import { type Complex, Crossings } from "../../procedures/stability/index.ts";

const BITS = 200;

function rootsAsDoubles(poly: Poly): Complex[] {
  if (poly.isConstant) return [];
  return factor(poly).factors.flatMap(({ factor: part, power }) =>
    complexRoots(part).flatMap((root) => {
      const { re, im } = ballOfDisc(root.enclose(BITS));
      return range(power).map(() => ({ re: re.hasZero ? 0 : re.toNumber(), im: im.toNumber() }));
    }),
  );
}

export class FrequencyResponse extends Crossings {
  readonly roots = { zeros: rootsAsDoubles(this.value.num), poles: rootsAsDoubles(this.value.den) };

  /** The frequencies about which the response changes. */
  get corners(): number[] {
    const sizes = [...this.roots.zeros, ...this.roots.poles].map(({ re, im }) =>
      this.frequencyOf(Math.hypot(re, im)),
    );
    return [...sizes, ...this.gainCrossings().map(({ frequency }) => frequency)].filter(
      (size) => size > 0,
    );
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
}
