// Candidate zeros of a function whose scale is unknown, from a geometric grid. Besides changes of
// sign, it looks into every dip of |f|, which may hide two zeros, and creeps up on the edges of the
// domain. It can miss zeros, and it may offer poles: the caller checks what it finds.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { minimizeScalar } from "../../numeric/minimize.ts";
import { brentRoot } from "../../numeric/roots.ts";
import type { Range } from "./law.ts";

type RealFunction = (x: number) => number;
type Sample = readonly [x: number, y: number];

export const DECADES = 70;
const BISECTIONS = 52;
/** A dip shallower than this is rounding on a plateau. */
const SHALLOW = 1 - 1e-9;

/** The samples on the way from a point of the domain to its edge, which lies before `outside`. */
function towardsEdge(f: RealFunction, inside: number, outside: number): Sample[] {
  const samples: Sample[] = [];
  for (let [from, to, k] = [inside, outside, 0]; k < BISECTIONS; k++) {
    const middle = (from + to) / 2;
    const y = f(middle);
    if (Number.isFinite(y)) samples.push([middle, y]);
    [from, to] = Number.isFinite(y) ? [middle, to] : [from, middle];
  }
  return samples;
}

/** The grid on one side of zero, outwards, with the ends of the range in it. */
export function gridOn(side: number, { low, high }: Range, perDecade: number): number[] {
  const [near, far] = side > 0 ? [low, high] : [-high, -low];
  const ratio = 10 ** (1 / perDecade);
  const last = Math.min(far, 10 ** DECADES);

  const grid = [];
  for (let size = Math.max(near, 10 ** -DECADES); size < last; size *= ratio)
    grid.push(side * size);
  return grid.length > 0 ? [...grid, side * last] : [];
}

function sampleOn(f: RealFunction, grid: readonly number[]): Sample[] {
  const samples: Sample[] = [];
  for (const [k, x] of grid.entries()) {
    if (k % 64 === 0) checkDeadline();
    const y = f(x);
    const [lastX, lastY] = samples.at(-1) ?? [x, y];
    if (Number.isFinite(lastY) && !Number.isFinite(y)) samples.push(...towardsEdge(f, lastX, x));
    if (!Number.isFinite(lastY) && Number.isFinite(y))
      samples.push(...towardsEdge(f, x, lastX).reverse());
    samples.push([x, y]);
  }
  return samples;
}

function inDip(f: RealFunction, from: number, to: number, sign: number): (number | undefined)[] {
  const lowest = minimizeScalar((x) => sign * f(x), Math.min(from, to), Math.max(from, to));
  if (lowest.value >= 0) return [lowest.at];
  return [brentRoot(f, from, lowest.at), brentRoot(f, lowest.at, to)];
}

function* zerosAmong(f: RealFunction, samples: readonly Sample[]): Generator<number | undefined> {
  for (let k = 0; k < samples.length; k++) {
    const [x, y] = at(samples, k);
    const [before, yBefore] = samples[k - 1] ?? [x, Number.NaN];
    const [after, yAfter] = samples[k + 1] ?? [x, Number.NaN];

    const isDip =
      Math.min(yBefore / y, yAfter / y) >= 1 && Math.max(yBefore / y, yAfter / y) * SHALLOW > 1;
    if (y === 0 && yBefore !== 0 && yAfter !== 0) yield x;
    else if (y !== 0 && isDip) yield* inDip(f, before, after, Math.sign(y));
    if (Math.sign(y) * Math.sign(yAfter) < 0) yield brentRoot(f, x, after);
  }
}

/** The candidates on the positive (1) or the negative (−1) side, the smallest first. */
export function* scanSide(f: RealFunction, side: number, within: Range, perDecade: number) {
  for (const x of zerosAmong(f, sampleOn(f, gridOn(side, within, perDecade)))) {
    if (x !== undefined) yield x;
  }
}
