// The exponential, the logarithm and the hyperbolic functions of real balls.
import { Ball } from "./ball.ts";
import { ln2, remembered } from "./constants.ts";
import { Dyadic } from "./dyadic.ts";
import { increasing, odd } from "./monotone.ts";
import { inverseTangent, ratioSeries, reductionDepth } from "./series.ts";

/** Past 2^this in size, exp is only known to be huge or tiny. */
const LARGEST_ARGUMENT = 49;
const HUGE = new Ball(Dyadic.ONE.scaled(2 ** (LARGEST_ARGUMENT - 1)), Dyadic.INFINITY);
const FROM_ONE = Ball.between(1, Number.POSITIVE_INFINITY);
const FROM_MINUS_ONE = Ball.between(-1, Number.POSITIVE_INFINITY);

/** exp(x) − 1 for |x| < 1: a series at x/2^n, then n times u → u·(u + 2). */
function smallExpm1(x: Ball, bits: number): Ball {
  const halvings = Math.max(0, x.top + reductionDepth(bits, 16));
  const working = bits + 8 + halvings;
  const small = x.scaled(-halvings);

  let u = small.mul(
    ratioSeries(small, working, (k) => k + 1),
    working,
  );
  for (let step = 0; step < halvings; step++) u = u.mul(u.add(Ball.TWO, working), working);
  return u;
}

function thinExp(x: Ball, bits: number): Ball {
  if (x.top > LARGEST_ARGUMENT) return x.isPositive ? HUGE : HUGE.inverse(bits);
  const doublings = Math.round(x.lo.toDouble("down") / Math.LN2);
  const working = bits + 8 + Math.max(x.top, 0);
  const rest = doublings === 0 ? x : x.sub(ln2(working).mul(Ball.of(doublings), working), bits + 8);
  return smallExpm1(rest, bits).add(Ball.ONE, bits).scaled(doublings);
}

export function exp(x: Ball, bits: number): Ball {
  return increasing(x, (t) => thinExp(t, bits), Ball.NON_NEGATIVE);
}

export const eulerNumber = remembered((bits) => exp(Ball.ONE, bits));

/** exp(x) − 1, accurate near 0. */
export function expm1(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball =>
    t.top < 0 ? smallExpm1(t, bits) : thinExp(t, bits + 4).sub(Ball.ONE, bits);
  return increasing(x, formula, FROM_MINUS_ONE);
}

/** ln(1 + u) = 2·arctanh(u/(u + 2)). */
function smallLog1p(u: Ball, bits: number): Ball {
  const z = u.div(u.add(Ball.TWO, bits + 8), bits + 8);
  return inverseTangent(z, "hyperbolic", bits).scaled(1);
}

function thinLn(x: Ball, bits: number): Ball {
  if (!x.isPositive) return Ball.ALL;
  const working = bits + 8;
  const doublings = x.scaled(-x.top).lo.toDouble("down") < Math.SQRT1_2 ? x.top - 1 : x.top;
  const rest = smallLog1p(x.scaled(-doublings).sub(Ball.ONE, working), working);
  return rest.add(ln2(working).mul(Ball.of(doublings), working), bits);
}

/** Of the positive members. */
export function ln(x: Ball, bits: number): Ball {
  return increasing(x, (t) => thinLn(t, bits));
}

/** ln(1 + x), accurate near 0. */
export function log1p(x: Ball, bits: number): Ball {
  return increasing(x, (t) =>
    t.top < -1 ? smallLog1p(t, bits) : ln(t.add(Ball.ONE, bits + 8), bits),
  );
}

/** x^y for the members x ≥ 0, with 0^0 = 1. */
export function power(x: Ball, y: Ball, bits: number): Ball {
  if (x.hi.sign <= 0) return y.hasZero ? Ball.between(0, 1) : Ball.ZERO;
  const exponentSize = Math.max(y.top, 0) + Math.log2(Math.abs(x.top) + 2);
  const working = bits + 8 + Math.ceil(Math.min(exponentSize, 64));
  return exp(y.mul(ln(x, working), working), bits);
}

export function cbrt(x: Ball, bits: number): Ball {
  const third = Ball.of(3).inverse(bits + 64);
  return increasing(
    x,
    odd((t) => power(t, third, bits)),
  );
}

export function sinh(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball => {
    const u = expm1(t, bits + 4);
    return u.add(u.div(u.add(Ball.ONE, bits + 4), bits + 4), bits).scaled(-1);
  };
  return increasing(x, odd(formula));
}

export function cosh(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball => {
    const growing = exp(t, bits + 4);
    return growing.add(growing.inverse(bits + 4), bits).scaled(-1);
  };
  return increasing(x.abs(), formula, FROM_ONE);
}

export function tanh(x: Ball, bits: number): Ball {
  const formula = (t: Ball): Ball => {
    const u = expm1(t.scaled(1).neg(), bits + 4);
    return u.neg().div(u.add(Ball.TWO, bits + 4), bits);
  };
  return increasing(x, odd(formula), Ball.UNIT);
}

export function arcsinh(x: Ball, bits: number): Ball {
  const working = bits + 8;
  const formula = (t: Ball): Ball => {
    const square = t.square(working);
    const root = square.add(Ball.ONE, working).sqrt(working);
    return log1p(t.add(square.div(root.add(Ball.ONE, working), working), working), bits);
  };
  return increasing(x, odd(formula));
}

/** Of the members from 1 up. */
export function arccosh(x: Ball, bits: number): Ball {
  const working = bits + 8;
  const excess = x.clamp(FROM_ONE).sub(Ball.ONE, working);
  const root = excess.mul(excess.add(Ball.TWO, working), working).sqrt(working);
  return log1p(excess.add(root, working), bits);
}

/** Of the members between −1 and 1. */
export function arctanh(x: Ball, bits: number): Ball {
  const inside = x.clamp(Ball.UNIT);
  return log1p(inside, bits + 4)
    .sub(log1p(inside.neg(), bits + 4), bits)
    .scaled(-1);
}
