import { Matrix } from "ml-matrix";
import { Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";

/** Enough for a matrix whose norm is at most 1. */
const TAYLOR_TERMS = 18;

/** By scaling and squaring. */
export function matrixExponential(matrix: Matrix): Matrix {
  const halvings = Math.max(0, Math.ceil(Math.log2(matrix.norm() || 1)));
  if (!Number.isFinite(halvings)) throw new Unsupported("it is beyond the range of doubles");
  const small = Matrix.mul(matrix, 2 ** -halvings);
  const identity = Matrix.eye(matrix.rows);
  const series = range(TAYLOR_TERMS).reduceRight(
    (sum, k) =>
      small
        .mmul(sum)
        .div(k + 1)
        .add(identity),
    identity,
  );
  return range(halvings).reduce((power) => power.mmul(power), series);
}
