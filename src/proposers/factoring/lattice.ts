import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { floorDiv } from "../../expr/integers.ts";
import { addMultiple } from "../../kernel/poly/dense.ts";

type Row = readonly bigint[];

/**
 * From independent rows, fewer and shorter ones whose lattice still holds every vector of squared
 * length up to `bound`. This is LLL in integers (de Weger): a last row whose Gram–Schmidt length
 * passes the bound can have no part in a short vector.
 */
export function shortSublattice(basis: readonly Row[], bound: bigint): Row[] {
  const rows = basis.map((row) => [...row]);
  const { minors, weights } = gramSchmidt(rows);

  const shorten = (k: number, j: number): void => {
    const minor = at(minors, j + 1);
    const times = floorDiv(2n * at(at(weights, k), j) + minor, 2n * minor);
    if (times === 0n) return;
    addMultiple(at(rows, k), at(rows, j), -times);
    addMultiple(at(weights, k), [...at(weights, j), minor], -times);
  };

  for (let k = 1; k < rows.length; ) {
    checkDeadline();
    shorten(k, k - 1);
    const weight = at(at(weights, k), k - 1);
    const [before, between, after] = [at(minors, k - 1), at(minors, k), at(minors, k + 1)];
    const swapped = (before * after + weight * weight) / between;
    if (4n * swapped >= 3n * between) {
      for (let j = k - 2; j >= 0; j--) shorten(k, j);
      k++;
      continue;
    }

    [rows[k - 1], rows[k]] = [at(rows, k), at(rows, k - 1)];
    [weights[k - 1], weights[k]] = [at(weights, k).slice(0, -1), [...at(weights, k - 1), weight]];
    for (const later of weights.slice(k + 1)) {
      const old = at(later, k);
      later[k] = (after * at(later, k - 1) - weight * old) / between;
      later[k - 1] = (swapped * old + weight * at(later, k)) / after;
    }
    minors[k] = swapped;
    k = Math.max(1, k - 1);
  }

  while (rows.length > 0 && at(minors, rows.length) > bound * at(minors, rows.length - 1))
    rows.pop();
  return rows;
}

/** minors[k] is the Gram determinant of the first k rows; weights[k][j] is μ(k, j)·minors[j + 1]. */
function gramSchmidt(rows: readonly Row[]): { minors: bigint[]; weights: bigint[][] } {
  const minors = [1n];
  const weights: bigint[][] = [];
  for (const [k, row] of rows.entries()) {
    checkDeadline();
    const own: bigint[] = [];
    weights.push(own);
    for (let j = 0; j <= k; j++) {
      let value = at(rows, j).reduce((sum, entry, column) => sum + entry * at(row, column), 0n);
      for (let i = 0; i < j; i++) {
        value = (at(minors, i + 1) * value - at(own, i) * at(at(weights, j), i)) / at(minors, i);
      }
      (j < k ? own : minors).push(value);
    }
  }
  return { minors, weights };
}
