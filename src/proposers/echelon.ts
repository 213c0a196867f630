// Fraction-free elimination (Bareiss). Every entry stays a minor of the matrix, so each division
// by the previous pivot is exact and nothing grows faster than a determinant. `procedures/matrices`
// checks the form that is proposed here.
import { checkDeadline } from "../base/deadline.ts";
import { at, minBy, range } from "../base/lists.ts";
import { Poly } from "../kernel/poly/poly.ts";

type Rows = readonly (readonly Poly[])[];

export interface Echelon {
  /** The rows with pivots come first. An entry may be a zero that only `isZero` sees. */
  readonly rows: Rows;
  /** The column of each pivot; as many as the rank. */
  readonly pivots: readonly number[];
  /**
   * The last pivot: the minor on the pivots' rows and columns. The form holds wherever
   * it is not zero. Reduced rows divided by it are the reduced row echelon form.
   */
  readonly minor: Poly;
  /** Earlier pivots that must not be zero either, because zero divisors may have hidden a pivot. */
  readonly guards: readonly Poly[];
  /** The row of the matrix from which each row comes. */
  readonly order: readonly number[];
}

export interface EliminationOptions {
  /** Pivots are taken from this many columns only; by default from all. */
  readonly columns?: number;
  /** Sees the zeros that relations among the atoms hide. */
  readonly isZero?: (entry: Poly) => boolean;
  /** A product may be zero though no factor is. */
  readonly hasZeroDivisors?: boolean;
}

/**
 * A column is passed over when its candidates are zero, but each has the last pivot hidden in it:
 * max(x, 0)·min(x, 0) is zero, and min(x, 0) would have served. Then the atoms are taken to be
 * unrelated, which is right wherever the last pivot is not zero, if there is such a place.
 */
export function proposeEchelon(matrix: Rows, options: EliminationOptions = {}): Echelon {
  const found = bareiss(matrix, options);
  const { isZero, hasZeroDivisors, ...plain } = options;
  const guards = found.guards.filter((guard) => hasZeroDivisors && !guard.isConstant);
  if (guards.length === 0) return { ...found, guards };
  const formal = bareiss(matrix, plain);
  return isZero?.(formal.minor) ? { ...found, guards } : formal;
}

/** The form is cleared above the pivots too, and has them all equal. */
function bareiss(
  matrix: Rows,
  { columns = matrix[0]?.length ?? 0, isZero }: EliminationOptions = {},
): Echelon {
  const guards: Poly[] = [];
  const rows = [...matrix];
  const order = range(rows.length);
  const pivots: number[] = [];
  let minor = Poly.ONE;

  for (const column of range(columns)) {
    const rank = pivots.length;
    const candidates = range(rows.length).filter((k) => {
      const entry = at(at(rows, k), column);
      return k >= rank && !entry.isZero && !isZero?.(entry);
    });
    const chosen = minBy(candidates, (k) => sizeOf(at(at(rows, k), column)));
    if (chosen === undefined) {
      if (rows.slice(rank).some((row) => !at(row, column).isZero)) guards.push(minor);
      continue;
    }

    const pivotRow = at(rows, chosen);
    [rows[chosen], rows[rank]] = [at(rows, rank), pivotRow];
    [order[chosen], order[rank]] = [at(order, rank), at(order, chosen)];
    for (let k = 0; k < rows.length; k++) {
      if (k !== rank) rows[k] = cleared(at(rows, k), pivotRow, column, minor);
    }
    minor = at(pivotRow, column);
    pivots.push(column);
  }
  return { rows, pivots, minor, guards, order };
}

function sizeOf(entry: Poly): number {
  return entry.terms.length + entry.totalDegree;
}

function cleared(
  row: readonly Poly[],
  pivotRow: readonly Poly[],
  column: number,
  previous: Poly,
): Poly[] {
  checkDeadline();
  const [pivot, factor] = [at(pivotRow, column), at(row, column).neg()];
  const isWhole = pivot.isConstant && factor.isConstant && previous.isConstant;
  return row.map((entry, k) => {
    const other = at(pivotRow, k);
    if (k === column || (entry.isZero && other.isZero)) return Poly.ZERO;
    if (isWhole && entry.isConstant && other.isConstant) {
      const kept = entry.leadingCoefficient * pivot.leadingCoefficient;
      const taken = other.leadingCoefficient * factor.leadingCoefficient;
      return Poly.constant((kept + taken) / previous.leadingCoefficient);
    }
    return entry.mul(pivot).add(other.mul(factor)).divideExactly(previous);
  });
}
