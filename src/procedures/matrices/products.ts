// Sums and products of matrices over a field, and the comparison on which every check rests.

import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { Fraction, lcm, Poly } from "../../kernel/index.ts";
import { CASES, type Field, type Matrix } from "./field.ts";
import { entryOf, gridOf, mapGrid, transpose, widthOf, zipGrids } from "./grid.ts";

export function scalarMatrix(order: number, value = Fraction.ONE): Matrix {
  return gridOf(order, order, (row, column) => (row === column ? value : Fraction.ZERO));
}

export function plus(field: Field, a: Matrix, b: Matrix): Matrix {
  return zipGrids(a, b, (x, y) => field.tidy(x.add(y)));
}

export function minus(field: Field, a: Matrix, b: Matrix): Matrix {
  return zipGrids(a, b, (x, y) => field.tidy(x.sub(y)));
}

export function scaled(field: Field, matrix: Matrix, factor: Fraction): Matrix {
  return mapGrid(matrix, (entry) => field.mul(entry, factor));
}

/** Each row and column is put over one denominator first, so an entry costs one gcd. */
export function times(field: Field, a: Matrix, b: Matrix): Matrix {
  const columns = transpose(b).map(withoutDenominators);
  return a.map(withoutDenominators).map((row) => {
    checkDeadline();
    return columns.map(({ entries, scale }) =>
      field.tidy(Fraction.of(dot(row.entries, entries), row.scale.mul(scale))),
    );
  });
}

export function dot(row: readonly Poly[], column: readonly Poly[]): Poly {
  let whole = 0n;
  const others: Poly[] = [];
  for (let k = 0; k < row.length; k++) {
    const [a, b] = [row[k] as Poly, column[k] as Poly];
    if (a.isConstant && b.isConstant) whole += a.leadingCoefficient * b.leadingCoefficient;
    else others.push(a.mul(b));
  }
  return Poly.sum(others).add(Poly.constant(whole));
}

/** By squaring, for an exponent ≥ 0. `watch` sees each square, and may throw if it is too large. */
export function raised(
  field: Field,
  matrix: Matrix,
  exponent: bigint,
  watch?: (square: Matrix) => void,
): Matrix {
  if (exponent === 0n) return scalarMatrix(matrix.length);
  let power = matrix;
  for (const bit of exponent.toString(2).slice(1)) {
    power = times(field, power, power);
    watch?.(power);
    if (bit === "1") power = times(field, power, matrix);
  }
  return power;
}

export function kronecker(field: Field, a: Matrix, b: Matrix): Matrix {
  return a.flatMap((outer) =>
    b.map((inner) => outer.flatMap((x) => inner.map((y) => field.mul(x, y)))),
  );
}

export function conjugateTranspose(field: Field, matrix: Matrix): Matrix {
  return mapGrid(transpose(matrix), (entry) => field.mirrored(entry));
}

export function areEqual(field: Field, a: Matrix, b: Matrix): boolean {
  return a.every((entries, row) =>
    entries.every((entry, column) => {
      const other = entryOf(b, row, column);
      return entry.equals(other) || field.isZero(entry.sub(other));
    }),
  );
}

export function vanishes(field: Field, matrix: Matrix): boolean {
  return matrix.every((row) => row.every((entry) => field.isZero(entry)));
}

/** The check of a result. Without zero divisors only a fault can make it fail. */
export function requireProduct(field: Field, factors: readonly Matrix[], expected?: Matrix): void {
  const product = factors.reduce((all, factor) => times(field, all, factor));
  const isShaped =
    !expected ||
    (expected.length === product.length && widthOf(expected) === widthOf(at(factors, -1)));
  const holds =
    isShaped && (expected ? areEqual(field, product, expected) : vanishes(field, product));
  if (holds) return;
  throw field.hasZeroDivisors
    ? new Unsupported(CASES)
    : new Error("a matrix result does not multiply back");
}

/** A row times the least common denominator of its entries. */
export function withoutDenominators(row: readonly Fraction[]): { entries: Poly[]; scale: Poly } {
  const scale = row.reduce((all, { den }) => (den.isOne ? all : lcm(all, den)), Poly.ONE);
  if (scale.isOne) return { entries: row.map(({ num }) => num), scale };
  return { entries: row.map(({ num, den }) => num.mul(scale.divideExactly(den))), scale };
}
