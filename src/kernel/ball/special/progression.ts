// The numbers a, a + 1, a + 2, ... to thousands of digits. Where a is a short fraction p/q, they are
// worked with as the short integers p + k·q, which is a hundred times quicker than as long balls.
import { Ball } from "../ball.ts";
import { ComplexBall } from "../complex.ts";

const SHORT_BITS = 1024;
const LARGEST_DENOMINATOR = 1000;

/** For every k ≥ 0, a + k lies in `unit` times `member(k)`. */
export interface Progression {
  readonly unit: ComplexBall;
  member(k: number): ComplexBall;
}

export function progressionFrom(a: ComplexBall, bits: number): Progression {
  if (bits > SHORT_BITS && a.isReal && a.re.isPositive) {
    for (let q = 1; q <= LARGEST_DENOMINATOR; q++) {
      const multiple = a.re.mul(Ball.of(q), bits);
      if (!multiple.hasInteger) continue;
      // With a and p positive, (a + k)/(p/q + k) lies between 1 and a·q/p.
      const p = Ball.point(multiple.lo.whole("up"));
      return {
        unit: new ComplexBall(multiple.div(p, bits).hull(Ball.ONE).div(Ball.of(q), bits)),
        member: (k) => new ComplexBall(p.add(Ball.of(k * q), bits)),
      };
    }
  }
  return { unit: ComplexBall.ONE, member: (k) => a.add(Ball.of(k), bits) };
}
