/**
 * A point where `f` changes sign between the two ends, to the last bit: Brent's method, which
 * interpolates while that makes progress and bisects otherwise. Undefined if the ends have the same
 * sign or `f` is NaN on the way. A pole is a change of sign too, so look at the value there.
 */
export function brentRoot(f: (x: number) => number, from: number, to: number): number | undefined {
  // `best` and `other` bracket the root; `last` is the previous `best`.
  let [last, best, other] = [from, to, from];
  let [fLast, fBest] = [f(from), f(to)];
  let fOther = fLast;
  if (!(Math.sign(fLast) * Math.sign(fBest) <= 0)) return undefined;

  let step = to - from;
  let stepBefore = step;
  while (!Number.isNaN(fBest) && Number.isFinite(other - best)) {
    if (Math.sign(fBest) === Math.sign(fOther)) {
      [other, fOther] = [last, fLast];
      step = stepBefore = best - last;
    }
    if (Math.abs(fOther) < Math.abs(fBest)) {
      [last, best, other] = [best, other, best];
      [fLast, fBest, fOther] = [fBest, fOther, fBest];
    }

    const resolution = Number.EPSILON * Math.abs(best) + Number.MIN_VALUE;
    const half = (other - best) / 2;
    if (fBest === 0 || !(Math.abs(half) > resolution)) return best;

    const proposed = stepToRoot(last - best, other - best, fLast, fBest, fOther);
    const inside = proposed / half >= 0 && proposed / half < 1.5;
    const shrinking =
      Math.abs(proposed) < Math.abs(stepBefore) / 2 && Math.abs(stepBefore) > resolution;
    [stepBefore, step] = inside && shrinking ? [step, proposed] : [half, half];

    [last, fLast] = [best, fBest];
    best += Math.abs(step) > resolution ? step : Math.sign(half) * resolution;
    fBest = f(best);
  }
  return undefined;
}

/** Inverse quadratic interpolation through (a, fa), (0, f0) and (b, fb); a secant if a = b. */
function stepToRoot(a: number, b: number, fa: number, f0: number, fb: number): number {
  const secant = a * (f0 / (f0 - fa));
  if (a === b) return secant;
  return secant * (fb / (fb - fa)) + b * (f0 / (f0 - fb)) * (fa / (fa - fb));
}

const MOST_DOUBLINGS = 1100;

/** Where an increasing function with f(0) = 0 reaches `target`, sought outwards from `size`. NaN if nowhere. */
export function solveIncreasing(f: (x: number) => number, target: number, size: number): number {
  if (target === 0) return 0;
  let [near, far] = [0, Math.sign(target) * size];
  for (let k = 0; k < MOST_DOUBLINGS && f(far) / target < 1; k++) [near, far] = [far, 2 * far];
  return brentRoot((x) => f(x) - target, near, far) ?? Number.NaN;
}
