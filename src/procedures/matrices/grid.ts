// Matrices as rows, whatever their entries are. None is empty or ragged.
import { at, range } from "../../base/lists.ts";

export type Grid<T> = readonly (readonly T[])[];

export function widthOf(grid: Grid<unknown>): number {
  return at(grid, 0).length;
}

export function entryOf<T>(grid: Grid<T>, row: number, column: number): T {
  return at(at(grid, row), column);
}

export function gridOf<T>(
  height: number,
  width: number,
  entry: (row: number, column: number) => T,
): T[][] {
  const columns = range(width);
  return range(height).map((row) => columns.map((column) => entry(row, column)));
}

export function mapGrid<T, U>(
  grid: Grid<T>,
  change: (entry: T, row: number, column: number) => U,
): U[][] {
  return grid.map((entries, row) => entries.map((entry, column) => change(entry, row, column)));
}

export function zipGrids<T>(a: Grid<T>, b: Grid<T>, join: (a: T, b: T) => T): T[][] {
  return mapGrid(a, (entry, row, column) => join(entry, entryOf(b, row, column)));
}

export function transpose<T>(grid: Grid<T>): T[][] {
  return gridOf(widthOf(grid), grid.length, (row, column) => entryOf(grid, column, row));
}

export function diagonalOf<T>(grid: Grid<T>): T[] {
  return grid.slice(0, widthOf(grid)).map((row, k) => at(row, k));
}
