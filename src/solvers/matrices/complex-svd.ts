// The singular value decomposition of X + iY, from that of the real matrix [[X, −Y], [Y, X]]. This has
// each singular value twice, with the vectors v and i·v, so every other one is dropped.
import { Matrix } from "ml-matrix";
import { at } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { complexText, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { addScaled, dot } from "../../numeric/vectors.ts";
import { type Grid, gridOf, mapGrid, transpose, widthOf } from "../../procedures/matrices/index.ts";
import { knownDigits } from "./doubles.ts";
import {
  floatingEvidence,
  singularTriples,
  singularValueError,
  smallResidual,
  withOrthonormal,
} from "./floating.ts";

/** A complex vector is its real parts, then its imaginary parts. */
function timesI(vector: ArrayLike<number>): number[] {
  const [all, half] = [Array.from(vector), vector.length / 2];
  return [...all.slice(half).map((entry) => -entry), ...all.slice(0, half)];
}

/** The real matrix of the complex one with these columns. */
function embedded(columns: readonly ArrayLike<number>[]): Matrix {
  return new Matrix([
    ...columns.map((column) => Array.from(column)),
    ...columns.map(timesI),
  ]).transpose();
}

/** Gram and Schmidt over the complex numbers, skipping each column that the earlier ones nearly span. */
function complexBasis(vectors: Matrix): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const column of vectors.transpose().to2DArray()) {
    const rest = Float64Array.from(column);
    for (const other of basis.flatMap((vector) => [vector, timesI(vector)]))
      addScaled(rest, -dot(other, rest), other);
    const square = dot(rest, rest);
    if (square > 0.5 / vectors.columns) basis.push(rest.map((entry) => entry / Math.sqrt(square)));
  }
  return basis.slice(0, vectors.columns / 2);
}

export function complexSvd(matrix: Grid<Expr>) {
  const balls = transpose(mapGrid(matrix, (entry) => enclose(entry, NO_VARIABLES, 192).ball));
  const a = embedded(
    balls.map((column) => [
      ...column.map(({ re }) => re.toNumber()),
      ...column.map(({ im }) => im.toNumber()),
    ]),
  );
  const size = a.norm("frobenius");
  if (!(size > 1e-140 && size < 1e140)) return undefined;

  const found = singularTriples(a);
  const values = found.values.filter((_, k) => k % 2 === 0);
  const [left, right] = [complexBasis(found.U), complexBasis(found.V)];
  if (Math.min(left.length, right.length) < values.length) return undefined;

  const [U, V] = [embedded(left), embedded(right)];
  const residual = withOrthonormal(
    smallResidual([U.mmul(Matrix.diag([...values, ...values])), V.transpose()], a),
    U,
    V,
  );
  if (residual === undefined) return undefined;

  const digits = (entry: number): string =>
    knownDigits(entry, 4 * Math.max(residual, Number.EPSILON));
  const print = (columns: readonly Float64Array[], height: number) =>
    gridOf(height, values.length, (row, k) =>
      complexText(digits(at(at(columns, k), row)), digits(at(at(columns, k), height + row))),
    );
  return {
    factors: { U: print(left, matrix.length), V: print(right, widthOf(matrix)) },
    values,
    error: singularValueError(values, residual),
    evidence: floatingEvidence("U·S·V^H = A, with U and V orthonormal,", residual),
  };
}
