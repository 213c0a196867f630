// Matrices of doubles: when to use them, and how many of a result's digits can be believed.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import { isZero } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../../kernel/index.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { type Grid, mapGrid, widthOf, zipGrids } from "../../procedures/matrices/index.ts";

export type Rows = number[][];

/** A theorem, or the fields of a reply that rests on a test. */
export type Outcome<Proof> =
  | { readonly proof: Proof }
  | { readonly status: "solved" | "declined"; readonly [field: string]: unknown };

export function solved<Fields extends object>(fields: Fields | undefined) {
  return fields && { status: "solved" as const, ...fields };
}

/** Squares of numbers between these neither overflow nor vanish. */
const [SMALLEST, LARGEST] = [1e-140, 1e140];
/** Many times the rounding of the input, so that its effect is seen above the noise. */
const NUDGE = 2 ** -48;
/** A result whose relative error passes this is not given. */
export const WORST_ERROR = 1e-5;
const EXACT_MILLISECONDS = 4_000;

function doubleOf(entry: Expr): number {
  if (entry.kind === "number") return entry.value.toNumber();
  const enclosed = isConstant(entry)
    ? ifSupported(() => encloseReal(entry, NO_VARIABLES, 192))
    : undefined;
  return enclosed?.real === "everywhere" && enclosed.ball.accuracy > 53
    ? enclosed.ball.toNumber()
    : Number.NaN;
}

/** Undefined unless every entry is a real number of a size that doubles handle well. */
export function toDoubles(matrix: Grid<Expr>): Rows | undefined {
  let fits = true;
  const rows = mapGrid(matrix, (entry) => {
    const value = doubleOf(entry);
    fits &&= isZero(entry) || (Math.abs(value) >= SMALLEST && Math.abs(value) <= LARGEST);
    return value;
  });
  return fits ? rows : undefined;
}

/**
 * Exact up to an order and floating point beyond it, each standing in where the other fails: exact
 * arithmetic is not troubled by ill conditioning, nor floating point by irrational entries.
 */
export async function exactOrFloating<Result>(
  matrix: Grid<Expr>,
  largestExact: number,
  exact: () => Result,
  floating: (methods: typeof import("./floating.ts"), rows: Rows) => Result | undefined,
): Promise<Result> {
  if (!matrix.every((row) => row.every(isConstant))) return exact();
  const isSmall = Math.max(matrix.length, widthOf(matrix)) <= largestExact;
  const first = isSmall ? attempt(timeSlice(EXACT_MILLISECONDS, 1 / 3), exact) : undefined;
  if (first) return first;

  const rows = toDoubles(matrix);
  return (rows && floating(await import("./floating.ts"), rows)) ?? exact();
}

export function largestOf(rows: Grid<number>): number {
  return rows.reduce((most, row) => Math.max(most, maxNorm(row)), 0);
}

/** Each entry changed in its last bits; a symmetric matrix stays symmetric. */
export function nudged(rows: Grid<number>): Rows {
  return mapGrid(rows, (entry, row, column) => {
    const random = seededRandom(Math.min(row, column) * 4099 + Math.max(row, column));
    return entry * (1 + NUDGE * (2 * random() - 1));
  });
}

/** An estimate of the error of a result, from how far it moved when its input was nudged. */
export function errorBetween(result: Grid<number>, again: Grid<number>): number {
  return 4 * largestOf(zipGrids(result, again, (x, y) => x - y)) + NUDGE * largestOf(result);
}

/** Only the decimal places that an absolute error leaves known. */
export function knownDigits(value: number, error: number): string {
  if (!(Math.abs(value) > error)) return "0";
  const digits = Math.floor(Math.log10(Math.abs(value))) + 1 - Math.ceil(Math.log10(error));
  return String(roundToDigits(value, digits)).replace("e+", "e");
}

export function knownRows(rows: Grid<number>, error: number): string[][] {
  return mapGrid(rows, (entry) => knownDigits(entry, error));
}
