// Between functions and their values on an even grid.
import { InputError } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { compileUnary } from "../../numeric/compile.ts";
import { gaussNodes, valueWeights } from "../../numeric/lagrange.ts";
import { cutsOf } from "../../numeric/landmarks.ts";
import { dot, evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import { toText } from "../../syntax/print-text.ts";

const STENCIL = range(4);
const DEEPEST = 14;
/** Gauss's rule. Its nodes are irrational, so a ripple cannot look flat at all of them on every grid. */
const NODES = gaussNodes(4);
const WEIGHTS = [-1, 1, 1, -1].map((sign) => 1 / 4 + (sign * Math.sqrt(30)) / 72);

/**
 * The mean about each node, weighted by the hat that peaks there. Unlike point values, these feel
 * exactly where a jump or a narrow spike lies, so the error falls smoothly as the grid is refined.
 */
export function hatMeans(
  expr: Expr,
  variable: string,
  length: number,
  cells: number,
): Float64Array {
  const f = compileUnary(expr, variable);
  const means = new Float64Array(cells + 1);
  if (expr.kind === "number") return means.fill(f(0));

  const width = length / cells;
  const cuts = [...evenlySpaced(0, length, cells), ...cutsOf([expr], variable, 0, length)];
  cuts.sort((a, b) => a - b);
  const inside = cuts.slice(1).map((to, k) => f(to - Math.SQRT1_2 * (to - at(cuts, k))));
  const tolerance = 1e-11 * maxNorm(inside.filter(Number.isFinite));

  for (const [k, to] of cuts.slice(1).entries()) {
    const from = at(cuts, k);
    const cell = Math.min(cells - 1, Math.floor((from + to) / 2 / width));
    for (const node of to - from > 1e-9 * width ? [cell, cell + 1] : []) {
      const weighted = (x: number) => f(x) * (1 - Math.abs(x / width - node));
      const mean = meanOf(weighted, from, to, tolerance, DEEPEST);
      const hatArea = node % cells === 0 ? width / 2 : width;
      means[node] = at(means, node) + (mean * (to - from)) / hatArea;
    }
  }
  if (means.every(Number.isFinite)) return means;
  throw new InputError(`${toText(expr)} is not real and finite for 0 < ${variable} < ${length}`);
}

function meanOf(
  f: (x: number) => number,
  from: number,
  to: number,
  tolerance: number,
  depth: number,
): number {
  const gauss = (a: number, b: number) =>
    dot(
      NODES.map((node) => f(a + node * (b - a))),
      WEIGHTS,
    );
  const middle = (from + to) / 2;
  const fine = (gauss(from, middle) + gauss(middle, to)) / 2;
  if (depth === 0 || !(Math.abs(fine - gauss(from, to)) > 100 * tolerance)) return fine;

  const half = (a: number, b: number) => meanOf(f, a, b, 2 * tolerance, depth - 1) / 2;
  return half(from, middle) + half(middle, to);
}

/** The cubic through the four nodes nearest to a share of the way along, as a function of values. */
export function interpolator(cells: number, share: number) {
  const first = Math.max(0, Math.min(cells - 3, Math.floor(share * cells) - 1));
  const weights = valueWeights(STENCIL, share * cells - first);
  return (valueAt: (node: number) => number): number =>
    weights.reduce((sum, weight, k) => sum + weight * valueAt(first + k), 0);
}

/** The weights of the trapezium rule, times a function of the share of the way along. */
export function trapeziumWeights(length: number, cells: number, f: (share: number) => number) {
  return Float64Array.from(
    range(cells + 1),
    (node) => (f(node / cells) * length) / cells / (node % cells === 0 ? 2 : 1),
  );
}
