// The circular functions of real balls, and their inverses.
import { Ball } from "./ball.ts";
import { halfPi, pi } from "./constants.ts";
import { decreasing, increasing, isThin, odd } from "./monotone.ts";
import { inverseTangent, ratioSeries, reductionDepth } from "./series.ts";

/** Reducing an angle takes as many bits of π as the angle has; past this many, it is not tried. */
const LARGEST_ANGLE = 2 ** 17;
const THREE = Ball.of(3);

/** sin(x) for |x| < 1: a series at x/3^n, then n times s → s·(3 − 4s²). */
function smallSin(x: Ball, bits: number): Ball {
  const steps = Math.max(0, Math.ceil((x.top + reductionDepth(bits, 32)) / 1.5));
  const working = bits + 8 + steps;
  const small = steps === 0 ? x : x.div(Ball.of(3n ** BigInt(steps)), working);

  let sine = small.mul(
    ratioSeries(small.square(working).neg(), working, (k) => 2 * k * (2 * k + 1)),
    working,
  );
  for (let step = 0; step < steps; step++) sine = tripled(sine, working);
  return sine;
}

function tripled(sine: Ball, bits: number): Ball {
  return sine.mul(THREE.sub(sine.square(bits).scaled(2), bits), bits);
}

/** sin(x + quarters·π/2) for a thin x. */
function thinWave(x: Ball, quarters: bigint, bits: number): Ball {
  let [rest, quadrant] = [x, quarters];
  if (x.top > -1) {
    const working = bits + 16 + x.top;
    const quarter = halfPi(working);
    const turns = x.lo.div(quarter.lo, x.top + 8, "down");
    const nearest = (turns.scaled(1).toBigInt("down") + 1n) >> 1n;
    rest = x.sub(quarter.mul(Ball.of(nearest), working), bits + 8);
    quadrant += nearest;
  }

  const value =
    (quadrant & 1n) === 0n
      ? smallSin(rest, bits).round(bits)
      : Ball.ONE.sub(
          smallSin(rest.scaled(-1), bits)
            .square(bits + 4)
            .scaled(1),
          bits,
        );
  return (quadrant & 2n) === 0n ? value : value.neg();
}

/** sin(x + quarters·π/2): its values at the ends, and at any crest or trough between them. */
function wave(x: Ball, quarters: bigint, bits: number): Ball {
  if (x.top > LARGEST_ANGLE || x.width.top > 3) return Ball.UNIT;
  if (isThin(x)) return thinWave(x, quarters, bits).clamp(Ball.UNIT);

  const atEnds = [x.lo, x.hi].map((end) => thinWave(Ball.point(end), quarters, bits));
  let values = atEnds.reduce((a, b) => a.hull(b));
  const working = bits + Math.max(x.top, 0);
  const turns = x.div(halfPi(working), working);
  for (let k = turns.lo.toBigInt("up"); k <= turns.hi.toBigInt("down"); k++) {
    const quadrant = (k + quarters) & 3n;
    if (quadrant % 2n === 1n) values = values.hull(quadrant === 1n ? Ball.ONE : Ball.MINUS_ONE);
  }
  return values.clamp(Ball.UNIT);
}

export function sin(x: Ball, bits: number): Ball {
  return wave(x, 0n, bits);
}

export function cos(x: Ball, bits: number): Ball {
  return wave(x, 1n, bits);
}

/** Infinite wherever the ball may hold a pole. */
export function tan(x: Ball, bits: number): Ball {
  if (!isThin(x) && cos(x, bits).hasZero) return Ball.ALL;
  return increasing(x, (t) => sin(t, bits + 4).div(cos(t, bits + 4), bits));
}

/** Infinite wherever the ball may hold a pole. */
export function cot(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball => cos(t, bits + 4).div(sin(t, bits + 4), bits);
  return isThin(x) || sin(x, bits).hasZero ? formula(x) : decreasing(x, formula);
}

export function arctan(x: Ball, bits: number): Ball {
  const quarter = halfPi(bits + 4);
  const formula = (t: Ball): Ball =>
    t.top > 1
      ? quarter.sub(inverseTangent(t.inverse(bits + 4), "circular", bits + 4), bits)
      : inverseTangent(t, "circular", bits);
  return increasing(x, odd(formula), quarter.hull(quarter.neg()));
}

/** The angle of (x, y), in (−π, π]. */
export function atan2(y: Ball, x: Ball, bits: number): Ball {
  const working = bits + 4;
  if (x.isPositive) return arctan(y.div(x, working), bits);
  if (y.isNegative) return atan2(y.neg(), x, bits).neg();
  if (x.isNegative && y.lo.sign >= 0)
    return pi(working).add(arctan(y.div(x, working), working), bits);
  if (y.isPositive) return halfPi(working).sub(arctan(x.div(y, working), working), bits);

  if (x.lo.sign >= 0) {
    return halfPi(bits).mul(Ball.between(y.lo.sign, y.hi.sign), bits);
  }
  return pi(bits).mul(Ball.between(y.lo.sign, 1), bits);
}

/** sqrt(1 − x²), accurate near ±1. */
function otherLeg(x: Ball, bits: number): Ball {
  return Ball.ONE.sub(x, bits).mul(Ball.ONE.add(x, bits), bits).sqrt(bits);
}

/** Of the members from −1 to 1. */
export function arcsin(x: Ball, bits: number): Ball {
  return increasing(x.clamp(Ball.UNIT), (t) => atan2(t, otherLeg(t, bits + 4), bits));
}

/** Of the members from −1 to 1. */
export function arccos(x: Ball, bits: number): Ball {
  return decreasing(x.clamp(Ball.UNIT), (t) => atan2(otherLeg(t, bits + 4), t, bits));
}

/** arctan(1/x), and π/2 at 0. */
export function arccot(x: Ball, bits: number): Ball {
  if (x.isNegative) return arccot(x.neg(), bits).neg();
  return x.lo.sign < 0 ? halfPi(bits).mul(Ball.UNIT, bits) : atan2(Ball.ONE, x, bits);
}
