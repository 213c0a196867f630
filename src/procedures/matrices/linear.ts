// Linear equations whose coefficients are trees.
import type { Expr } from "../../expr/tree.ts";
import { Field } from "./field.ts";
import type { Grid } from "./grid.ts";
import { nullspaceOf, solveFor } from "./reduction.ts";

export interface LinearSolution {
  /** A row for each unknown, with the free ones at zero; none if the equations contradict one another. */
  readonly particular: Grid<Expr> | undefined;
  /** Any combination of these rows may be added to each column. */
  readonly nullspace: Grid<Expr>;
  /** The unknowns that are not free. */
  readonly pivots: readonly number[];
  /** All this holds wherever none of these is zero. For a regular matrix that is its determinant alone. */
  readonly nonZero: readonly Expr[];
}

/** A·X = B, for tidy trees, multiplied back. Throws `Unsupported` if a pivot cannot be told from zero. */
export function solveLinearly(matrix: Grid<Expr>, right: Grid<Expr>): LinearSolution {
  const [field, a, b] = Field.asWritten([matrix, right]);
  const { solution, reduced } = solveFor(field, a, b);
  const { pivots, minor, guards, leftOver } = reduced;
  // A contradiction is a larger minor, which outranks the pivots' own unless that may divide zero.
  const minors = leftOver && !field.hasZeroDivisors ? [] : [minor];
  return {
    particular: solution && field.toExprs(solution),
    nullspace: solution ? field.toExprs(nullspaceOf(field, a, reduced)) : [],
    pivots,
    nonZero: field.nonZero(...minors, ...guards, ...(leftOver ? [leftOver] : [])),
  };
}
