// The heat equation in time, by Alexander's two-stage implicit method: of second order, and it damps
// the ripples that a jump in the data sets off, where Crank and Nicolson's would let them ring.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { addScaled, maxNorm } from "../../numeric/vectors.ts";
import type { Observer, Rod, RodProblem } from "./rod.ts";

const GAMMA = 1 - Math.SQRT1_2;
const NEWTON_ITERATIONS = 20;

/** Steps start small at each switch of the data, where the field changes fastest. */
export function heatTimes({ duration, switches }: RodProblem, steps: number): number[] {
  const ends = [0, ...switches, duration];
  return ends.slice(1).flatMap((to, k) => {
    const from = at(ends, k);
    const count = (steps / 8) * Math.ceil(8 * ((to - from) / duration));
    return range(count).map((step) => from + (to - from) * ((step + 1) / count) ** 3);
  });
}

export function runHeat(rod: Rod, observe: Observer): void {
  const u = rod.fixEnds(0, rod.means(rod.problem.initial));
  const known = u.slice();
  const solveStage = stageSolver(rod);

  let t = 0;
  observe(t, u);
  for (const next of heatTimes(rod.problem, rod.cells)) {
    checkDeadline();
    const step = next - t;
    known.set(u);
    solveStage(t + GAMMA * step, GAMMA * step, known, u);

    // The first stage's slope is its change over γ times the step.
    addScaled(known, -(1 - GAMMA) / GAMMA, known);
    addScaled(known, (1 - GAMMA) / GAMMA, u);
    // Data that switch at the end of this step belong to the next.
    solveStage(next - 1e-9 * step, GAMMA * step, known, u);
    t = next;
    observe(t, u);
  }
}

/** Solves u = known + weight·rates(t, u) in place, by Newton's method on a tridiagonal matrix. */
function stageSolver(rod: Rod) {
  const { cells, coefficients, ends } = rod;
  const change = new Float64Array(cells + 1);
  const [feedback, ratios] = [change.slice(), change.slice()];
  const first = at(ends, 0).fixes === "value" ? 1 : 0;
  const last = at(ends, 1).fixes === "value" ? cells - 1 : cells;

  const correct = (t: number, weight: number, known: Float64Array, u: Float64Array): void => {
    rod.rates(t, u, change, feedback);
    const spread = weight / rod.width ** 2;

    // Thomas's algorithm: eliminate forwards, then substitute back.
    let [ratio, carried] = [0, 0];
    for (let node = first; node <= last; node++) {
      const link = spread * (coefficients[node] as number);
      const below = node === cells ? 2 * link : link;
      const pivot = 1 + 2 * link - weight * (feedback[node] as number) - below * ratio;
      const miss =
        (known[node] as number) - (u[node] as number) + weight * (change[node] as number);
      ratio = ratios[node] = (node === 0 ? 2 * link : link) / pivot;
      carried = change[node] = (miss + below * carried) / pivot;
    }
    change.fill(0, 0, first).fill(0, last + 1);
    for (let node = last - 1; node >= first; node--) {
      const pull = (ratios[node] as number) * (change[node + 1] as number);
      change[node] = (change[node] as number) + pull;
    }
    addScaled(u, 1, change);
  };

  return (t: number, weight: number, known: Float64Array, u: Float64Array): void => {
    rod.fixEnds(t, u);
    for (let iteration = 0; iteration < NEWTON_ITERATIONS; iteration++) {
      correct(t, weight, known, u);
      if (!rod.hasFeedback || !(maxNorm(change) > 1e-7 * maxNorm(u))) return;
    }
    u.fill(Number.NaN);
  };
}
