// The error of a second-order method, found by halving the grid until the answer settles.
import { Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { formatNumber } from "../../present/numbers.ts";
import { errorOnceRounded } from "../ode/solution.ts";
import { checkWithin, measured, type Report, roundToError } from "../report.ts";
import type { Unseen } from "./detail.ts";

/** What one grid gives. */
export interface Run {
  readonly value: number;
  /** The largest magnitude of the field. */
  readonly peak: number;
  /** What is left of the equation when it is integrated against a test function, relatively. */
  readonly imbalance: number;
  readonly grid: string;
  unseen(): Unseen;
}

export interface Refined<One extends Run = Run> {
  readonly value: number;
  readonly error: number;
  readonly peak: number;
  readonly finest: One;
}

const FEWEST_GRIDS = 4;
const SETTLED = 1e-7;
const NOT_FINITE = "the solution grows without bound, or the data stop being real";

/** `solve(level)` halves the grid at each level, and is asked for them in order. */
export function refine<One extends Run>(
  solve: (level: number) => One,
  levels: number,
  progress: (fraction: number) => void,
): Refined<One> {
  const values: number[] = [];
  const last = Math.max(levels, FEWEST_GRIDS) - 1;
  for (let level = 0; ; level++) {
    const finest = solve(level);
    values.push(finest.value);
    progress(4 ** (level - last));
    if (values.filter((value) => !Number.isFinite(value)).length > 1)
      throw new Unsupported(NOT_FINITE);
    if (values.length < FEWEST_GRIDS) continue;

    const { value, error } = extrapolate(values);
    const isSettled = error <= SETTLED * Math.max(Math.abs(value), 1e-5 * finest.peak);
    if (!isSettled && level < last) continue;
    if (!Number.isFinite(error)) throw new Unsupported(NOT_FINITE);

    const unseen = finest.unseen();
    if (Number.isFinite(unseen.error)) {
      const peak = Math.max(finest.peak, unseen.size);
      return { value, error: error + unseen.error + 1e-11 * Math.abs(value), peak, finest };
    }
    if (level === last) {
      throw new Unsupported(`the data have a pulse or a ripple too fine for ${finest.grid}`);
    }
  }
}

/**
 * Richardson's extrapolation, if the last changes fall fourfold as they should, or faster. Otherwise the data
 * are rough and one small change may be luck, so the error is judged by all of the last three.
 */
function extrapolate(values: readonly number[]): { value: number; error: number } {
  const change = (back: number) => at(values, -back) - at(values, -back - 1);
  const improved = (back: number) => at(values, -back) + change(back) / 3;
  const gain = (back: number) => Math.abs(improved(back) - improved(back + 1));

  if ([1, 2].every((back) => Math.abs(change(back + 1) / change(back) - 4) < 0.5)) {
    return { value: improved(1), error: Math.max(gain(1), gain(2) / 8) };
  }
  if ([1, 2].every((back) => change(back + 1) / change(back) > 3)) {
    return { value: improved(1), error: Math.max(gain(1), gain(2) / 8, Math.abs(change(1)) / 3) };
  }
  const sizes = [1, 2, 3].map((back) => Math.abs(change(back)) / 2 ** (back - 1));
  return { value: at(values, -1), error: 2 * Math.max(...sizes) };
}

export function reportField(
  { value, error, peak, finest }: Refined,
  about: {
    readonly place: string;
    readonly unit: string;
    readonly model: string;
    readonly method: string;
  },
): Report {
  const u = roundToError(value, error);
  return {
    values: {
      u: measured(u, about.unit),
      error_estimate: measured(errorOnceRounded(value, error), about.unit, 2),
    },
    summary: `u = ${`${formatNumber(u, 7)} ${about.unit}`.trim()} at ${about.place}`,
    checks: [
      checkWithin("refinement", "error over the field's peak", error && error / peak, 0.02),
      checkWithin(
        "balance",
        "relative residual of the integrated equation",
        finest.imbalance,
        0.01,
      ),
    ],
    assumptions: [about.model],
    evidence: tested(`${about.method}, on grids refined to ${finest.grid}`),
  };
}
