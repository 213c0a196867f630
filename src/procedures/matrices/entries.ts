// From parsed rows to a matrix of tidy trees, or the reason why they are none.
import { InputError, UndefinedValue } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isInequation, isStatement } from "../../expr/inspect.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf, decideConstant, isFormallyZero, rawDifference } from "../../kernel/index.ts";
import { unfold } from "../derivatives/index.ts";
import { type Grid, mapGrid, widthOf } from "./grid.ts";

export function readMatrix(name: string, rows: Grid<Expr>): Grid<Expr> {
  const width = rows[0]?.length ?? 0;
  if (width === 0)
    throw new InputError(`${name} is empty; give a list of rows, such as [[1, 2], [3, 4]]`);
  if (Math.max(width, rows.length) > LIMITS.matrixOrder) {
    throw new InputError(`${name} has more than ${LIMITS.matrixOrder} rows or columns`);
  }
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw new InputError(
      `${name}: row ${ragged + 1} has ${rows[ragged]?.length} entries, but row 1 has ${width}`,
    );
  }
  return mapGrid(rows, (entry, row, column) =>
    entry.kind === "number" ? entry : readEntry(`${name}[${row + 1}][${column + 1}]`, entry),
  );
}

export function readSquareMatrix(name: string, rows: Grid<Expr>): Grid<Expr> {
  const matrix = readMatrix(name, rows);
  if (matrix.length !== widthOf(matrix))
    throw new InputError(`${name} must be square, but is ${shapeOf(matrix)}`);
  return matrix;
}

/** A tidy tree that stands for a number. */
export function readEntry(name: string, parsed: Expr): Expr {
  if (isStatement(parsed)) throw new InputError(`${name} is a statement, where a value is needed`);
  try {
    const entry = canonical(unfold(parsed, "complex"));
    if (entry.kind === "number") return entry;
    if (
      contains(entry, (part) => infiniteSign(part) !== 0) &&
      !contains(entry, ({ kind }) => kind === "binder")
    ) {
      throw new InputError(`${name} is infinite`);
    }
    if (conditionsOf(parsed, "complex").some(isNeverMet))
      throw new UndefinedValue("a part of it is undefined");
    return entry;
  } catch (error) {
    throw error instanceof UndefinedValue
      ? new InputError(`${name} has no value: ${error.message}`)
      : error;
  }
}

function isNeverMet(condition: Expr): boolean {
  if (isConstant(condition)) return decideConstant(condition, "complex") === false;
  return isInequation(condition) && isFormallyZero(rawDifference(...condition.args));
}

export function shapeOf(matrix: Grid<unknown>): string {
  return `${matrix.length} by ${widthOf(matrix)}`;
}
