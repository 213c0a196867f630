import { checkDeadline } from "../base/deadline.ts";

/** Overwrites a right-hand side with the solution. */
export type LinearSolver = (vector: Float64Array) => void;

/**
 * Gaussian elimination with partial pivoting on a square matrix stored by rows, which it overwrites.
 * Undefined if a pivot is zero or not finite; a nearly singular matrix passes, so check residuals.
 * Zeros below and right of a band cost next to nothing.
 */
export function factorLu(matrix: Float64Array, size: number): LinearSolver | undefined {
  const pivots = new Int32Array(size);
  for (let column = 0; column < size; column++) {
    if (column % 64 === 63) checkDeadline();
    const pivotRow = largestInColumn(matrix, size, column);
    pivots[column] = pivotRow;
    for (let k = 0; k < size && pivotRow !== column; k++) {
      swap(matrix, column * size + k, pivotRow * size + k);
    }

    const top = column * size;
    const pivot = matrix[top + column] as number;
    if (pivot === 0 || !Number.isFinite(pivot)) return undefined;
    let end = size;
    while (matrix[top + end - 1] === 0) end--;

    for (let row = top + size; row < size * size; row += size) {
      const factor = (matrix[row + column] as number) / pivot;
      if (factor === 0) continue;
      matrix[row + column] = factor;
      for (let k = column + 1; k < end; k++) {
        matrix[row + k] = (matrix[row + k] as number) - factor * (matrix[top + k] as number);
      }
    }
  }
  return (vector) => substitute(matrix, pivots, vector);
}

function largestInColumn(matrix: Float64Array, size: number, column: number): number {
  let best = column;
  for (let row = column + 1; row < size; row++) {
    const entry = Math.abs(matrix[row * size + column] as number);
    if (entry > Math.abs(matrix[best * size + column] as number)) best = row;
  }
  return best;
}

function swap(values: Float64Array, first: number, second: number): void {
  const kept = values[first] as number;
  values[first] = values[second] as number;
  values[second] = kept;
}

function substitute(factors: Float64Array, pivots: Int32Array, vector: Float64Array): void {
  const size = pivots.length;
  for (let row = 0; row < size; row++) {
    swap(vector, row, pivots[row] as number);
    let sum = vector[row] as number;
    for (let k = 0; k < row; k++)
      sum -= (factors[row * size + k] as number) * (vector[k] as number);
    vector[row] = sum;
  }
  for (let row = size - 1; row >= 0; row--) {
    let sum = vector[row] as number;
    for (let k = row + 1; k < size; k++) {
      sum -= (factors[row * size + k] as number) * (vector[k] as number);
    }
    vector[row] = sum / (factors[row * size + row] as number);
  }
}
