// The exact operations on matrices of tidy trees whose shapes fit.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { bitLength } from "../../expr/integers.ts";
import type { Expr } from "../../expr/tree.ts";
import { Fraction, type Poly } from "../../kernel/index.ts";
import { determinantOf } from "./determinant.ts";
import { Field, type Matrix } from "./field.ts";
import { diagonalOf, type Grid } from "./grid.ts";
import { solveLinearly } from "./linear.ts";
import { raised } from "./products.ts";
import { invert, nullspaceOf, rankOf, reduceRows } from "./reduction.ts";
import type { Found } from "./result.ts";

const ARITHMETIC = "exact arithmetic";
const ELIMINATION = "elimination, checked by a minor that is not zero and by multiplying back";

/** A power with a longer entry than these is not written out. */
const MOST_BITS = 2 ** 18;
const MOST_BITS_BELOW = 2 ** 12;
const MOST_TERMS = 2_000;
const HIGHEST_DEGREE = 100_000;

export function combined(
  combine: (field: Field, a: Matrix, b: Matrix) => Matrix,
  first: Grid<Expr>,
  second: Grid<Expr>,
): Found {
  const [field, a, b] = Field.asWritten([first, second]);
  return { kind: "rows", rows: field.toExprs(combine(field, a, b)), method: ARITHMETIC };
}

export function trace(matrix: Grid<Expr>): Found {
  const [field, diagonal] = Field.asWritten([[diagonalOf(matrix)]]);
  const value = field.toExpr(field.tidy(Fraction.sum(at(diagonal, 0))));
  return { kind: "scalar", value, method: ARITHMETIC };
}

export function determinant(matrix: Grid<Expr>): Found {
  const [field, a] = Field.asWritten([matrix]);
  const value = field.tidy(determinantOf(a));
  return {
    kind: "scalar",
    value: field.toExpr(ifSupported(() => field.isZero(value)) ? Fraction.ZERO : value),
    method: "exact expansion, with no division by anything that could be zero",
  };
}

export function rank(matrix: Grid<Expr>): Found & { kind: "rank" } {
  const [field, a] = Field.asWritten([matrix]);
  const { rank, minors } = rankOf(field, a);
  return { kind: "rank", rank, nonZero: field.nonZero(...minors), method: ELIMINATION };
}

/** The reduced row echelon form, or the null vectors that check it. */
export function reduction(matrix: Grid<Expr>, wanted: "form" | "nullspace"): Found {
  const [field, a] = Field.asWritten([matrix]);
  const reduced = reduceRows(field, a);
  const basis = nullspaceOf(field, a, reduced);
  const nonZero = field.nonZero(reduced.minor, ...reduced.guards);
  if (wanted === "nullspace") {
    const method = `${ELIMINATION}; A·v = 0 for each vector`;
    return { kind: "rows", rows: field.toExprs(basis), nonZero, method };
  }
  const rows = field.toExprs(a.map((row, k) => reduced.rows[k] ?? row.map(() => Fraction.ZERO)));
  return { kind: "rows", rows, pivots: reduced.pivots, nonZero, method: ELIMINATION };
}

export function solutions(matrix: Grid<Expr>, right: Grid<Expr>): Found {
  const { particular: rows, nullspace, nonZero } = solveLinearly(matrix, right);
  if (!rows) return { kind: "none", why: "inconsistent", nonZero, method: ELIMINATION };
  const method = "fraction-free elimination; A·X = B exactly";
  return { kind: "solution", rows, nullspace, nonZero, method };
}

/** Throws `Unsupported` if it is too long to write. */
export function integerPower(matrix: Grid<Expr>, exponent: bigint): Found {
  const [field, a] = Field.asWritten([matrix]);
  const power = (base: Matrix, count: bigint) =>
    ({ kind: "rows", rows: field.toExprs(raised(field, base, count, requireShort)) }) as const;
  if (exponent >= 0n) return { ...power(a, exponent), method: "exact repeated squaring" };

  const { solution, reduced } = invert(field, a);
  if (!solution) return { kind: "none", why: "singular", method: ELIMINATION };
  return {
    ...power(solution, -exponent),
    nonZero: field.nonZero(reduced.minor),
    method: "fraction-free elimination; A·A^-1 = I exactly",
  };
}

function requireShort(matrix: Matrix): void {
  const isLong = ({ terms, height, totalDegree }: Poly, bits: number): boolean =>
    terms.length > MOST_TERMS ||
    totalDegree > HIGHEST_DEGREE ||
    terms.length * bitLength(height) > bits;
  const hasLongPart = ({ num, den }: Fraction): boolean =>
    isLong(num, MOST_BITS) || isLong(den, den.isConstant ? MOST_BITS_BELOW : MOST_BITS);
  if (matrix.flat().some(hasLongPart))
    throw new Unsupported("the entries of this power are too long to write out");
}
