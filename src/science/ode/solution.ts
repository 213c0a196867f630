// What the numerical solvers hand over to be checked and reported.
import { type Check, roundToError } from "../report.ts";

/** The states at one value of the variable. */
export interface Sample {
  readonly t: number;
  readonly state: Float64Array;
}

/** A sample from the finer of two solves, with how far each figure is from the coarser. */
export interface Estimate extends Sample {
  readonly tError: number;
  readonly errors: Float64Array;
}

/** A place inside a step, where the solver did not impose the equations. */
export interface Probe extends Sample {
  readonly slope: Float64Array;
  readonly stepSize: number;
}

export interface Solution {
  readonly estimates: readonly Estimate[];
  readonly probes: readonly Probe[];
  /** Samples close enough to draw a line through, if a plot was asked for. */
  readonly trace: readonly Sample[];
  /** The largest magnitude that each state reaches. */
  readonly peaks: Float64Array;
  readonly blowUp?: { readonly t: number; readonly error: number } | undefined;
  /** Whether the last estimate is at the event. */
  readonly atEvent?: boolean;
  readonly method: string;
  readonly checks: readonly Check[];
}

/** `sizes` are those of the numbers that each state was worked out from, if larger than itself. */
export function compareSamples(fine: Sample, coarse: Sample, sizes?: Float64Array): Estimate {
  // Two solves can agree by luck to more digits than rounding leaves either.
  const gap = (value: number, other = Number.NaN, size = 0) =>
    Math.abs(value - other) + 2e-14 * Math.max(Math.abs(value), Math.abs(size));
  return {
    ...fine,
    tError: fine.t === coarse.t ? 0 : gap(fine.t, coarse.t),
    errors: fine.state.map((value, k) => gap(value, coarse.state[k], sizes?.[k])),
  };
}

/** The error of a figure as it is printed, without the digits that the error leaves unknown. */
export function errorOnceRounded(value: number, error: number): number {
  return error + Math.abs(value - roundToError(value, error));
}

/** The state and its slope a little off the middle of a step, by central differences. */
export function probeOf(stateAt: (t: number) => Float64Array, from: number, to: number): Probe {
  const t = from + 0.4 * (to - from);
  const [before, after] = [t - 1e-4 * (to - from), t + 1e-4 * (to - from)];
  const earlier = stateAt(before);
  const slope = stateAt(after).map(
    (value, k) => (value - (earlier[k] as number)) / (after - before),
  );
  return { t, state: stateAt(t), slope, stepSize: Math.abs(to - from) };
}

export function raisePeaks(peaks: Float64Array, state: Float64Array): void {
  for (let k = 0; k < peaks.length; k++) {
    peaks[k] = Math.max(peaks[k] as number, Math.abs(state[k] as number));
  }
}
