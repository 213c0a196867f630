// The five-point Laplacian on a rectangle, less a diagonal, solved by multigrid: relaxing smooths
// the error, and what is smooth is corrected on a grid half as fine, down to one small enough for LU.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { factorLu, type LinearSolver } from "../../numeric/lu.ts";
import { addScaled, maxNorm } from "../../numeric/vectors.ts";

/** Nodes are stored by rows from the bottom. Beyond a side, the field is mirrored. */
export interface Plate {
  readonly columns: number;
  readonly rows: number;
  /** One over the square of a cell's width, and of its height. */
  readonly couplings: readonly [number, number];
  /** The equation at a node is: its neighbours times their couplings − diagonal·u = load. */
  readonly diagonal: Float64Array;
  /** Nodes whose values are given. */
  readonly fixed: Uint8Array;
}

const MOST_CYCLES = 60;
const CONVERGED = 1e-11;

/** The index, or its mirror image if it is one past either end. */
function mirrored(index: number, last: number): number {
  return index < 0 ? 1 : index > last ? last - 1 : index;
}

function missAt(plate: Plate, u: Float64Array, load: Float64Array, i: number, j: number): number {
  const { columns, rows, couplings, diagonal } = plate;
  const width = columns + 1;
  const node = j * width + i;
  const beside =
    (u[j * width + mirrored(i - 1, columns)] as number) +
    (u[j * width + mirrored(i + 1, columns)] as number);
  const aboveAndBelow =
    (u[mirrored(j - 1, rows) * width + i] as number) +
    (u[mirrored(j + 1, rows) * width + i] as number);
  const own = (diagonal[node] as number) * (u[node] as number);
  return (load[node] as number) + own - couplings[0] * beside - couplings[1] * aboveAndBelow;
}

/** Gauss and Seidel's sweeps, over the two colours of a chessboard in turn. */
function relax(plate: Plate, u: Float64Array, load: Float64Array, sweeps: number): void {
  const { columns, rows, diagonal, fixed } = plate;
  for (let colour = 0; colour < 2 * sweeps; colour++) {
    for (let j = 0; j <= rows; j++) {
      for (let i = (j + colour) % 2; i <= columns; i += 2) {
        const node = j * (columns + 1) + i;
        if (fixed[node]) continue;
        u[node] = (u[node] as number) - missAt(plate, u, load, i, j) / (diagonal[node] as number);
      }
    }
  }
}

function missesOf(plate: Plate, u: Float64Array, load: Float64Array): Float64Array {
  const misses = new Float64Array(u.length);
  for (let j = 0, node = 0; j <= plate.rows; j++) {
    for (let i = 0; i <= plate.columns; i++, node++) {
      if (!plate.fixed[node]) misses[node] = missAt(plate, u, load, i, j);
    }
  }
  return misses;
}

/** Each coarse node takes a weighted mean of the nine fine ones around it. */
function coarsen(fine: Plate, values: Float64Array, coarse: Plate): Float64Array {
  const means = new Float64Array(coarse.fixed.length);
  const along = (row: number, i: number): number => {
    const start = mirrored(row, fine.rows) * (fine.columns + 1);
    const left = values[start + mirrored(i - 1, fine.columns)] as number;
    const right = values[start + mirrored(i + 1, fine.columns)] as number;
    return left + 2 * (values[start + i] as number) + right;
  };
  for (let j = 0, node = 0; j <= fine.rows; j += 2) {
    for (let i = 0; i <= fine.columns; i += 2, node++) {
      means[node] = (along(j - 1, i) + 2 * along(j, i) + along(j + 1, i)) / 16;
    }
  }
  return means;
}

/** Adds a coarse field to the free nodes of a fine one, bilinearly. */
export function addRefined(fine: Plate, u: Float64Array, coarse: Float64Array): void {
  const width = fine.columns / 2 + 1;
  const along = (row: number, i: number) =>
    (coarse[row * width + (i >> 1)] as number) + (coarse[row * width + ((i + 1) >> 1)] as number);
  for (let j = 0, node = 0; j <= fine.rows; j++) {
    for (let i = 0; i <= fine.columns; i++, node++) {
      if (fine.fixed[node]) continue;
      u[node] = (u[node] as number) + (along(j >> 1, i) + along((j + 1) >> 1, i)) / 4;
    }
  }
}

/** The matrix is read off column by column, as the misses of each unit field. */
function factorPlate(plate: Plate): LinearSolver | undefined {
  const size = plate.fixed.length;
  const [matrix, none] = [new Float64Array(size * size), new Float64Array(size)];
  for (let column = 0; column < size; column++) {
    for (const [row, miss] of missesOf(plate, none.with(column, 1), none).entries()) {
      matrix[row * size + column] = -miss;
    }
    if (plate.fixed[column]) matrix[column * size + column] = 1;
  }
  return factorLu(matrix, size);
}

/** A solver for the last of any run of plates that starts with this one, each twice as fine. */
export function multigrid(coarsest: Plate) {
  const solveCoarsest = factorPlate(coarsest);

  const cycle = (plates: readonly Plate[], u: Float64Array, load: Float64Array): Float64Array => {
    const [plate, coarser] = [at(plates, -1), plates.slice(0, -1)];
    if (coarser.length === 0) {
      const correction = missesOf(plate, u, load);
      solveCoarsest?.(correction);
      addScaled(u, 1, correction);
      return u;
    }
    relax(plate, u, load, 2);
    const misses = coarsen(plate, missesOf(plate, u, load), at(coarser, -1));
    addRefined(plate, u, cycle(coarser, new Float64Array(misses.length), misses));
    relax(plate, u, load, 1);
    return u;
  };

  return (plates: readonly Plate[], u: Float64Array, load: Float64Array): void => {
    for (let done = 0; solveCoarsest && done < MOST_CYCLES; done++) {
      checkDeadline();
      const change = u.slice();
      addScaled(change, -1, cycle(plates, u, load));
      if (maxNorm(change) <= (done < 10 ? 1 : 1e3) * CONVERGED * maxNorm(u)) return;
    }
    throw new Unsupported(
      "the iteration did not converge; the problem may have no unique solution",
    );
  };
}
