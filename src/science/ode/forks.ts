// Where a solution stops being the only one. That needs a root whose radicand is zero and could stay
// so, while from just beside zero it would move away faster than in proportion to its size.

import { at, sum } from "../../base/lists.ts";
import { isCall, isRadical } from "../../expr/inspect.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { integrate } from "../../numeric/ivp/integrate.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { System } from "../../solvers/ode/problem.ts";
import { compileRates, ratesOf } from "./compiled.ts";
import type { Sample } from "./solution.ts";

const [NEAR, NEARER] = [1e-8, 1e-13];
/** As a share of the span. */
const MOMENT = 1e-3;

export function radicandsOf({ rates, states }: System): Expr[] {
  return rates
    .flatMap((rate) => collect(rate, (part) => isRadical(part) || isCall(part, "cbrt")))
    .map(({ args }) => at(args, 0))
    .map((radicand) => (isCall(radicand, "abs") ? radicand.args[0] : radicand))
    .filter((radicand) => states.some((state) => dependsOn(radicand, state)));
}

/** The first sample of a path at which other solutions branch off it. */
export function forkOn(
  system: System,
  radicand: Expr,
  path: readonly Sample[],
): Sample | undefined {
  const names = [...system.states, system.variable];
  const along = (part: Expr) => {
    const compiled = compile(part, names);
    return ({ t, state }: Sample) => compiled([...state, t]);
  };
  const value = along(radicand);
  const slopes = names.map((name) => along(differentiate(radicand, name)));
  const [ratesAt, span] = [ratesOf(system), at(path, -1).t - at(path, 0).t];

  /** The speed at which the radicand leaves zero, once Newton's method has brought it to a level. */
  const speedAt = ({ t, state }: Sample, level: number): number => {
    // A moment later, since it must be able to stay at zero for a while.
    const moved = { t: t + MOMENT * span, state };
    for (let round = 0; round < 8; round++) {
      const gradient = slopes.slice(0, -1).map((slope) => slope(moved));
      const step = (level - value(moved)) / Math.hypot(...gradient) ** 2;
      moved.state = moved.state.map((y, k) => y + step * at(gradient, k));
    }
    const speeds = [...ratesAt(moved), 1].map((rate, k) => rate * at(slopes, k)(moved));
    return Math.sign(span * level) * sum(speeds);
  };

  let [largest, before] = [0, 0];
  const early = path.filter(({ t }) => (at(path, -1).t - t) / span > MOMENT);
  return early.find((sample) => {
    const here = value(sample);
    const isAtZero = Math.abs(here) <= 1e-9 * largest || here * before < 0;
    [largest, before] = [Math.max(largest, Math.abs(here)), here];
    const leaves = (side: number) => {
      const [near, nearer] = [speedAt(sample, side * NEAR), speedAt(sample, side * NEARER)];
      return nearer < near / 2 && nearer > 2 * near * (NEARER / NEAR) && near > 0;
    };
    return isAtZero && [largest || 1, -largest || -1].some(leaves);
  });
}

/** Whether others leave a solution that rests at a singular start: a nudge then grows without bound as it shrinks. */
export function leavesRest(system: System, { t, state }: Sample, span: number): boolean {
  const growth = (delay: number, nudge: number): number => {
    const start = state.with(-1, at(state, -1) + nudge);
    const floor = start.map(() => Math.abs(nudge));
    const ends = { from: t + delay * span, to: t + span / 10 };
    const end = integrate({
      rates: compileRates(system),
      ...ends,
      start,
      floor,
      tolerance: 1e-6,
      maxSteps: 2000,
    });
    return maxNorm(end.state.map((y, k) => y - at(state, k))) / Math.abs(nudge);
  };
  return [1, -1].some(
    (side) => growth(1e-9, side * NEARER) > 100 * (growth(1e-6, side * NEAR) + 1),
  );
}
