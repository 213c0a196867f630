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

/** `first` periods make the first partial integral. Another count gives an independent sequence. */
export function integrateRepeating(
  { f, cuts }: RepeatingTail,
  first: number,
  tolerance: number,
): Estimate {
  const period = at(cuts, -1) - at(cuts, 0);
  const periods = range(first * 2 ** (DOUBLINGS - 1)).map((n) =>
    adaptiveGauss(
      f,
      cuts.map((cut) => cut + n * period),
      tolerance,
    ),
  );
  const partials = range(DOUBLINGS).map((k) => sumOfEstimates(periods.slice(0, first * 2 ** k)));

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
