// Graphs of functions: sampled closely where they bend, and broken at poles, jumps and gaps.
import { checkDeadline } from "../base/deadline.ts";
import { at } from "../base/lists.ts";
import { seededRandom } from "../base/random.ts";
import { minimizeScalar } from "../numeric/minimize.ts";
import { evenlySpaced } from "../numeric/vectors.ts";
import type { Series } from "./chart.ts";
import { fitRange, type Range } from "./scale.ts";

export interface Graph extends Series {
  /** Where the line is broken because the function leaps or has a pole. */
  readonly breaks: readonly number[];
  /** The heights worth showing: all of them, unless there is a pole. */
  readonly range: Range;
}

type Sample = readonly [x: number, y: number];

const INTERVALS = 700;
const HALVINGS = 4;
/** A chord that misses the curve by less than this share of the picture's height is good. */
const UNSEEN = 1e-3;
/** The share of the samples at each extreme that may be cut off beside a pole. */
const TAIL = 0.05;

/** `cuts` are the places, in order, at which a part of the formula switches or changes its size. */
export function graphOf(
  f: (x: number) => number,
  from: number,
  to: number,
  cuts: readonly number[] = [],
): Graph {
  // An even grid would show a fast oscillation as a slow one.
  const random = seededRandom(1);
  const even = evenlySpaced(from, to, INTERVALS).map((x, k): Sample => {
    const moved = k % INTERVALS === 0 ? x : x + ((random() - 0.5) * (to - from)) / INTERVALS / 2;
    return [moved, f(moved)];
  });
  const grid = [...even, ...narrowFeatures(f, cuts, to - from)].sort(([a], [b]) => a - b);
  const bulk = bulkOf(even.map(([, y]) => y));
  const unseen = UNSEEN * (bulk[1] - bulk[0]);

  const samples = [at(grid, 0)];
  const breaks: number[] = [];
  let hasPole = grid.some(([, y]) => Math.abs(y) === Number.POSITIVE_INFINITY);

  const refine = (left: Sample, right: Sample, halvings: number): void => {
    const middle = between(f, left, right);
    const isStraight = Math.abs(middle[1] - (left[1] + right[1]) / 2) <= unseen;
    if (isStraight || ![left, middle, right].some(exists)) {
      samples.push(right);
    } else if (halvings > 0) {
      refine(left, middle, halvings - 1);
      refine(middle, right, halvings - 1);
    } else {
      const pole = poleBetween(f, left, right, bulk);
      const [before, after] = pole ?? steepestPlace(f, left, right);
      const leap = Math.abs(after[1] - before[1]);
      hasPole ||= pole !== undefined;
      if (pole || leap > Math.max(unseen, Math.abs(right[1] - left[1]) / 2)) {
        breaks.push(after[0]);
        samples.push(before, [after[0], Number.NaN], after);
      } else if (exists(before) !== exists(after)) {
        samples.push(before, after);
      }
      samples.push(right);
    }
  };
  for (let k = 0; k + 1 < grid.length; k++) {
    checkDeadline();
    refine(at(grid, k), at(grid, k + 1), HALVINGS);
  }

  const y = samples.map((sample) => sample[1]);
  const [low, high] = fitRange(y, 0);
  const reach = hasPole ? (bulk[1] - bulk[0]) / 2 : Number.POSITIVE_INFINITY;
  const range: Range = [Math.max(low, bulk[0] - reach), Math.min(high, bulk[1] + reach)];
  return { x: samples.map(([x]) => x), y, breaks, range };
}

/** Samples where the grid might step over something: between close cuts, and on the top of a peak. */
function narrowFeatures(f: (x: number) => number, cuts: readonly number[], span: number): Sample[] {
  const least = 1e-9 * span;
  const middles = cuts.slice(1).flatMap((cut, k) => {
    const width = cut - at(cuts, k);
    return width > least && width < (2 * span) / INTERVALS ? cut - width / 2 : [];
  });
  const isLevel = (x: number) =>
    [-least, least].every((step) => Math.abs(f(x + step) / f(x) - 1) < 1e-2);
  return [...middles, ...cuts.filter(isLevel)].map((x) => [x, f(x)]);
}

function exists([, y]: Sample): boolean {
  return Number.isFinite(y);
}

function between(f: (x: number) => number, [left]: Sample, [right]: Sample): Sample {
  const x = (left + right) / 2;
  return [x, f(x)];
}

/** The range of the values without their extremes, unless that leaves next to nothing. */
function bulkOf(values: readonly number[]): Range {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const tail = Math.floor(TAIL * sorted.length);
  const kept = sorted.slice(tail, sorted.length - tail);
  return fitRange(kept[0] === kept.at(-1) ? sorted : kept, 0);
}

/** Samples on both sides of a place where the function keeps growing, however near one looks. */
function poleBetween(
  f: (x: number) => number,
  [left]: Sample,
  [right]: Sample,
  [low, high]: Range,
): [Sample, Sample] | undefined {
  const height = (x: number) => Math.abs(f(x) - (low + high) / 2);
  const peak = minimizeScalar((x) => -height(x), left, right, 50).at;
  const heightAround = (distance: number) =>
    Math.max(height(peak - distance) || 0, height(peak + distance) || 0);

  const near = 1e-8 * (right - left);
  const grows = heightAround(near) > 1.1 * heightAround(1e3 * near) + (high - low) / 10;
  const sample = (x: number): Sample => [x, x < left || x > right ? Number.NaN : f(x)];
  return grows ? [sample(peak - near), sample(peak + near)] : undefined;
}

/** Bisects, keeping the half that holds an edge of the domain, or else the one that changes more. */
function steepestPlace(f: (x: number) => number, start: Sample, end: Sample): [Sample, Sample] {
  let [left, right] = [start, end];
  for (let halving = 0; halving < 30; halving++) {
    const middle = between(f, left, right);
    const isLeft =
      exists(left) === exists(right)
        ? Math.abs(middle[1] - left[1]) > Math.abs(right[1] - middle[1])
        : exists(left) !== exists(middle);
    if (isLeft) right = middle;
    else left = middle;
  }
  return [left, right];
}
