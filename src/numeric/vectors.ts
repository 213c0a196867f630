/** The largest magnitude; NaN if any entry is NaN. */
export function maxNorm(values: ArrayLike<number>): number {
  let largest = 0;
  for (let k = 0; k < values.length; k++)
    largest = Math.max(largest, Math.abs(values[k] as number));
  return largest;
}

/** Adds `factor` times `source` to `target`. */
export function addScaled(target: Float64Array, factor: number, source: ArrayLike<number>): void {
  for (let k = 0; k < target.length; k++) {
    target[k] = (target[k] as number) + factor * (source[k] as number);
  }
}

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let sum = 0;
  for (let k = 0; k < first.length; k++) sum += (first[k] as number) * (second[k] as number);
  return sum;
}

/** `intervals + 1` evenly spaced numbers, with both ends exact. */
export function evenlySpaced(from: number, to: number, intervals: number): number[] {
  return Array.from({ length: intervals + 1 }, (_, k) =>
    k === intervals ? to : from + ((to - from) * k) / intervals,
  );
}

/** Views of consecutive rows of a matrix stored by rows. */
export function rowsOf(matrix: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: matrix.length / width }, (_, row) =>
    matrix.subarray(row * width, (row + 1) * width),
  );
}
