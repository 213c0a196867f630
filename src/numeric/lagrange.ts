// Polynomials given by their values at a few nodes: the ground of every collocation method here.
import { at } from "../base/lists.ts";
import { brentRoot } from "./roots.ts";
import { evenlySpaced } from "./vectors.ts";

/** The weights that take values at the nodes to the value at x. */
export function valueWeights(nodes: readonly number[], x: number): number[] {
  return nodes.map((node, j) =>
    nodes.reduce((all, other, k) => (k === j ? all : (all * (x - other)) / (node - other)), 1),
  );
}

/** The weights that take values at the nodes to the slope at x. */
export function slopeWeights(nodes: readonly number[], x: number): number[] {
  return nodes.map((node, j) => {
    let [value, slope] = [1, 0];
    for (const other of nodes.toSpliced(j, 1)) {
      slope = (slope * (x - other) + value) / (node - other);
      value *= (x - other) / (node - other);
    }
    return slope;
  });
}

/** The Legendre polynomial of this degree, moved to [0, 1]. */
function legendre(degree: number, x: number): number {
  let [previous, current] = [0, 1];
  for (let n = 0; n < degree; n++) {
    [previous, current] = [current, ((2 * n + 1) * (2 * x - 1) * current - n * previous) / (n + 1)];
  }
  return current;
}

function interiorRoots(f: (x: number) => number): number[] {
  const grid = evenlySpaced(0.001, 0.999, 101);
  return grid.slice(1).flatMap((end, k) => brentRoot(f, at(grid, k), end) ?? []);
}

/** The Gauss nodes of [0, 1], for a count up to about ten. */
export function gaussNodes(count: number): number[] {
  return interiorRoots((x) => legendre(count, x));
}

/** The Radau nodes of [0, 1], which end at 1. */
export function radauNodes(count: number): number[] {
  return [...interiorRoots((x) => legendre(count, x) - legendre(count - 1, x)), 1];
}
