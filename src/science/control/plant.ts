// x' = Ax + Bu, and what is reported of a gain for it.
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { complexText } from "../../kernel/index.ts";
import { formatNumber } from "../../present/numbers.ts";
import {
  type Grid,
  readMatrix,
  readSquareMatrix,
  transpose,
} from "../../procedures/matrices/index.ts";
import type { Pole } from "../../procedures/stability/index.ts";
import { realOf } from "./transfer.ts";

export interface Plant {
  readonly a: Grid<Expr>;
  readonly b: Grid<Expr>;
}

const MOST_STATES = 40;

export function requireNumbers(name: string, entries: readonly Expr[]): void {
  const names = freeVariables(...entries);
  if (names.length > 0) throw new InputError(`${name} needs a number for ${names.join(", ")}`);
}

export function readPlant(A: Grid<Expr>, B: Grid<Expr>): Plant {
  const [a, written] = [readSquareMatrix("A", A), readMatrix("B", B)];
  const b = written.length === 1 && a.length > 1 ? transpose(written) : written;
  if (b.length !== a.length) throw new InputError(`B must have ${a.length} rows, as A has`);
  if (a.length > MOST_STATES) throw new Unsupported(`A may have ${MOST_STATES} rows at most`);
  requireNumbers("A", a.flat());
  requireNumbers("B", b.flat());
  return { a, b };
}

export function inDoubles(rows: Grid<Expr>): Matrix {
  return new Matrix(rows.map((row) => row.map(realOf)));
}

export function poleAt(re: number, im: number): Pole {
  const text = complexText(formatNumber(re, 6), formatNumber(im, 6));
  return { text, re, im, side: Math.sign(re) };
}

export function eigenvaluesOf(matrix: Matrix): Pole[] {
  const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(matrix);
  return realEigenvalues.map((re, k) => poleAt(re, at(imaginaryEigenvalues, k)));
}

export function describeGain(gain: readonly (readonly number[])[]): string {
  const rows = gain.map((row) => `[${row.map((x) => formatNumber(x, 5)).join(", ")}]`);
  return `u = -K*x with K = ${rows.length > 1 ? `[${rows.join(", ")}]` : rows.join("")}`;
}
