// The regularised incomplete gamma and beta functions, and their inverses. Each gives `Ball.ALL`
// unless the input is surely in its domain.
import { Ball } from "../ball.ts";
import { exp, power } from "../exponential.ts";
import { increasing } from "../monotone.ts";
import { gamma, series } from "./hypergeometric.ts";

const { ZERO, ONE, HALF, ALL } = Ball;
const PROBABILITIES = Ball.between(0, 1);

/** A distribution on the positive numbers. */
export interface Distribution {
  cumulative(x: Ball, bits: number): Ball;
  density(x: Ball, bits: number): Ball;
}

export function gammaDistribution(a: Ball): Distribution {
  const density = (x: Ball, bits: number): Ball =>
    power(x, a.sub(ONE, bits), bits).mul(exp(x.neg(), bits), bits).div(gamma(a, bits), bits);
  return {
    density,
    cumulative: (x, bits) =>
      x.isZero
        ? ZERO
        : density(x, bits)
            .mul(x.div(a, bits), bits)
            .mul(series([ONE], [a.add(ONE, bits)], x, bits), bits),
  };
}

export function betaDistribution(a: Ball, b: Ball): Distribution {
  const density = (x: Ball, bits: number): Ball =>
    power(x, a.sub(ONE, bits), bits)
      .mul(power(ONE.sub(x, bits), b.sub(ONE, bits), bits), bits)
      .mul(gamma(a.add(b, bits), bits), bits)
      .div(gamma(a, bits).mul(gamma(b, bits), bits), bits);
  return {
    density,
    cumulative(x, bits) {
      const rest = ONE.sub(x, bits);
      if (x.isZero || rest.isAtMost(ZERO)) return x.isZero ? ZERO : ONE;
      if (HALF.isBelow(x)) return ONE.sub(betaDistribution(b, a).cumulative(rest, bits), bits);
      const sum = series([a.add(b, bits), ONE], [a.add(ONE, bits)], x, bits);
      return density(x, bits).mul(x.mul(rest, bits).div(a, bits), bits).mul(sum, bits);
    },
  };
}

export function probability({ cumulative }: Distribution, x: Ball, bits: number): Ball {
  return increasing(x, (t) => cumulative(t, bits), PROBABILITIES).clamp(PROBABILITIES);
}

const FARTHEST_SHIFT = 2 ** 16;
const MOST_STEPS = 200;
const FEW_BITS = 256;

/**
 * Where the cumulative probability is p. A bracket is found among the powers of 2, and narrowed: by
 * interval Newton, which keeps every solution, and by halving while that gains little.
 */
export function quantile({ cumulative, density }: Distribution, p: Ball, bits: number): Ball {
  if (p.isZero) return ZERO;
  if (!p.isPositive || !p.isBelow(ONE)) return ALL;
  // A step that is far from the answer needs few bits, unless they cannot tell on which side it is.
  const gap = (x: Ball, own = Math.min(bits, FEW_BITS)): Ball => {
    const found = cumulative(x, own).sub(p, own);
    return found.hasZero && own < bits ? gap(x, bits) : found;
  };

  let [low, high] = [ONE, ONE];
  for (let shift = 1; !gap(low).isNegative; shift *= 2) {
    if (shift > FARTHEST_SHIFT) return ALL;
    low = ONE.scaled(-shift);
  }
  for (let shift = 1; !gap(high).isPositive; shift++) {
    if (shift > 16) return ALL;
    high = ONE.scaled(shift);
  }

  let x = low.hull(high);
  for (let step = 0; step < MOST_STEPS; step++) {
    const [lo, hi] = [Ball.point(x.lo), Ball.point(x.hi)];
    const isWide = x.hi.top > x.lo.top + 2;
    const middle = Ball.point((isWide ? lo.mul(hi, bits).sqrt(bits) : x).midpoint(bits));
    const own = Math.min(bits, FEW_BITS + 3 * Math.max(x.accuracy, 0));
    const miss = gap(middle, own);
    const slope = x.accuracy > 4 ? density(x, own) : ALL;

    let kept =
      slope.isPositive && slope.isFinite ? middle.sub(miss.div(slope, bits), bits).clamp(x) : x;
    if (miss.isPositive) kept = kept.min(middle);
    if (miss.isNegative) kept = kept.max(middle);
    if (miss.hasZero && kept.accuracy <= x.accuracy) return kept;
    x = kept;
  }
  return x;
}
