import { brentRoot } from "../../numeric/roots.ts";

const MOST_DOUBLINGS = 1100;

/** Where an increasing function with f(0) = 0 reaches `target`, sought outwards from `size`. NaN if nowhere. */
export function solveIncreasing(f: (x: number) => number, target: number, size: number): number {
  if (target === 0) return 0;

  let [near, far] = [0, Math.sign(target) * size];
  for (let k = 0; k < MOST_DOUBLINGS && f(far) / target < 1; k++) [near, far] = [far, 2 * far];
  return brentRoot((x) => f(x) - target, near, far) ?? Number.NaN;
}
