// From a function's values at points to its values on wide balls.
import { Ball } from "./ball.ts";

type OnThin = (x: Ball) => Ball;

/** So narrow that a formula may take it whole, and overestimate its width only a few times. */
export function isThin(x: Ball): boolean {
  return x.isPoint || x.accuracy - Math.max(x.top, 0) > 24;
}

/** An increasing function with values in `range`, given a formula for thin finite balls. */
export function increasing(x: Ball, formula: OnThin, range = Ball.ALL): Ball {
  return isThin(x) ? formula(x).clamp(range) : increasingByEnds(x, formula, range);
}

/** The same, for a formula that takes only points. */
export function increasingByEnds(x: Ball, formula: OnThin, range = Ball.ALL): Ball {
  if (x.isPoint) return formula(x).clamp(range);
  const lo = x.lo.isFinite ? formula(Ball.point(x.lo)).lo : range.lo;
  const hi = x.hi.isFinite ? formula(Ball.point(x.hi)).hi : range.hi;
  return new Ball(lo, hi).clamp(range);
}

export function decreasing(x: Ball, formula: OnThin, range = Ball.ALL): Ball {
  return increasing(x, (t) => formula(t).neg(), range.neg()).neg();
}

/** An odd function on thin balls, from its formula for positive ones. */
export function odd(formula: OnThin): OnThin {
  return (x) => {
    if (x.isZero) return x;
    return x.isNegative ? formula(x.neg()).neg() : formula(x);
  };
}
