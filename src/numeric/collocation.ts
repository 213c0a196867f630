// Boundary problems on a given mesh, by collocation at five Gauss nodes an interval: order 10 at the
// mesh points, and the equations are never evaluated there, so a singular end does no harm. Newton's
// method eliminates each interval's stages, which leaves a nearly banded system in the mesh states.
import { checkDeadline } from "../base/deadline.ts";
import { at, range } from "../base/lists.ts";
import { factorCollocation } from "./ivp/radau.ts";
import { jacobianOf, type Rates } from "./ivp/stepper.ts";
import { gaussNodes, slopeWeights, valueWeights } from "./lagrange.ts";
import { factorLu, type LinearSolver } from "./lu.ts";
import { addScaled, maxNorm, rowsOf } from "./vectors.ts";

export type Curve = (t: number) => Float64Array;

export interface BoundaryProblem {
  readonly rates: Rates;
  /** What the conditions read: a component of the state at a point, which must be in the mesh. */
  readonly readings: readonly { readonly t: number; readonly component: number }[];
  /** One for each component of the state: zero at the right readings. */
  readonly conditions: readonly ((readings: Float64Array) => number)[];
}

export interface Collocated {
  readonly curve: Curve;
  /** How far the solution moves when the conditions are moved by one. */
  readonly sensitivity: number;
}

const STAGES = 5;
const KNOTS = [0, ...gaussNodes(STAGES)];
const SLOPES = KNOTS.slice(1).map((node) => slopeWeights(KNOTS, node));
const STAGE_SLOPES = SLOPES.map((weights) => weights.slice(1));
const END = valueWeights(KNOTS, 1);

const NEWTON_ITERATIONS = 60;
const SMALLEST_DAMPING = 1e-4;
const CONVERGED = 1e-9;

/** Undefined if Newton's method does not converge from the guess. */
export function collocate(
  problem: BoundaryProblem,
  mesh: readonly number[],
  guess: Curve,
): Collocated | undefined {
  const grid = new Grid(problem, mesh);
  let values = Float64Array.from(grid.times.flatMap((t) => [...guess(t)]));
  const leastScale = 1e-6 * maxNorm(values);

  for (const _ of range(NEWTON_ITERATIONS)) {
    const correct = grid.linearise(values);
    if (!correct) return undefined;
    const step = correct(grid.residuals(values));
    const size = maxNorm(step);
    const moved = (share: number) => values.map((value, k) => value + share * at(step, k));

    if (size <= CONVERGED * Math.max(maxNorm(values), leastScale)) {
      const nudge = new Float64Array(values.length);
      nudge.set(
        range(grid.width).map((k) => 1 + Math.sin(k) / 2),
        values.length - grid.width,
      );
      return { curve: grid.curveOf(moved(1)), sensitivity: maxNorm(correct(nudge)) };
    }

    // Deuflhard's test: a step is good if the next one, by the same matrix, would be shorter.
    let share = 1;
    while (!(maxNorm(correct(grid.residuals(moved(share)))) < (1 - share / 4) * size)) {
      share /= 2;
      if (share < SMALLEST_DAMPING) return undefined;
    }
    values = moved(share);
  }
  return undefined;
}

/**
 * Values are laid out a state at a time: each interval's start and stages, then the last mesh point.
 * Residuals likewise: the gap to the next interval, the stages' defects, and last the conditions.
 */
class Grid {
  readonly width: number;
  readonly times: readonly number[];

  readonly #problem: BoundaryProblem;
  readonly #mesh: readonly number[];
  readonly #sizes: readonly number[];
  /** For each reading, the index of its mesh point. */
  readonly #readAt: readonly number[];

  constructor(problem: BoundaryProblem, mesh: readonly number[]) {
    this.#problem = problem;
    this.#mesh = mesh;
    this.#sizes = mesh.slice(1).map((end, k) => end - at(mesh, k));
    this.#readAt = problem.readings.map(({ t }) => mesh.indexOf(t));
    this.width = problem.conditions.length;
    const inner = this.#sizes.flatMap((size, k) => KNOTS.map((knot) => at(mesh, k) + knot * size));
    this.times = [...inner, at(mesh, -1)];
  }

  curveOf(values: Float64Array): Curve {
    const states = rowsOf(values, this.width);
    return (t) => {
      const interval = Math.max(
        0,
        this.#mesh.findLastIndex((point) => point <= t),
      );
      const size = this.#sizes[interval];
      if (size === undefined) return at(states, -1).slice();
      const weights = valueWeights(KNOTS, (t - at(this.#mesh, interval)) / size);
      return this.#combine(weights, states, interval);
    };
  }

  residuals(values: Float64Array): Float64Array {
    checkDeadline();
    const residuals = new Float64Array(values.length);
    const [states, rows] = [rowsOf(values, this.width), rowsOf(residuals, this.width)];

    for (const [interval, size] of this.#sizes.entries()) {
      const first = interval * KNOTS.length;
      at(rows, first).set(this.#combine(END, states, interval));
      addScaled(at(rows, first), -1, at(states, first + KNOTS.length));
      for (const [stage, weights] of SLOPES.entries()) {
        const index = first + 1 + stage;
        this.#problem.rates(at(this.times, index), at(states, index), at(rows, index));
        addScaled(at(rows, index), -1 / size, this.#combine(weights, states, interval));
      }
    }
    const readings = this.#read(states);
    at(rows, -1).set(this.#problem.conditions.map((condition) => -condition(readings)));
    return residuals;
  }

  /** A function from residuals to Newton's correction, unless the matrix is singular. */
  linearise(values: Float64Array): ((residuals: Float64Array) => Float64Array) | undefined {
    const { width } = this;
    const states = rowsOf(values, width);
    const floor = range(width).map((k) => 1e-2 * maxNorm(states.map((state) => at(state, k))) || 1);

    const stageSolvers = this.#sizes.flatMap((size, interval) => {
      const jacobianAt = (stage: number) => {
        const index = interval * KNOTS.length + 1 + stage;
        const rates = this.#problem.rates.bind(undefined, at(this.times, index));
        return jacobianOf(rates, at(states, index), floor);
      };
      const matrix = new Float64Array((STAGES * width) ** 2);
      return factorCollocation(STAGE_SLOPES, size, jacobianAt, matrix) ?? [];
    });
    if (stageSolvers.length < this.#sizes.length) return undefined;

    const matrix = this.#condense(stageSolvers, this.#read(states), floor);
    const solveMesh = factorLu(matrix, this.#mesh.length * width);
    return solveMesh && ((residuals) => this.#correct(residuals, stageSolvers, solveMesh));
  }

  /** The rows Δy[i + 1] − Γ[i]·Δy[i] for each interval, and then those of the conditions. */
  #condense(stageSolvers: LinearSolver[], readings: Float64Array, floor: number[]): Float64Array {
    const { width } = this;
    const order = this.#mesh.length * width;
    const matrix = new Float64Array(order * order);

    for (const [interval, solve] of stageSolvers.entries()) {
      for (const column of range(width)) {
        const block = new Float64Array(KNOTS.length * width);
        block[column] = 1;
        for (const [k, entry] of this.#carry(block, interval, solve).entries()) {
          matrix[(interval * width + k) * order + interval * width + column] = -entry;
        }
        matrix[(interval * width + column) * order + (interval + 1) * width + column] = 1;
      }
    }

    for (const [k, { component }] of this.#problem.readings.entries()) {
      const shift = 1e-6 * (Math.abs(at(readings, k)) + at(floor, component));
      const moved = (by: number) => readings.with(k, at(readings, k) + by);
      for (const [row, condition] of this.#problem.conditions.entries()) {
        const entry = (order - width + row) * order + at(this.#readAt, k) * width + component;
        const slope = (condition(moved(shift)) - condition(moved(-shift))) / (2 * shift);
        matrix[entry] = at(matrix, entry) + slope;
      }
    }
    return matrix;
  }

  #correct(residuals: Float64Array, stageSolvers: LinearSolver[], solveMesh: LinearSolver) {
    const { width } = this;
    const blockOf = (all: Float64Array, interval: number) =>
      all.subarray(interval * KNOTS.length * width, (interval + 1) * KNOTS.length * width);

    const atMesh = new Float64Array(this.#mesh.length * width);
    const meshRows = rowsOf(atMesh, width);
    for (const [interval, row] of meshRows.entries()) {
      const block = blockOf(residuals, interval).slice();
      row.set(block.subarray(0, width));
      const solve = stageSolvers[interval];
      if (solve) addScaled(row, 1, this.#carry(block.fill(0, 0, width), interval, solve));
    }
    solveMesh(atMesh);

    const correction = residuals.slice();
    for (const [interval, row] of meshRows.entries()) {
      blockOf(correction, interval).set(row);
      const solve = stageSolvers[interval];
      if (solve) this.#carry(blockOf(correction, interval), interval, solve);
    }
    return correction;
  }

  /**
   * Takes a block holding a change at an interval's start and the stages' defects. Turns the defects
   * into the stages' changes, and gives the change at the interval's end.
   */
  #carry(block: Float64Array, interval: number, solve: LinearSolver): Float64Array {
    const rows = rowsOf(block, this.width);
    for (const [stage, weights] of SLOPES.entries()) {
      addScaled(at(rows, stage + 1), -at(weights, 0) / at(this.#sizes, interval), at(rows, 0));
    }
    solve(block.subarray(this.width));
    return this.#combine(END, rows, 0);
  }

  #combine(weights: readonly number[], states: readonly Float64Array[], interval: number) {
    const sum = new Float64Array(this.width);
    for (const [knot, weight] of weights.entries()) {
      addScaled(sum, weight, at(states, interval * KNOTS.length + knot));
    }
    return sum;
  }

  #read(states: readonly Float64Array[]): Float64Array {
    return Float64Array.from(this.#problem.readings, ({ component }, k) =>
      at(at(states, at(this.#readAt, k) * KNOTS.length), component),
    );
  }
}
