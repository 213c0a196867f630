// Lambert's W. Newton's method proposes a value, and a check on a ball around it decides.
import { Ball } from "../ball.ts";
import { ComplexBall } from "../complex.ts";
import { complexLn, complexSqrt } from "../complex-elementary.ts";
import { pi } from "../constants.ts";
import { eulerNumber, exp, ln, log1p } from "../exponential.ts";
import { increasingByEnds } from "../monotone.ts";

const { ONE, ALL } = ComplexBall;

const MOST_STEPS = 40;
const NEAR_BRANCH_POINT = Ball.of(-0.25);
const RANGES = {
  principal: Ball.between(-1, Number.POSITIVE_INFINITY),
  lower: Ball.between(Number.NEGATIVE_INFINITY, -1),
};

export type RealBranch = keyof typeof RANGES;

/** e·z + 1, which is zero at the branch point. */
export function pastBranchPoint(z: ComplexBall, bits: number): ComplexBall {
  return z.mul(eulerNumber(bits), bits).add(ONE, bits);
}

/** −1 + p − p²/3, the start of the series in p = ±sqrt(2(ez + 1)). */
function branchPointGuess(p: ComplexBall, bits: number): ComplexBall {
  return p.sub(p.square(bits).div(Ball.of(3), bits), bits).sub(ONE, bits);
}

/** The amount by which a w misses w + ln w = constant. */
type Miss = (w: ComplexBall, bits: number) => ComplexBall;

/** Newton's method. Each step doubles the digits, so the early ones need few, except beside −1. */
function refine(guess: ComplexBall, miss: Miss, bits: number): ComplexBall {
  const startsShort = bits > 512 && guess.add(ONE, 64).top > -32;
  let w = startsShort ? refine(guess, miss, (bits >> 1) + 64) : guess;
  for (let count = 0; count < MOST_STEPS && w.isFinite; count++) {
    w = w.midpoint(bits);
    const step = miss(w, bits).mul(w, bits).div(w.add(ONE, bits), bits);
    w = w.sub(step, bits);
    if (step.hasZero || (startsShort && step.top < w.top - bits / 2 - 40)) break;
  }
  return w;
}

function realGuess(x: Ball, branch: RealBranch, p: Ball, bits: number): Ball {
  if (x.isBelow(NEAR_BRANCH_POINT)) {
    return branchPointGuess(new ComplexBall(branch === "lower" ? p.neg() : p), bits).re;
  }
  if (branch === "principal" && x.top <= 2) return log1p(x, 30);
  const logarithm = ln(x.abs(), 64);
  return logarithm.sub(ln(logarithm.abs(), 64), 64);
}

/** w·e^w is monotone on each branch, so a ball holds W(x) if x lies between the values at its ends. */
function realAtPoint(x: Ball, branch: RealBranch, bits: number): Ball {
  const range = RANGES[branch];
  if (x.isZero) return branch === "principal" ? x : range;
  const rough = pastBranchPoint(new ComplexBall(x), 128).re;
  const past = rough.top > -32 ? rough : pastBranchPoint(new ComplexBall(x), 3 * bits).re;
  const p = past.scaled(1).sqrt(bits);
  const working = bits + 32 + Math.min(Math.max(-past.top, 0), 3 * bits);

  const miss: Miss = (w, own) => w.add(ln(w.re.div(x, own), own), own);
  const guess = new ComplexBall(realGuess(x, branch, p, working));
  const found = past.isPositive ? refine(guess, miss, working).re : Ball.MINUS_ONE;
  if (!found.isFinite) return range;

  const around = found.widen(found.scaled(-bits), working).clamp(range);
  const image = (w: Ball): Ball => w.mul(exp(w, working + 32), working + 32);
  const [inner, outer] = branch === "principal" ? [around.lo, around.hi] : [around.hi, around.lo];
  const atBranchPoint = Ball.MINUS_ONE.contains(Ball.point(inner));
  const bracketed =
    (atBranchPoint || image(Ball.point(inner)).isAtMost(x)) && x.isAtMost(image(Ball.point(outer)));
  return bracketed ? around : range;
}

/** Of the members at which the branch is real. */
export function realLambert(x: Ball, branch: RealBranch, bits: number): Ball {
  const formula = (t: Ball): Ball => realAtPoint(t, branch, bits);
  if (branch === "principal") return increasingByEnds(x, formula, RANGES.principal);
  return increasingByEnds(x.min(Ball.ZERO), (t) => formula(t).neg(), RANGES.lower.neg()).neg();
}

/**
 * Off the real axis, W_k(z) is the only w with w + ln w = ln z + 2πik. A box holds it if the map
 * w → w − miss(w)/slope, for a fixed slope, takes the box into itself.
 */
export function complexLambert(z: ComplexBall, branch: ComplexBall, bits: number): ComplexBall {
  if (!branch.isReal || !branch.re.isInteger || z.straddlesCut) return ALL;
  const working = bits + 32;
  const turns = branch.timesI().mul(pi(working).scaled(1), working);
  const target = complexLn(z, working).add(turns, working);
  const miss: Miss = (w, own) => w.add(complexLn(w, own), own).sub(target, own);

  const p = complexSqrt(pastBranchPoint(z, working).scaled(1), working);
  const guesses = [
    target.sub(complexLn(target, 64), 64),
    z,
    branchPointGuess(p, working),
    branchPointGuess(p.neg(), working),
    ONE,
  ];
  for (const guess of guesses) {
    const found = refine(guess, miss, working);
    const checked = found.isFinite && contracted(found.midpoint(working), miss, working);
    if (checked) return checked;
  }
  return ALL;
}

function contracted(w: ComplexBall, miss: Miss, bits: number) {
  const slopeOn = (ball: ComplexBall): ComplexBall => ball.inverse(bits).add(ONE, bits);
  const inverse = slopeOn(w).inverse(bits);
  if (!inverse.isFinite) return undefined;
  const factor = inverse.midpoint(bits);

  const step = miss(w, bits).mul(factor, bits);
  const box = w.widen(
    step
      .abs(30)
      .scaled(2)
      .add(w.abs(30).scaled(4 - bits), 30),
    bits,
  );
  if (box.straddlesCut || !box.isFinite) return undefined;
  const shrink = ONE.sub(factor.mul(slopeOn(box), bits), bits);
  const image = w.sub(step, bits).add(shrink.mul(box.sub(w, bits), bits), bits);
  return box.re.contains(image.re) && box.im.contains(image.im) ? image : undefined;
}
