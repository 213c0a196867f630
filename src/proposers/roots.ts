// Guesses at all the complex roots of a polynomial, by Aberth's iteration: in doubles first, and
// then in integers of ever more bits. A bad guess only costs time.
import { checkDeadline } from "../base/deadline.ts";
import { at, range } from "../base/lists.ts";
import { absInt, bitLength } from "../expr/integers.ts";
import type { Dense } from "../kernel/poly/dense.ts";
import { type Gaussian, minus, quotient, shifted } from "../kernel/roots/gaussian.ts";

interface Polar {
  readonly log2Size: number;
  readonly angle: number;
}

type Complex = [re: number, im: number];

/** A point for each root, in units of 2^-bits. */
export interface Guess {
  readonly points: readonly Gaussian[];
  readonly bits: number;
  /** How often they were moved in these units. */
  readonly rounds: number;
}

export function firstGuess(poly: Dense): Guess {
  const start = onCircles(poly);
  const guesses = inDoubles(poly, start) ?? start;
  const bits = 64 - Math.floor(Math.min(0, ...start.map(({ log2Size }) => log2Size)));
  const points = guesses.map(({ log2Size, angle }) => {
    const exponent = Math.max(Math.floor(log2Size), -bits);
    const size = 2 ** (log2Size - exponent + 52);
    const [re, im] = [Math.round(size * Math.cos(angle)), Math.round(size * Math.sin(angle))];
    const shift = BigInt(exponent - 52 + bits);
    return { re: BigInt(re) << shift, im: BigInt(im) << shift };
  });
  return { points, bits, rounds: 0 };
}

/** Moves each point z by step/(1 − Σ step/(z − other)), where its step is Newton's. */
export function betterGuess(guess: Guess, steps: readonly (Gaussian | undefined)[]): Guess {
  const { bits, rounds } = guess;
  const points = [...guess.points];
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
  if (moved && rounds + 1 < bits) return { points, bits, rounds: rounds + 1 };

  // The nudge parts points that have met, and lets those on the axis leave it.
  const nudge = (k: number): Gaussian => shifted({ re: BigInt(k), im: BigInt(k * k + 1) }, bits);
  const finer = points.map((z, k) => minus(shifted(z, bits), nudge(k)));
  return { points: finer, bits: 2 * bits, rounds: 0 };
}

/** Bini: the slopes of the upper hull of the points (k, log |a_k|) give the sizes of the roots. */
function onCircles(poly: Dense): Polar[] {
  const heights = poly.map((coefficient) => {
    const excess = Math.max(0, bitLength(coefficient) - 64);
    return excess + Math.log2(Number(absInt(coefficient) >> BigInt(excess)));
  });
  let corner = poly.findIndex((coefficient) => coefficient !== 0n);
  const points = range(corner).map(() => ({ log2Size: -32, angle: 1 }));
  while (corner < poly.length - 1) {
    const slope = (k: number): number => (at(heights, k) - at(heights, corner)) / (k - corner);
    let next = corner + 1;
    for (let k = next; k < poly.length; k++) if (slope(k) >= slope(next)) next = k;
    for (const k of range(next - corner)) {
      const angle = (2 * Math.PI * k) / (next - corner) + corner + 0.4;
      points.push({ log2Size: -slope(next), angle });
    }
    corner = next;
  }
  return points;
}

/** Aberth's iteration, unless doubles overflow. */
function inDoubles(poly: Dense, start: readonly Polar[]): Polar[] | undefined {
  const falling = poly.map(Number).reverse();
  const points = start.map(
    ({ log2Size, angle }): Complex => [
      2 ** log2Size * Math.cos(angle),
      2 ** log2Size * Math.sin(angle),
    ],
  );
  for (let round = 0, moving = true; moving && round < 60; round++) {
    checkDeadline();
    moving = false;
    for (const z of points) {
      const [re, im] = aberthStep(falling, z, points);
      [z[0], z[1]] = [z[0] - re, z[1] - im];
      moving ||= Math.hypot(re, im) > 1e-12 * Math.hypot(...z);
    }
  }
  if (!points.flat().every(Number.isFinite)) return undefined;
  return points.map(([re, im]) => ({
    log2Size: Math.log2(Math.hypot(re, im)),
    angle: Math.atan2(im, re),
  }));
}

/** 1/(p′/p − Σ 1/(z − other)). */
function aberthStep(falling: readonly number[], z: Complex, points: readonly Complex[]): Complex {
  const [x, y] = z;
  let [valueRe, valueIm, slopeRe, slopeIm] = [0, 0, 0, 0];
  for (const coefficient of falling) {
    const nextSlopeRe = slopeRe * x - slopeIm * y + valueRe;
    slopeIm = slopeRe * y + slopeIm * x + valueIm;
    slopeRe = nextSlopeRe;
    const nextValueRe = valueRe * x - valueIm * y + coefficient;
    valueIm = valueRe * y + valueIm * x;
    valueRe = nextValueRe;
  }
  const size = valueRe * valueRe + valueIm * valueIm;
  if (size === 0) return [0, 0];

  let re = (slopeRe * valueRe + slopeIm * valueIm) / size;
  let im = (slopeIm * valueRe - slopeRe * valueIm) / size;
  for (const other of points) {
    if (other === z) continue;
    const dx = x - other[0];
    const dy = y - other[1];
    re -= dx / (dx * dx + dy * dy);
    im += dy / (dx * dx + dy * dy);
  }
  return [re / (re * re + im * im), -im / (re * re + im * im)];
}
