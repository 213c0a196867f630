// LU, Cholesky and QR in exact arithmetic. Square roots are taken last, of a diagonal, so the work
// and its check stay inside the field of the entries.

import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { div, mul, sqrt } from "../../expr/arithmetic.ts";
import { relate } from "../../expr/logic.ts";
import { hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { examine, Facts, Fraction, realConditions } from "../../kernel/index.ts";
import { Field, type Matrix } from "./field.ts";
import { diagonalOf, entryOf, type Grid, mapGrid, transpose, widthOf } from "./grid.ts";
import { conjugateTranspose, minus, requireProduct, scalarMatrix, times } from "./products.ts";
import type { Found } from "./result.ts";

interface Triangles {
  /** Row k of L·U is row `order[k]` of the matrix. */
  readonly order: readonly number[];
  readonly lower: Matrix;
  readonly upper: Matrix;
  readonly pivots: readonly Fraction[];
}

/** Doolittle's method, exchanging rows only where a pivot is zero. U is in echelon form. */
function triangles(field: Field, matrix: Matrix): Triangles {
  const rows = matrix.map((upper, origin) => ({ origin, upper, lower: [] as Fraction[] }));
  const pivots: Fraction[] = [];
  for (const column of range(widthOf(matrix))) {
    const rank = pivots.length;
    const chosen = rows.findIndex(({ upper }, k) => k >= rank && !field.isZero(at(upper, column)));
    if (chosen < 0) continue;

    const pivotRow = at(rows, chosen);
    [rows[chosen], rows[rank]] = [at(rows, rank), pivotRow];
    pivots.push(at(pivotRow.upper, column));
    for (const row of rows.slice(rank + 1)) {
      checkDeadline();
      const factor = field.div(at(row.upper, column), at(pivots, -1));
      row.lower.push(factor);
      row.upper = row.upper.map((entry, k) =>
        k <= column ? Fraction.ZERO : field.tidy(entry.sub(factor.mul(at(pivotRow.upper, k)))),
      );
    }
  }
  return {
    order: rows.map(({ origin }) => origin),
    lower: mapGrid(
      scalarMatrix(rows.length),
      (unit, row, column) => at(rows, row).lower[column] ?? unit,
    ),
    upper: rows.map(({ upper }) => upper),
    pivots,
  };
}

/** P·A = L·U. */
export function lu(matrix: Grid<Expr>): Found {
  const [field, a] = Field.asWritten([matrix]);
  const { order, lower, upper, pivots } = triangles(field, a);
  const identity = scalarMatrix(a.length);
  requireProduct(
    field,
    [lower, upper],
    order.map((row) => at(a, row)),
  );

  const factors = {
    P: field.toExprs(order.map((row) => at(identity, row))),
    L: field.toExprs(lower),
    U: field.toExprs(upper),
  };
  const divisors = pivots.slice(0, a.length - 1).map(({ num }) => num);
  const method = "exact elimination; P·A = L·U exactly";
  return { kind: "factors", factors, nonZero: field.nonZero(...divisors), method };
}

/** The statements under which `mirrored` is the complex conjugate. */
export function conditionsToConjugate(field: Field): Expr[] {
  return field.atomsBesideI.flatMap((atom) => {
    if (isConstant(atom) ? examine(atom).real !== "everywhere" : hasImaginaryUnit(atom)) {
      throw new Unsupported("write each complex entry as a + b*i, with a and b real");
    }
    return isConstant(atom) ? [] : realConditions(atom);
  });
}

/** A = L·Lᴴ, or why there is no such L with a positive diagonal. */
export function cholesky(matrix: Grid<Expr>): Found {
  const [field, a] = Field.over([matrix]);
  const provided = conditionsToConjugate(field);
  const gaps = minus(field, a, conjugateTranspose(field, a)).flat();
  const gap = gaps.find((entry) => !field.isZero(entry));
  if (gap) {
    const method = "exact comparison with the transpose";
    return { kind: "none", why: "asymmetric", nonZero: field.nonZero(gap.num), provided, method };
  }

  // Sylvester: it is positive definite exactly when every pivot, with no exchange, is positive.
  const { order, lower, upper } = triangles(field, a);
  const pivots = diagonalOf(upper);
  const trees = pivots.map((pivot) => field.toExpr(pivot));
  const fails = (pivot: Fraction, k: number): boolean =>
    order[k] !== k || field.isZero(pivot) || (isConstant(at(trees, k)) && field.sign(pivot) < 0);
  const positive = trees.flatMap((pivot) => (isConstant(pivot) ? [] : relate(pivot, ">", ZERO)));
  if (pivots.some(fails) || new Facts({ given: positive }).isEmpty) {
    const method = "a leading principal minor is not positive";
    return { kind: "none", why: "indefinite", provided, method };
  }

  const diagonal = mapGrid(upper, (entry, row, column) => (row === column ? entry : Fraction.ZERO));
  requireProduct(field, [lower, diagonal, conjugateTranspose(field, lower)], a);
  const L = mapGrid(lower, (entry, _, column) => mul(field.toExpr(entry), sqrt(at(trees, column))));
  return {
    kind: "factors",
    factors: { L },
    provided: [...provided, ...positive],
    nonZero: field.nonZero(),
    method: "exact elimination; L·L^H = A exactly",
  };
}

/** A = Q·R by Gram and Schmidt: Q has a column, and R a row, for each independent column of A. */
export function qr(matrix: Grid<Expr>): Found {
  const [field, a] = Field.over([matrix]);
  const provided = conditionsToConjugate(field);
  const inner = (u: readonly Fraction[], v: readonly Fraction[]): Fraction =>
    entryOf(times(field, [u.map((entry) => field.mirrored(entry))], transpose([v])), 0, 0);

  const basis: { vector: readonly Fraction[]; square: Fraction }[] = [];
  for (const column of transpose(a)) {
    const vector = basis.reduce((rest, other) => {
      const share = field.div(inner(other.vector, rest), other.square);
      return rest.map((entry, k) => field.tidy(entry.sub(share.mul(at(other.vector, k)))));
    }, column);
    const square = inner(vector, vector);
    if (!field.isZero(square)) basis.push({ vector: [...vector], square });
  }
  if (basis.length === 0) {
    const factors = { Q: field.toExprs(scalarMatrix(a.length)), R: matrix };
    return { kind: "factors", factors, provided, method: "the matrix is zero" };
  }

  const columns = transpose(basis.map(({ vector }) => vector));
  const dual = mapGrid(conjugateTranspose(field, columns), (entry, row) =>
    field.div(entry, at(basis, row).square),
  );
  const shares = times(field, dual, a);
  requireProduct(field, [dual, columns], scalarMatrix(basis.length));
  requireProduct(field, [columns, shares], a);

  const squares = basis.map(({ square }) => field.toExpr(square));
  const lengths = squares.map(sqrt);
  const factors = {
    Q: mapGrid(columns, (entry, _, column) => div(field.toExpr(entry), at(lengths, column))),
    R: mapGrid(shares, (entry, row) => mul(field.toExpr(entry), at(lengths, row))),
  };
  const nonZero = field.nonZero(...basis.map(({ square }) => square.num));
  const method = "exact orthogonalisation; Q^H·Q = I and Q·R = A exactly";
  return { kind: "factors", factors, provided, nonZero, method };
}
