// Isolating discs for all the roots of a square-free polynomial. About any point lies a disc that
// is sure to hold a root. When the discs about n proposed points do not meet, each holds exactly
// one; and one centred on the real axis holds a real one.
import { at } from "../../base/lists.ts";
import { absInt } from "../../expr/integers.ts";
import { betterGuess, firstGuess, type Guess } from "../../proposers/roots.ts";
import type { Dense } from "../poly/dense.ts";
import {
  conjugate,
  type Disc,
  discAbout,
  discAccuracy,
  discsMeet,
  discWithin,
  type Gaussian,
  inflated,
  minus,
  newtonStep,
  shifted,
} from "./gaussian.ts";

/** The discs stay apart when this many times wider, which makes Newton's method converge in each. */
export const CLEARANCE = 8n;

/** The discs of the real roots, centred on the axis, and of the roots above it. */
export function isolatingDiscs(poly: Dense): Disc[] {
  for (let guess = firstGuess(poly); ; ) {
    const { points, bits } = guess;
    const steps = points.map((z) => newtonStep(poly, z, bits));
    const discs = points.length === poly.length - 1 && certify(guess, steps);
    if (discs) return discs;
    guess = betterGuess(guess, steps);
  }
}

function certify(
  { points, bits }: Guess,
  steps: readonly (Gaussian | undefined)[],
): Disc[] | undefined {
  const discs: Disc[] = [];
  for (const [k, step] of steps.entries()) {
    if (!step) return undefined;
    const disc = discAbout(at(points, k), step, points.length, bits);
    if (absInt(disc.im) <= disc.radius) discs.push({ ...inflated(disc, 2n), im: 0n });
    else if (disc.im > 0n) discs.push(disc);
  }
  const all = discs
    .flatMap((disc) => (disc.im === 0n ? [disc] : [disc, conjugate(disc)]))
    .map((disc) => inflated(disc, CLEARANCE));
  const apart = all.every((a, k) => all.slice(0, k).every((b) => !discsMeet(a, b)));
  return apart && all.length === points.length ? discs : undefined;
}

/** A disc of radius below 2^-accuracy for the only root in `home`, by Newton's method from `start`. */
export function shrinkDisc(poly: Dense, home: Disc, start: Disc, accuracy: number): Disc {
  let [disc, z, bits]: [Disc, Gaussian, number] = [start, start, start.bits];
  const spare = 8 + Math.ceil(Math.log2(poly.length));
  while (discAccuracy(disc) < accuracy || !discWithin(disc, home)) {
    const finer = Math.max(bits + 1, Math.min(2 * bits, accuracy + spare));
    [z, bits] = [shifted(z, finer - bits), finer];
    const step = newtonStep(poly, z, bits);
    if (!step) throw new RangeError("Newton's method left an isolating disc");
    disc = discAbout(z, step, poly.length - 1, bits);
    z = minus(z, step);
  }
  return disc;
}
