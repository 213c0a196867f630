// A reduced echelon form is its own certificate. Take the r pivots' columns P of the matrix M, and
// the first r rows E of the form. Wherever a minor m of P is not zero, the rank is at least r. If
// also m·M = P·E + R, with R the other rows of the form, then M has the row space of E and R. So where
// R is zero the rank is r and E gives the null vectors, and where it is not, the equations contradict.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { Poly } from "../../kernel/index.ts";
import { type Echelon, type EliminationOptions, proposeEchelon } from "../../proposers/echelon.ts";
import { polynomialDeterminant } from "./determinant.ts";
import { entryOf, type Grid } from "./grid.ts";
import { asIntegers, hasFullRank } from "./modular.ts";
import { dot } from "./products.ts";

/** The reduced echelon form, checked. */
export function eliminate(matrix: Grid<Poly>, options: EliminationOptions = {}): Echelon {
  const echelon = proposeEchelon(matrix, options);
  if (isEchelonOf(matrix, echelon, options)) return echelon;
  throw new Error("an echelon form fails its check");
}

export function isEchelonOf(
  matrix: Grid<Poly>,
  echelon: Echelon,
  { columns = matrix[0]?.length ?? 0, isZero }: EliminationOptions = {},
): boolean {
  const { rows, pivots, minor, guards, order } = echelon;
  const vanishes = (entry: Poly): boolean => entry.isZero || !!isZero?.(entry);
  const isArranged =
    rows.length === matrix.length &&
    `${order.toSorted((a, b) => a - b)}` === `${range(matrix.length)}` &&
    pivots.every((pivot, k) => pivot > (pivots[k - 1] ?? -1) && pivot < columns);
  if (!isArranged || [minor, ...guards].some(vanishes)) return false;

  const guard = Poly.product(guards);
  const isReduced = rows.every(
    (row, k) =>
      pivots.every((pivot, j) => at(row, pivot).equals(j === k ? minor : Poly.ZERO)) &&
      row.slice(0, pivots[k] ?? columns).every((entry) => vanishes(entry.mul(guard))),
  );
  const ordered = order.map((k) => at(matrix, k));
  const atPivots = ordered.map((row) => pivots.map((pivot) => at(row, pivot)));
  return (
    isReduced &&
    isRegularWith(atPivots.slice(0, pivots.length), minor) &&
    multipliesBack(ordered, atPivots, echelon)
  );
}

/** Whether a square matrix has an inverse wherever the minor is not zero. */
function isRegularWith(square: Grid<Poly>, minor: Poly): boolean {
  if (square.length === 0) return true;
  const whole = asIntegers(square);
  if (whole && hasFullRank(whole)) return true;
  return polynomialDeterminant(square).equals(minor);
}

/** m·M = P·E + R, which the pivots' own columns meet already. */
function multipliesBack(matrix: Grid<Poly>, atPivots: Grid<Poly>, echelon: Echelon): boolean {
  const { rows, pivots, minor } = echelon;
  return range(matrix[0]?.length ?? 0).every((column) => {
    if (pivots.includes(column)) return true;
    checkDeadline();
    const weights = pivots.map((_, k) => entryOf(rows, k, column));
    return matrix.every((row, k) => {
      const rest = k < pivots.length ? Poly.ZERO : entryOf(rows, k, column);
      return dot(at(atPivots, k), weights).add(rest).equals(at(row, column).mul(minor));
    });
  });
}
