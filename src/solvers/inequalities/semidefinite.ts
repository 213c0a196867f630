// A positive semidefinite matrix with given inner products, by a primal–dual interior-point method.
// With nothing to minimise, it tends to a solution of the greatest rank.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { factorLu } from "../../numeric/lu.ts";
import { addScaled, dot, maxNorm } from "../../numeric/vectors.ts";

/** Square, and stored by rows. */
type Matrix = Float64Array;

const MOST_STEPS = 60;

/** X with ⟨parts[k], X⟩ = values[k], nearly. The parts are symmetric. */
export function semidefinite(
  parts: readonly Matrix[],
  values: readonly number[],
  size: number,
): Matrix | undefined {
  const identity = (): Matrix =>
    Float64Array.from(range(size * size), (k) => (k % (size + 1) === 0 ? 1 : 0));
  const count = parts.length;
  let [x, s] = [identity(), identity()];
  let best = { x, error: 1e-5 };
  for (let step = 0; step < MOST_STEPS; step++) {
    checkDeadline();
    const residual = parts.map((part, k) => at(values, k) - dot(part, x));
    const error = maxNorm(residual);
    if (error < best.error) best = { x, error };
    const inverse = inverted(s, size);
    if (!inverse || !(error > 1e-13 && maxNorm(x) < 1e8)) break;

    const aim = (0.25 * dot(x, s)) / size;
    const through = (middle: Matrix): Matrix => product(product(x, middle, size), inverse, size);
    const images = parts.map(through);
    const system = Float64Array.from(range(count * count), (k) =>
      dot(at(parts, k % count), at(images, Math.floor(k / count))),
    );
    for (const k of range(count))
      system[k * (count + 1)] = at(system, k * (count + 1)) * (1 + 1e-13) + 1e-30;
    // The dual slack S is a combination of the parts, once a full step has been taken.
    const dual = Float64Array.from(
      parts,
      (part, k) => aim * dot(part, inverse) + dot(part, x) - at(values, k),
    );
    const solve = factorLu(system, count);
    if (!solve) break;
    solve(dual);
    const ds = s.map((entry) => -entry);
    for (const [k, part] of parts.entries()) addScaled(ds, at(dual, k), part);
    const turned = through(ds);
    const dx = x.map(
      (entry, k) =>
        aim * at(inverse, k) -
        entry -
        (at(turned, k) + at(turned, (k % size) * size + Math.floor(k / size))) / 2,
    );
    [x, s] = [advanced(x, dx, size), advanced(s, ds, size)];
  }
  return best.error < 1e-5 ? best.x : undefined;
}

/** As far along the step as keeps the matrix well inside the cone. */
function advanced(matrix: Matrix, step: Matrix, size: number): Matrix {
  const moved = (length: number): Matrix => matrix.map((entry, k) => entry + length * at(step, k));
  let length = 1;
  while (length > 1e-6 && !isDefinite(moved(length / 0.9), size)) length *= 0.7;
  return moved(length);
}

function isDefinite(matrix: Matrix, size: number): boolean {
  for (let k = 0; k < size; k++) {
    const row = matrix.subarray(k * size, (k + 1) * size);
    if (!(at(row, k) > 0)) return false;
    for (let j = k + 1; j < size; j++)
      addScaled(
        matrix.subarray(j * size, (j + 1) * size),
        -at(matrix, j * size + k) / at(row, k),
        row,
      );
  }
  return true;
}

function inverted(matrix: Matrix, size: number): Matrix | undefined {
  const solve = factorLu(matrix.slice(), size);
  const inverse = new Float64Array(size * size);
  for (const k of solve ? range(size) : []) {
    inverse[k * (size + 1)] = 1;
    solve?.(inverse.subarray(k * size, (k + 1) * size));
  }
  return solve && inverse;
}

function product(a: Matrix, b: Matrix, size: number): Matrix {
  const result = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < size; k++) {
      const entry = a[i * size + k] as number;
      if (entry === 0) continue;
      for (let j = 0; j < size; j++)
        result[i * size + j] =
          (result[i * size + j] as number) + entry * (b[k * size + j] as number);
    }
  }
  return result;
}
