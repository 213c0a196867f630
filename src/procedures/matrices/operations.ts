// The exact operations on matrices of tidy trees whose shapes fit.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { bitLength } from "../../expr/integers.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Evidence, proved } from "../../kernel/labels.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import type { Poly } from "../../kernel/poly/poly.ts";
import { determinantOf } from "./determinant.ts";
import { Field, type Matrix } from "./field.ts";
import { diagonalOf, type Grid, transpose } from "./grid.ts";
import { kronecker, minus, plus, raised, times } from "./products.ts";
import { invert, nullspaceOf, rankOf, reduceRows, solveFor } from "./reduction.ts";

export interface Exact<Value> {
  readonly value: Value;
  /** It holds wherever the entries have values and none of these is zero. */
  readonly nonZero: readonly Expr[];
  readonly evidence: Evidence;
}

const ARITHMETIC = "exact arithmetic";
const ELIMINATION = "fraction-free elimination, with every pivot shown not to be zero";

/** A power with a longer entry than these is not written out. */
const MOST_BITS = 2 ** 18;
const MOST_BITS_BELOW = 2 ** 12;
const MOST_TERMS = 2_000;
const HIGHEST_DEGREE = 100_000;

export function exactly<Value>(
  value: Value,
  nonZero: readonly Expr[],
  method: string,
): Exact<Value> {
  return { value, nonZero, evidence: proved(method) };
}

function combining(combine: (field: Field, a: Matrix, b: Matrix) => Matrix) {
  return (first: Grid<Expr>, second: Grid<Expr>): Exact<Grid<Expr>> => {
    const [field, a, b] = Field.asWritten([first, second]);
    return exactly(field.toExprs(combine(field, a, b)), [], ARITHMETIC);
  };
}

export const sum = combining(plus);
export const difference = combining(minus);
export const product = combining(times);
export const tensorProduct = combining(kronecker);

export function transposed(matrix: Grid<Expr>): Exact<Grid<Expr>> {
  return exactly(transpose(matrix), [], "rows and columns exchanged");
}

export function trace(matrix: Grid<Expr>): Exact<Expr> {
  const [field, diagonal] = Field.asWritten([[diagonalOf(matrix)]]);
  return exactly(field.toExpr(field.tidy(Fraction.sum(at(diagonal, 0)))), [], ARITHMETIC);
}

export function determinant(matrix: Grid<Expr>): Exact<Expr> {
  const [field, a] = Field.asWritten([matrix]);
  const value = field.tidy(determinantOf(a));
  const tree = field.toExpr(isSeenZero(field, value) ? Fraction.ZERO : value);
  return exactly(tree, [], "exact expansion, with no division by anything that could be zero");
}

function isSeenZero(field: Field, value: Fraction): boolean {
  return ifSupported(() => field.isZero(value)) ?? false;
}

export function rank(matrix: Grid<Expr>): Exact<number> {
  const [field, a] = Field.asWritten([matrix]);
  const { rank, minors } = rankOf(field, a);
  return exactly(rank, field.nonZero(...minors), ELIMINATION);
}

export function echelonForm(
  matrix: Grid<Expr>,
): Exact<{ rows: Grid<Expr>; pivots: readonly number[] }> {
  const [field, a] = Field.asWritten([matrix]);
  const reduced = reduceRows(field, a);
  nullspaceOf(field, a, reduced);
  const rows = a.map((row, k) => reduced.rows[k] ?? row.map(() => Fraction.ZERO));
  return exactly(
    { rows: field.toExprs(rows), pivots: reduced.pivots },
    field.nonZero(reduced.minor),
    ELIMINATION,
  );
}

export function nullspace(matrix: Grid<Expr>): Exact<Grid<Expr>> {
  const [field, a] = Field.asWritten([matrix]);
  const reduced = reduceRows(field, a);
  const basis = field.toExprs(nullspaceOf(field, a, reduced));
  return exactly(basis, field.nonZero(reduced.minor), `${ELIMINATION}; A·v = 0 for each vector`);
}

export interface Solutions {
  readonly particular: Grid<Expr>;
  /** Any combination of these may be added to each column. */
  readonly nullspace: Grid<Expr>;
}

/** Undefined where there is no solution. */
export function solutions(matrix: Grid<Expr>, right: Grid<Expr>): Exact<Solutions | undefined> {
  const [field, a, b] = Field.asWritten([matrix, right]);
  const { solution, reduced } = solveFor(field, a, b);
  if (!solution) return exactly(undefined, field.nonZero(reduced.leftOver as Poly), ELIMINATION);

  const value = {
    particular: field.toExprs(solution),
    nullspace: field.toExprs(nullspaceOf(field, a, reduced)),
  };
  return exactly(value, field.nonZero(reduced.minor), "fraction-free elimination; A·X = B exactly");
}

/** Undefined for a negative power of a singular matrix. Throws `Unsupported` if it is too long to write. */
export function integerPower(matrix: Grid<Expr>, exponent: bigint): Exact<Grid<Expr> | undefined> {
  const [field, a] = Field.asWritten([matrix]);
  const power = (base: Matrix, count: bigint) =>
    field.toExprs(raised(field, base, count, requireShort));
  if (exponent >= 0n) return exactly(power(a, exponent), [], "exact repeated squaring");

  const { solution, reduced } = invert(field, a);
  if (!solution) return exactly(undefined, [], ELIMINATION);
  const method = "fraction-free elimination; A·A^-1 = I exactly";
  return exactly(power(solution, -exponent), field.nonZero(reduced.minor), method);
}

function requireShort(matrix: Matrix): void {
  const isLong = ({ terms, height, totalDegree }: Poly, bits: number): boolean =>
    terms.length > MOST_TERMS ||
    totalDegree > HIGHEST_DEGREE ||
    terms.length * bitLength(height) > bits;
  if (
    matrix
      .flat()
      .some(
        ({ num, den }) =>
          isLong(num, MOST_BITS) || isLong(den, den.isConstant ? MOST_BITS_BELOW : MOST_BITS),
      )
  ) {
    throw new Unsupported("the entries of this power are too long to write out");
  }
}
