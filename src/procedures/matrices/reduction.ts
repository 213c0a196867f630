// What row reduction gives. Each result holds wherever the minor of the pivots is not zero.
import { at, range } from "../../base/lists.ts";
import { Fraction, type Poly } from "../../kernel/index.ts";
import { eliminate } from "./certificate.ts";
import type { Field, Matrix } from "./field.ts";
import { entryOf, gridOf, mapGrid, transpose, widthOf } from "./grid.ts";
import { asIntegers, hasFullRank } from "./modular.ts";
import { requireProduct, scalarMatrix, withoutDenominators } from "./products.ts";

export interface Reduced {
  /** The non-zero rows of the reduced row echelon form. */
  readonly rows: Matrix;
  readonly pivots: readonly number[];
  readonly minor: Poly;
  readonly guards: readonly Poly[];
  /** An entry, right of the columns that may hold pivots, that is left in a row without one. */
  readonly leftOver: Poly | undefined;
}

export interface ReductionOptions {
  /** Pivots are taken from this many columns; by default from all. */
  readonly columns?: number;
  readonly isZero?: (entry: Poly) => boolean;
}

const wholeRows = (matrix: Matrix): Poly[][] =>
  matrix.map((row) => withoutDenominators(row).entries);

const testsOf = (field: Field) => ({
  isZero: (entry: Poly) => field.isZero(entry),
  hasZeroDivisors: field.hasZeroDivisors,
});

export function reduceRows(
  field: Field,
  matrix: Matrix,
  { columns = widthOf(matrix), isZero = (entry) => field.isZero(entry) }: ReductionOptions = {},
): Reduced {
  const options = { ...testsOf(field), columns, isZero };
  const { rows, pivots, minor, guards } = eliminate(wholeRows(matrix), options);
  // max(x, 0)·min(x, 0) is zero, but a check needs it whole once min(x, 0) has cancelled.
  const keepsZeros = options.hasZeroDivisors && guards.length === 0;
  const divided = (entry: Poly): Fraction =>
    !keepsZeros && isZero(entry) ? Fraction.ZERO : field.tidy(Fraction.of(entry, minor));
  return {
    rows: mapGrid(rows.slice(0, pivots.length), divided),
    pivots,
    minor,
    guards,
    leftOver: rows
      .slice(pivots.length)
      .flatMap((row) => row.slice(columns))
      .find((entry) => !isZero(entry)),
  };
}

export function rankOf(field: Field, matrix: Matrix): { rank: number; minors: Poly[] } {
  const rows = wholeRows(matrix);
  const whole = asIntegers(rows);
  if (whole && hasFullRank(whole)) {
    return { rank: Math.min(rows.length, widthOf(rows)), minors: [] };
  }
  const { pivots, minor, guards } = eliminate(rows, testsOf(field));
  return { rank: pivots.length, minors: [minor, ...guards] };
}

/** A vector for each of the first `width` columns that has no pivot: 1 there, 0 at the other such. */
export function nullVectors({ rows, pivots }: Reduced, width: number): Fraction[][] {
  return range(width)
    .filter((free) => !pivots.includes(free))
    .map((free) =>
      range(width).map((column) => {
        if (column === free) return Fraction.ONE;
        return pivots.includes(column)
          ? entryOf(rows, pivots.indexOf(column), free).neg()
          : Fraction.ZERO;
      }),
    );
}

/** A basis, checked, with a vector in each row. */
export function nullspaceOf(field: Field, matrix: Matrix, reduced: Reduced): Matrix {
  const basis = nullVectors(reduced, widthOf(matrix));
  if (basis.length > 0) requireProduct(field, [matrix, transpose(basis)]);
  return basis;
}

export interface Solved {
  /** With every free unknown zero; none if the equations contradict one another. */
  readonly solution: Matrix | undefined;
  readonly reduced: Reduced;
}

/** A·X = B, checked. */
export function solveFor(field: Field, a: Matrix, b: Matrix): Solved {
  const columns = widthOf(a);
  const reduced = reduceRows(
    field,
    a.map((row, k) => [...row, ...at(b, k)]),
    { columns },
  );
  if (reduced.leftOver) return { solution: undefined, reduced };

  const solution = gridOf(columns, widthOf(b), (unknown, column) => {
    const row = reduced.pivots.indexOf(unknown);
    return row < 0 ? Fraction.ZERO : entryOf(reduced.rows, row, columns + column);
  });
  requireProduct(field, [a, solution], b);
  return { solution, reduced };
}

export function invert(field: Field, matrix: Matrix): Solved {
  return solveFor(field, matrix, scalarMatrix(matrix.length));
}
