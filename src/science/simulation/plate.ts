// Poisson's equation on a rectangle, cut into cells.
import { InputError } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { linearIn } from "../../expr/linear.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { compile } from "../../numeric/compile.ts";
import { addScaled, dot, rowsOf } from "../../numeric/vectors.ts";
import { toText } from "../../syntax/print-text.ts";
import { type Edge, type Side, testWave } from "./edges.ts";
import { hatMeans, trapeziumWeights } from "./grid.ts";
import type { Plate } from "./multigrid.ts";

export interface PlateProblem {
  readonly size: readonly [width: number, height: number];
  readonly source: Expr;
  readonly edges: Readonly<Record<Side, Edge>>;
}

/** Values of `gain·u + rest`, node by node. */
interface Affine {
  readonly gain: Float64Array;
  readonly rest: Float64Array;
}

interface Border extends Affine {
  readonly fixes: Edge["fixes"];
  readonly nodes: readonly number[];
  /** The axis that crosses it, and which end of that axis it is at. */
  readonly axis: number;
  readonly end: number;
}

export interface Discretised extends Plate {
  readonly source: Affine;
  readonly borders: readonly Border[];
  readonly load: Float64Array;
  /** The given values at the fixed nodes, and zero elsewhere. */
  readonly start: Float64Array;
}

export const SIDES = ["left", "right", "bottom", "top"] as const;
const AXES = ["x", "y"];

function affineOf(expr: Expr, sample: (part: Expr) => Float64Array): Affine {
  const parts = linearIn(expr, ["u"]);
  if (!parts) throw new InputError(`${toText(expr)} must be linear in u`);
  return { gain: sample(at(parts.coefficients, 0)), rest: sample(parts.rest) };
}

/** The mean of four places around each node, which also keeps clear of the sides. */
function cellMeans(expr: Expr, size: readonly number[], columns: number, rows: number) {
  const f = compile(expr, AXES);
  const means = new Float64Array((columns + 1) * (rows + 1));
  if (freeVariables(expr).length === 0) return means.fill(f([]));

  const point = new Float64Array(2);
  const inside = (place: number, cells: number) => 1 - Math.abs(1 - Math.abs(place) / cells);
  for (let node = 0; node < means.length; node++) {
    const [i, j] = [node % (columns + 1), Math.floor(node / (columns + 1))];
    for (let corner = 0; corner < 4; corner++) {
      point[0] = at(size, 0) * inside(i + (corner % 2) / 2 - 0.25, columns);
      point[1] = at(size, 1) * inside(j + (corner >> 1) / 2 - 0.25, rows);
      means[node] = (means[node] as number) + f(point) / 4;
    }
  }
  if (means.every(Number.isFinite)) return means;
  throw new InputError(`${toText(expr)} is not real and finite all over the rectangle`);
}

function borderOf({ size, edges }: PlateProblem, index: number, cells: readonly number[]): Border {
  const [axis, end] = [index >> 1, index % 2];
  const along = 1 - axis;
  const strides = [1, at(cells, 0) + 1];
  const { fixes, to } = edges[at(SIDES, index)];

  const onSide = substitute(to, at(AXES, axis), num(Rational.fromDouble(end * at(size, axis))));
  const sample = (part: Expr) => hatMeans(part, at(AXES, along), at(size, along), at(cells, along));
  const first = end * at(cells, axis) * at(strides, axis);
  const nodes = range(at(cells, along) + 1).map((k) => first + k * at(strides, along));
  return { ...affineOf(onSide, sample), fixes, nodes, axis, end };
}

export function discretise(problem: PlateProblem, columns: number, rows: number): Discretised {
  const widths = [problem.size[0] / columns, problem.size[1] / rows] as const;
  const couplings = [widths[0] ** -2, widths[1] ** -2] as const;
  const source = affineOf(problem.source, (part) => cellMeans(part, problem.size, columns, rows));
  const borders = range(SIDES.length).map((index) => borderOf(problem, index, [columns, rows]));

  const diagonal = source.gain.map((gain) => gain + 2 * (couplings[0] + couplings[1]));
  const load = source.rest.slice();
  const [start, fixed] = [new Float64Array(load.length), new Uint8Array(load.length)];
  for (const { fixes, nodes, axis, gain, rest } of borders) {
    for (const [k, node] of nodes.entries()) {
      if (fixes === "value") [start[node], fixed[node]] = [at(rest, k), 1];
      // The mirror image beyond a side differs from the true field by twice the slope's rise.
      diagonal[node] = at(diagonal, node) - (2 * at(gain, k)) / at(widths, axis);
      load[node] = at(load, node) - (2 * at(rest, k)) / at(widths, axis);
    }
  }
  return { columns, rows, couplings, diagonal, fixed, source, borders, load, start };
}

/** Green's identity with a test function φ: ∫φ·source = ∫u∇²φ + ∮(φ·u_n − u·φ_n). */
export function plateImbalance(problem: PlateProblem, plate: Discretised, u: Float64Array): number {
  const { size, edges } = problem;
  const waves = [
    testWave(edges.left, edges.right, size[0]),
    testWave(edges.bottom, edges.top, size[1]),
  ];
  const weights = [plate.columns, plate.rows].map((cells, axis) =>
    trapeziumWeights(at(size, axis), cells, at(waves, axis).valueAt),
  );
  const overArea = (values: Float64Array) =>
    dot(
      at(weights, 1),
      rowsOf(values, plate.columns + 1).map((row) => dot(at(weights, 0), row)),
    );

  const crossings = plate.borders.map(({ fixes, nodes, axis, end, gain, rest }) => {
    const { valueAt, slopeAt } = at(waves, axis);
    const outward = (2 * end - 1) * slopeAt(end);
    const densities = nodes.map((node, k) => {
      if (fixes === "value") return -outward * at(rest, k);
      return valueAt(end) * (at(gain, k) * at(u, node) + at(rest, k)) - outward * at(u, node);
    });
    return dot(at(weights, 1 - axis), densities);
  });

  const curvature = at(waves, 0).curvature + at(waves, 1).curvature;
  const inside = u.map((value, node) => value * (curvature + (plate.source.gain[node] as number)));
  addScaled(inside, 1, plate.source.rest);
  const miss = crossings.reduce((sum, crossing) => sum + crossing, -overArea(inside));
  const bulk = curvature * overArea(u.map(Math.abs));
  return miss && Math.abs(miss) / crossings.reduce((sum, one) => sum + Math.abs(one), bulk);
}
