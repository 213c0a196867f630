// A fit with no start of its own. Starts are drawn from what the data suggest: a datum for a centre
// or a height, and a size, a spread or the reciprocal of one for a width or a rate.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { leastSquares, type Residuals, scaledJacobian, sumOfSquares } from "./least-squares.ts";
import type { Doubles } from "./smooth.ts";

const STARTS = 40;
/** For each parameter in turn. A draw costs far less than a descent. */
const REDRAWS = 30;
const SEARCH_MILLISECONDS = 3_000;
const TURN = 2 * Math.PI;

export function bestOfManyStarts(
  residuals: Residuals,
  first: Doubles,
  columns: readonly (readonly number[])[],
): Doubles {
  const draw = drawFrom(columns);
  const misfit = (parameters: Doubles): number => {
    const squares = sumOfSquares(residuals, parameters);
    return Number.isNaN(squares) ? Infinity : squares;
  };

  let best = first;
  // Of fits that are equally good, such as the aliases of a frequency, the smallest is kept.
  function offer(other: Doubles): void {
    const [mine, theirs] = [misfit(best), misfit(other)];
    const isBetter = theirs < mine * (1 - 1e-6) - 1e-24;
    const isAsGood = theirs < mine * (1 + 1e-9) + 1e-24;
    if (isBetter || (isAsGood && sizeOf(other) < sizeOf(best) * (1 - 1e-3))) best = other;
  }

  const withLeastPhases = (parameters: Doubles): Doubles =>
    parameters.reduce<Doubles>((kept, value, k) => {
      const turned = kept.with(k, value - TURN * Math.round(value / TURN));
      return Math.abs(misfit(turned) - misfit(kept)) < 1e-9 * misfit(kept) + 1e-24 ? turned : kept;
    }, parameters);

  const improved = (start: Doubles): Doubles =>
    range(REDRAWS * start.length).reduce((kept, k) => {
      const other = kept.with(k % start.length, draw());
      return misfit(other) < misfit(kept) ? other : kept;
    }, start);

  attempt(timeSlice(SEARCH_MILLISECONDS, 1 / 2), () => {
    for (const k of range(STARTS)) {
      // Half of the starts stay as drawn, since improved ones tend to lie in one valley.
      const start = k % 2 ? first.map(draw) : improved(first.map(draw));
      const found = leastSquares(residuals, start);
      if (scaledJacobian(residuals, found)) offer(withLeastPhases(found));
    }
  });
  return best;
}

/** A negative parameter counts for a little more, so that a width comes out positive. */
function sizeOf(parameters: Doubles): number {
  return parameters.reduce(
    (size, value) => size * (1 + Math.abs(value)) * (value < 0 ? 1.01 : 1),
    1,
  );
}

function drawFrom(columns: readonly (readonly number[])[]): () => number {
  const random = seededRandom(1);
  const pick = <T>(items: readonly T[]): T => at(items, Math.floor(random() * items.length));
  const spreadOf = (column: readonly number[]) => maxNorm(column.map((x) => x - at(column, 0)));
  const sizes = columns
    .flatMap((column) => [maxNorm(column) || 1, spreadOf(column) / 4 || 1])
    .flatMap((size) => [size, 1 / size])
    .concat(1);

  return () =>
    random() < 0.3
      ? pick(pick(columns))
      : pick(sizes) * 10 ** (1.5 * random() - 0.75) * (random() < 0.25 ? -1 : 1);
}
