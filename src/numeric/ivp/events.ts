// What happens inside a step, whose variables are the states and then the time.
import { at, range, sum } from "../../base/lists.ts";
import type { Interval } from "../intervals.ts";
import { firstDeparture, type Path, type Watched } from "../landmarks.ts";
import { evenlySpaced, maxNorm } from "../vectors.ts";

/** By the fraction of the step. Between five even samples, a state bulges by less than they bend. */
export function pathOf(stateAt: (fraction: number) => Float64Array, t: number, size: number): Path {
  const known = new Map<number, number[]>();
  const point = (fraction: number): number[] => {
    let found = known.get(fraction);
    if (!found) {
      found = [];
      for (const value of stateAt(fraction)) found.push(value);
      found.push(t + fraction * size);
      known.set(fraction, found);
    }
    return found;
  };
  const box = (from: number, to: number): Interval[] => {
    const middle = (from + to) / 2;
    const points = [from, (from + middle) / 2, middle, (middle + to) / 2, to].map(point);
    return at(points, 0).map((_, k) => {
      const [a = 0, b = 0, c = 0, d = 0, e = 0] = points.map((one) => one[k]);
      const bulge = maxNorm([a - 2 * b + c, b - 2 * c + d, c - 2 * d + e]) / 2;
      return [Math.min(a, b, c, d, e) - bulge, Math.max(a, b, c, d, e) + bulge];
    });
  };
  return { point, box };
}

/** A function that has no formula is taken to vary over a box as each variable alone makes it. */
export function watchedEvent(event: (t: number, state: Float64Array) => number): Watched {
  const value = (point: ArrayLike<number>) =>
    event(at(point, -1), Float64Array.from(point).subarray(0, -1));
  const rangeOver = (box: readonly Interval[]): Interval => {
    const centre = box.map(([low, high]) => (low + high) / 2);
    const middle = value(centre);
    const effects = box.map((ends, k) =>
      maxNorm(ends.map((end) => value(centre.with(k, end)) - middle)),
    );
    const spread = sum(effects);
    return [middle - spread, middle + spread];
  };
  return { value, range: rangeOver };
}

/** The first fraction after `from` at which `gap` passes through zero, and not through a pole. */
export function firstCrossing(gap: Watched, path: Path, from: number): number | undefined {
  const gapAt = (fraction: number) => gap.value(path.point(fraction));
  const start = gapAt(from) ? from : evenlySpaced(from, 1, 8).find(gapAt);
  if (start === undefined || start === 1) return undefined;

  const root = firstDeparture(gap, atLeastFromZero(Number.MIN_VALUE, gapAt(start)), path, start, 1);
  if (root === undefined) return undefined;
  const sizeBefore = (share: number) => Math.abs(gapAt(root - share * (root - start)));
  const isPole = sizeBefore(1e-8) > 10 * sizeBefore(1e-2);
  return isPole ? firstCrossing(gap, path, Math.min(1, root + 1e-9)) : root;
}

/** Whether `gap` comes so near zero that a relative `error` in the states could close it. */
export function comesNear(gap: Watched, path: Path, error: number): boolean {
  const [first, last] = [path.point(0), path.point(1)];
  const value = gap.value(last);
  const effects = range(last.length).map((k) => {
    const moved = Array.from(last);
    moved[k] = at(last, k) + error * Math.max(Math.abs(at(first, k)), Math.abs(at(last, k)));
    return Math.abs(gap.value(moved) - value) || 0;
  });
  // The time is exact, but a formula in it is rounded.
  const margin = Math.max(...effects.slice(0, -1), 1e-14 * Math.abs(gap.value(first) - value));
  return firstDeparture(gap, atLeastFromZero(margin, value), path, 0, 1) !== undefined;
}

/** What lies at least so far from zero, on the side of a value. */
function atLeastFromZero(distance: number, value: number): Interval {
  return value > 0 ? [distance, Infinity] : [-Infinity, -distance];
}
