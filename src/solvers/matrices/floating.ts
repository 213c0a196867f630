// Floating point through ml-matrix, which solves singular systems and factors indefinite matrices
// without a word. So nothing is returned unless its residual is small, and a second run on a nudged
// input decides how many digits are printed.
import {
  type AbstractMatrix,
  CholeskyDecomposition,
  EigenvalueDecomposition,
  LuDecomposition,
  Matrix,
  QrDecomposition,
  SingularValueDecomposition,
} from "ml-matrix";
import { checkDeadline } from "../../base/deadline.ts";
import { tested } from "../../base/evidence.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { mapValues } from "../../base/records.ts";
import { matrixExponential } from "../../numeric/matrix-exponential.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import { mapGrid, widthOf } from "../../procedures/matrices/index.ts";
import {
  errorBetween,
  knownDigits,
  knownRows,
  largestOf,
  nudged,
  type Rows,
  WORST_ERROR,
} from "./doubles.ts";

type Factors = Record<string, AbstractMatrix>;

const LARGEST_RESIDUAL = 1e-11;

/** The largest entry of product − expected, relative to the sizes involved; undefined if it is not small. */
export function smallResidual(
  factors: readonly AbstractMatrix[],
  expected: AbstractMatrix,
): number | undefined {
  checkDeadline();
  const product = factors.reduce((all, factor) => all.mmul(factor));
  const size = factors.reduce((all, factor) => all * largestOf(factor.to2DArray()), 1);
  const gap = largestOf(Matrix.sub(product, expected).to2DArray());
  const residual = gap === 0 ? 0 : gap / Math.max(size, largestOf(expected.to2DArray()));
  return residual <= LARGEST_RESIDUAL ? residual : undefined;
}

export function floatingEvidence(claim: string, residual: number) {
  return tested(`floating point; ${claim} to a relative residual of ${formatNumber(residual, 1)}`);
}

/** The digits that a nudge leaves alone, if they are enough. */
function steady(
  rows: Rows,
  first: AbstractMatrix,
  compute: (rows: Rows) => AbstractMatrix | undefined,
) {
  const [result, again] = [first.to2DArray(), compute(nudged(rows))?.to2DArray()];
  const error = again ? errorBetween(result, again) : Number.NaN;
  return error <= WORST_ERROR * largestOf(result) && Number.isFinite(error)
    ? knownRows(result, error)
    : undefined;
}

function solved(rows: Rows, right: AbstractMatrix): Matrix | undefined {
  const lu = new LuDecomposition(rows);
  return rows.length !== widthOf(rows) || lu.isSingular() ? undefined : lu.solve(right as Matrix);
}

/** A^-1 where there is no right side. */
export function solve(rows: Rows, rightRows?: Rows) {
  if (rows.length !== widthOf(rows)) return undefined;
  const right = rightRows ? new Matrix(rightRows) : Matrix.eye(rows.length);
  // A singular matrix can have a steady solution for a right side in its range, but not for this one.
  const random = seededRandom(1);
  const probe = Matrix.columnVector(rows.map(() => random() - 0.5));
  const [x, probed] = [solved(rows, right), solved(rows, probe)];
  if (!x || !probed || !steady(rows, probed, (other) => solved(other, probe))) return undefined;

  const residual = smallResidual([new Matrix(rows), x], right);
  const result = steady(rows, x, (other) => solved(other, right));
  if (residual === undefined || !result) return undefined;
  return { result, evidence: floatingEvidence(rightRows ? "A·X = B" : "A·A^-1 = I", residual) };
}

/** By logarithms, since the value itself may be far beyond the range of a double. */
export function determinant(rows: Rows) {
  const measure = (matrix: Rows) => {
    const lu = new LuDecomposition(matrix);
    const pivots = lu.upperTriangularMatrix.diag();
    const order = lu.pivotPermutationVector;
    const swaps = order.reduce(
      (count, x, k) => count + order.slice(k + 1).filter((y) => y < x).length,
      0,
    );
    const isNegative = (swaps + pivots.filter((pivot) => pivot < 0).length) % 2 === 1;
    return { isNegative, log: pivots.reduce((sum, pivot) => sum + Math.log10(Math.abs(pivot)), 0) };
  };
  const [first, again] = [measure(rows), measure(nudged(rows))];
  const error =
    20 * Math.abs(first.log - again.log) + 1e-15 * rows.length * (1 + Math.abs(first.log));
  if (!(error <= WORST_ERROR) || first.isNegative !== again.isNegative) return undefined;

  const exponent = Math.floor(first.log);
  const mantissa = 10 ** (first.log - exponent);
  return {
    result: `${first.isNegative ? "-" : ""}${knownDigits(mantissa, mantissa * error)}e${exponent}`,
    evidence: tested("floating point; the digits on which two LU factorisations agree"),
  };
}

export function exponential(rows: Rows) {
  const compute = (matrix: Rows) => matrixExponential(new Matrix(matrix));
  const [a, first] = [new Matrix(rows), compute(rows)];
  const [result, residual] = [
    steady(rows, first, compute),
    smallResidual([a, first], first.mmul(a)),
  ];
  if (!result || residual === undefined || largestOf(first.to2DArray()) === 0) return undefined;
  return { result, evidence: floatingEvidence("A·exp(A) = exp(A)·A", residual) };
}

/** Factors are judged by their product, so each is printed to the accuracy of that. */
function factorsTo(residual: number | undefined, factors: Factors, claim: string) {
  if (residual === undefined) return undefined;
  const print = (factor: AbstractMatrix) => {
    const rows = factor.to2DArray();
    return knownRows(rows, Math.max(residual, Number.EPSILON) * 4 * largestOf(rows));
  };
  return { factors: mapValues(factors, print), evidence: floatingEvidence(claim, residual) };
}

export function withOrthonormal(
  residual: number | undefined,
  ...bases: readonly Matrix[]
): number | undefined {
  const gaps = bases.map((basis) =>
    smallResidual([basis.transpose(), basis], Matrix.eye(basis.columns)),
  );
  const worst = Math.max(...[residual, ...gaps].map((gap) => gap ?? Number.NaN));
  return Number.isNaN(worst) ? undefined : worst;
}

export function lu(rows: Rows) {
  if (rows.length !== widthOf(rows)) return undefined;
  const {
    lowerTriangularMatrix: L,
    upperTriangularMatrix: U,
    pivotPermutationVector,
  } = new LuDecomposition(rows);
  const P = Matrix.eye(rows.length).subMatrixRow(pivotPermutationVector);
  return factorsTo(smallResidual([L, U], P.mmul(new Matrix(rows))), { P, L, U }, "P·A = L·U");
}

export function cholesky(rows: Rows) {
  const factor = (matrix: Rows) => {
    const decomposition = new Matrix(matrix).isSymmetric()
      ? new CholeskyDecomposition(matrix)
      : undefined;
    return decomposition?.isPositiveDefinite() ? decomposition.lowerTriangularMatrix : undefined;
  };
  // Only exact arithmetic may say that there is no factor, or judge a matrix near the edge.
  const margin = 1e-12 * rows.length;
  const L =
    factor(
      mapGrid(rows, (entry, row, column) => (row === column ? entry * (1 - margin) : entry)),
    ) && factor(rows);
  return L && factorsTo(smallResidual([L, L.transpose()], new Matrix(rows)), { L }, "L·L^T = A");
}

export function qr(rows: Rows) {
  const a = new Matrix(rows);
  const Q = new QrDecomposition(rows.map((row) => row.slice(0, rows.length))).orthogonalMatrix;
  for (const [k, entry] of Q.transpose().mmul(a).diag().entries()) {
    if (entry < 0) Q.mulColumn(k, -1);
  }
  const R = new Matrix(
    mapGrid(Q.transpose().mmul(a).to2DArray(), (entry, row, column) => (row > column ? 0 : entry)),
  );
  return factorsTo(withOrthonormal(smallResidual([Q, R], a), Q), { Q, R }, "Q^T·Q = I and Q·R = A");
}

/** Unchecked, and thin: U and V have a column for each singular value. */
export function singularTriples(a: Matrix): { U: Matrix; values: number[]; V: Matrix } {
  const isWide = a.columns > a.rows;
  const found = new SingularValueDecomposition(isWide ? a.transpose() : a);
  const sides = [found.leftSingularVectors, found.rightSingularVectors];
  const [U, V] = (isWide ? sides.reverse() : sides) as [Matrix, Matrix];
  return { U, values: found.diagonal.slice(0, U.columns), V };
}

/** Weyl: no singular value is further off than the norm of the residual. */
export function singularValueError(values: readonly number[], residual: number): number {
  return Math.max(residual, Number.EPSILON) * 4 * Math.sqrt(values.length) * at(values, 0);
}

export function svd(rows: Rows) {
  const a = new Matrix(rows);
  const { U, values, V } = singularTriples(a);
  const S = Matrix.diag(values);
  const residual = withOrthonormal(smallResidual([U.mmul(S), V.transpose()], a), U, V);
  const checked = factorsTo(residual, { U, S, V }, "U·S·V^T = A, with U and V orthonormal,");
  return checked && { ...checked, values, error: singularValueError(values, residual ?? 0) };
}

export interface Eigenpair {
  readonly value: readonly [re: number, im: number];
  readonly vector: readonly (readonly [re: number, im: number])[];
}

/** Of A, or of B^-1·A; each vector has length 1. */
export function eigenpairs(rows: Rows, weights?: Rows) {
  const decompose = (matrix: Rows) => {
    const a = weights
      ? solved(matrix === rows ? weights : nudged(weights), new Matrix(matrix))
      : new Matrix(matrix);
    return a && Number.isFinite(a.norm("frobenius"))
      ? { a, found: new EigenvalueDecomposition(a) }
      : undefined;
  };
  const [first, again] = [decompose(rows), decompose(nudged(rows))];
  if (!first || !again) return undefined;

  const {
    eigenvectorMatrix: vectors,
    diagonalMatrix,
    realEigenvalues: re,
    imaginaryEigenvalues: im,
  } = first.found;
  const residual = smallResidual([first.a, vectors], vectors.mmul(diagonalMatrix));
  const distance = (k: number): number =>
    Math.min(
      ...again.found.realEigenvalues.map((x, j) =>
        Math.hypot(x - at(re, k), at(again.found.imaginaryEigenvalues, j) - at(im, k)),
      ),
    );
  const size = Math.max(maxNorm(re), maxNorm(im));
  const error = 4 * maxNorm(range(re.length).map(distance)) + 2 ** -48 * size;
  if (residual === undefined || !(error <= WORST_ERROR * size)) return undefined;

  // A complex pair is stored as the real and imaginary parts of the vector of its upper member.
  const pairs = re.map((x, k): Eigenpair => {
    const side = Math.sign(at(im, k));
    const real = vectors.getColumn(side < 0 ? k - 1 : k);
    const imaginary = vectors.getColumn(side > 0 ? k + 1 : k).map((entry) => side * entry);
    const length = Math.hypot(...real, ...imaginary);
    return {
      value: [x, at(im, k)],
      vector: real.map((entry, j) => [entry / length, at(imaginary, j) / length]),
    };
  });
  return { pairs, error, size, evidence: floatingEvidence("A·v = λ·B·v", residual) };
}
