// Isolating discs for all the roots of a square-free polynomial. Aberth's iteration moves points
// towards the roots, and about each point lies a disc that is sure to hold a root. When there are
// n discs that do not meet, each holds exactly one; and one centred on the real axis holds a real one.
import { at } from "../../base/lists.ts";
import { absInt } from "../../expr/integers.ts";
import { firstGuess } from "../../proposers/first-guess.ts";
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
  quotient,
  shifted,
} from "./gaussian.ts";

/** The discs stay apart when this many times wider, which makes Newton's method converge in each. */
export const CLEARANCE = 8n;

/** The discs of the real roots, centred on the axis, and of the roots above it. */
export function isolatingDiscs(poly: Dense): Disc[] {
  let { points, bits } = firstGuess(poly);
  if (points.length !== poly.length - 1) throw new RangeError("each root needs a starting point");
  for (;;) {
    for (let round = 0, moving = true; moving && round < bits; round++) {
      const steps = points.map((z) => newtonStep(poly, z, bits));
      const discs = certify(points, steps, bits);
      if (discs) return discs;
      moving = aberthRound(points, steps, bits);
    }
    // The nudge parts points that have met, and lets those on the axis leave it.
    const nudge = (k: number): Gaussian => shifted({ re: BigInt(k), im: BigInt(k * k + 1) }, bits);
    points = points.map((z, k) => minus(shifted(z, bits), nudge(k)));
    bits *= 2;
  }
}

type Steps = readonly (Gaussian | undefined)[];

function certify(points: readonly Gaussian[], steps: Steps, bits: number): Disc[] | undefined {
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

/** Moves each point by step/(1 − Σ step/(z − other)), and says whether any moved by much. */
function aberthRound(points: Gaussian[], steps: Steps, bits: number): boolean {
  let moved = false;
  for (const [k, step] of steps.entries()) {
    if (!step || absInt(step.re) + absInt(step.im) < 4n) continue;
    const [z, scaled] = [at(points, k), shifted(step, bits)];
    const damping = points.reduce(
      (rest, other) => minus(rest, quotient(scaled, minus(z, other)) ?? { re: 0n, im: 0n }),
      shifted({ re: 1n, im: 0n }, bits),
    );
    points[k] = minus(z, quotient(scaled, damping) ?? step);
    moved = true;
  }
  return moved;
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
