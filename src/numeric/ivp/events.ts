import { at, minBy, range } from "../../base/lists.ts";
import { minimizeScalar } from "../minimize.ts";
import { brentRoot } from "../roots.ts";
import { evenlySpaced } from "../vectors.ts";

const SAMPLES = 8;

/**
 * The first place in (from, 1] where `gap` passes through zero. A high-order step is long, so it is
 * sampled inside, and the closest approach is searched for a crossing between two samples.
 */
export function firstCrossing(gap: (fraction: number) => number, from: number): number | undefined {
  const places = evenlySpaced(from, 1, SAMPLES);
  const gaps = places.map(gap);

  for (const k of range(SAMPLES)) {
    const [before, after] = [at(gaps, k), at(gaps, k + 1)];
    if (before === 0 || Math.sign(before) === Math.sign(after)) continue;
    const root = brentRoot(gap, at(places, k), at(places, k + 1));
    const isPole = root !== undefined && Math.abs(gap(root)) > Math.abs(before - after);
    if (root !== undefined && !isPole) return root;
  }

  const nearest = minBy(range(SAMPLES + 1), (k) => Math.abs(at(gaps, k))) ?? 0;
  const [low, high] = [Math.max(nearest - 1, 0), Math.min(nearest + 1, SAMPLES)];
  const closest = at(gaps, nearest);
  const variation = Math.abs(at(gaps, low) - closest) + Math.abs(at(gaps, high) - closest);
  if (closest === 0 || !(Math.abs(closest) < variation)) return undefined;

  const side = Math.sign(closest);
  const dip = minimizeScalar((x) => side * gap(x), at(places, low), at(places, high), 30);
  const root = dip.value < 0 ? brentRoot(gap, at(places, low), dip.at) : undefined;
  return root !== undefined && Math.abs(gap(root)) <= Math.abs(closest) ? root : undefined;
}
