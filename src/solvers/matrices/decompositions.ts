// LU, QR, Cholesky and singular values: exact where a matrix is small, else floating point.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mapValues } from "../../base/records.ts";
import { div, sqrt } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { contains, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { weakest } from "../../kernel/evidence.ts";
import { decimalOf, decimalsOf } from "../../procedures/matrices/decimals.ts";
import { cholesky, type Factors, lu, qr } from "../../procedures/matrices/factorizations.ts";
import { entryOf, type Grid, gridOf, widthOf } from "../../procedures/matrices/grid.ts";
import { type Exact, rank } from "../../procedures/matrices/operations.ts";
import { squaredSingularValues } from "../../procedures/matrices/singular-values.ts";
import { exactOrFloating, knownDigits, toDoubles, WORST_ERROR } from "./doubles.ts";
import { noSuchThing, type Outcome } from "./outcome.ts";
import { readable, readableRows, shown } from "./readable.ts";

const LARGEST_EXACT = { lu: 20, cholesky: 20, qr: 8, singularValues: 16 };
/** Characters of exact numbers in one factor, past which decimals are more use. */
const LONGEST_FACTOR = 6_000;
const SINGULAR_VALUE_MILLISECONDS = 2_000;

function factorOutcome({ value, nonZero, evidence }: Exact<Factors>, note: string): Outcome {
  const factors = mapValues(value.factors, (rows) =>
    shown(readableRows(rows), evidence, LONGEST_FACTOR),
  );
  const approximate = mapValues(factors, (factor) => factor.approximate);
  const positive = (value.positive ?? []).filter((pivot) => !isConstant(pivot));
  return {
    factors: mapValues(factors, ({ result }) => result),
    approximate: Object.values(approximate).some(Boolean) ? approximate : undefined,
    nonZero,
    conditions: [
      ...(value.provided ?? []),
      ...positive.map((pivot) => relate(readable(pivot), ">", ZERO)),
    ],
    evidence: weakest(evidence, ...Object.values(factors).map((factor) => factor.evidence)),
    note,
  };
}

export function luOf(matrix: Grid<Expr>): Promise<Outcome> {
  const exact = () =>
    factorOutcome(lu(matrix), "P*A = L*U; rows are exchanged only where a pivot is 0");
  return exactOrFloating<Outcome>(matrix, LARGEST_EXACT.lu, exact, (methods, rows) =>
    methods.lu(rows),
  );
}

export function qrOf(matrix: Grid<Expr>): Promise<Outcome> {
  const exact = () =>
    factorOutcome(
      qr(matrix),
      "A = Q*R; Q has an orthonormal column for each independent column of A",
    );
  return exactOrFloating<Outcome>(matrix, LARGEST_EXACT.qr, exact, (methods, rows) =>
    methods.qr(rows),
  );
}

export function choleskyOf(matrix: Grid<Expr>): Promise<Outcome> {
  const exact = (): Outcome => {
    const found = cholesky(matrix);
    const { value } = found;
    if (typeof value !== "string")
      return factorOutcome({ ...found, value }, "A = L*L^T, with the conjugate if A is complex");
    return noSuchThing(
      found,
      `the matrix is ${value === "not Hermitian" ? "not symmetric (or Hermitian)" : value}`,
    );
  };
  const isSymmetric = matrix.every((entries, row) =>
    entries.every((entry, column) => same(entry, entryOf(matrix, column, row))),
  );
  return exactOrFloating<Outcome>(matrix, LARGEST_EXACT.cholesky, exact, (methods, rows) =>
    isSymmetric ? methods.cholesky(rows) : undefined,
  );
}

function requireNumbers(matrix: Grid<Expr>): void {
  if (matrix.every((row) => row.every(isConstant))) return;
  throw new Unsupported("singular values need numbers; for symbols, take am_eigenvalues of A^T*A");
}

export async function svdOf(matrix: Grid<Expr>): Promise<Outcome> {
  requireNumbers(matrix);
  const isSmall = Math.min(matrix.length, widthOf(matrix)) <= LARGEST_EXACT.singularValues;
  const squares = isSmall
    ? attempt(timeSlice(SINGULAR_VALUE_MILLISECONDS), () => squaredSingularValues(matrix))
    : undefined;
  const certain = squares?.value.map((square) => decimalOf(sqrt(square)));

  const rows = toDoubles(matrix);
  const found = rows
    ? (await import("./floating.ts")).svd(rows)
    : (await import("./complex-svd.ts")).complexSvd(matrix);
  if (!found) {
    const note = "singular vectors are found only for entries of sizes from 1e-140 to 1e140";
    return { status: "declined", singular_values: certain, note };
  }
  const values = certain ?? found.values.map((value) => knownDigits(value, found.error));
  const S = gridOf(values.length, values.length, (row, column) =>
    row === column ? at(values, row) : "0",
  );
  return {
    factors: { ...found.factors, S },
    singular_values: values,
    evidence: found.evidence,
    note: `A = U*S*V^${rows ? "T" : "H"}`,
  };
}

export async function conditionNumberOf(matrix: Grid<Expr>): Promise<Outcome> {
  requireNumbers(matrix);
  const exact = (): Outcome => {
    const { value, evidence } = rank(matrix);
    if (value < Math.min(matrix.length, widthOf(matrix))) {
      return {
        approximate: "inf",
        singular: true,
        evidence,
        note: "the smallest singular value is 0",
      };
    }
    const squares = squaredSingularValues(matrix);
    const ratio = sqrt(div(at(squares.value, 0), at(squares.value, -1)));
    const digits = decimalsOf([[ratio]]);
    const isShort = !contains(ratio, ({ kind }) => kind === "binder") && nodeCount(ratio) < 60;
    const approximate = entryOf(digits.rows, 0, 0);
    return {
      result: isShort ? readable(ratio) : approximate,
      approximate,
      evidence: isShort ? squares.evidence : digits.evidence,
    };
  };

  return exactOrFloating<Outcome>(matrix, LARGEST_EXACT.singularValues, exact, (methods, rows) => {
    const found = methods.svd(rows);
    if (!found) return undefined;
    const [ratio, doubt] = [
      at(found.values, 0) / at(found.values, -1),
      (2 * found.error) / at(found.values, -1),
    ];
    const approximate = knownDigits(ratio, ratio * doubt);
    return doubt <= WORST_ERROR
      ? { result: approximate, approximate, evidence: found.evidence }
      : undefined;
  });
}
