// A tail that is periodic but for a smooth amplitude. What is left after n periods is a sum of
// powers of n, so over n, 2n, 4n, ... periods it is a sum of geometric sequences, which Wynn's
// epsilon algorithm removes one by one.
import { at, minBy, range } from "../../base/lists.ts";
import { type Estimate, type RealFunction, sumOfEstimates } from "./estimate.ts";
import { adaptiveGauss } from "./gauss.ts";

export interface RepeatingTail {
  readonly f: RealFunction;
  /** The first period, from its start to its end, with the kinks and jumps between. */
  readonly cuts: readonly number[];
}

const DOUBLINGS = 9;
const FIRST_PERIODS = 16;

/** The integral over the period that comes so many after the first. */
export function overPeriod({ f, cuts }: RepeatingTail, n: number, tolerance: number): Estimate {
  const shift = n * (at(cuts, -1) - at(cuts, 0));
  return adaptiveGauss(
    f,
    cuts.map((cut) => cut + shift),
    // A node is rounded the more, the further out it lies.
    4 * (n + 1) * tolerance,
  );
}

export function integrateRepeating(tail: RepeatingTail, tolerance: number): Estimate {
  // It is the distance from 0 that doubles.
  const before = Math.round(at(tail.cuts, 0) / (at(tail.cuts, -1) - at(tail.cuts, 0)));
  const counts = range(DOUBLINGS).map((k) => (before + FIRST_PERIODS) * 2 ** k - before);
  const periods = range(at(counts, -1)).map((n) => overPeriod(tail, n, tolerance));
  const partials = counts.map((count) => sumOfEstimates(periods.slice(0, count)));

  const limits = extrapolated(partials.map(({ value }) => value));
  const steps = limits
    .slice(1)
    .map((value, k) => ({ value, error: Math.abs(value - at(limits, k)) }));
  const best = minBy(steps, ({ error }) => error) ?? { value: Number.NaN, error: Number.NaN };
  const { error, mass } = at(partials, -1);
  return { value: best.value, error: best.error + error, mass };
}

/** The last entry of each even column of the epsilon table, for as long as it is finite. */
function extrapolated(sequence: readonly number[]): number[] {
  const limits = sequence.slice(-2);
  let [before, column] = [sequence.map(() => 0), sequence];
  for (let order = 1; column.length > 1; order++) {
    const next = column.slice(1).map((entry, k) => at(before, k + 1) + 1 / (entry - at(column, k)));
    [before, column] = [[...column], next];
    if (order % 2 === 0) limits.push(at(next, -1));
  }
  return limits.filter(Number.isFinite);
}
