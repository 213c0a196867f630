// Radau IIA with five stages: order 9, and stable however stiff the system. A step finds the
// polynomial that satisfies the equation at the Radau nodes, by Newton's method with a frozen
// Jacobian. The error estimate is the polynomial's defect at the start of the step, damped by
// (I − γhJ)⁻¹ so that fast modes which have died out do not count (Hairer and Wanner, IV.8).
import { at } from "../../base/lists.ts";
import { radauNodes, slopeWeights, valueWeights } from "../lagrange.ts";
import { factorLu, type LinearSolver } from "../lu.ts";
import { addScaled, rowsOf } from "../vectors.ts";
import { jacobianOf, type Rates, type Stepper, scaledNorm, type Tolerances } from "./stepper.ts";

const STAGES = 5;
const NODES = radauNodes(STAGES);
const KNOTS = [0, ...NODES];

// The unknowns are changes from the start of the step, so the knot at 0 needs no weight.
const SLOPES = NODES.map((node) => slopeWeights(KNOTS, node).slice(1));
const START_SLOPE = slopeWeights(KNOTS, 0).slice(1);

/** γ: near the real eigenvalue of the method's matrix, as is customary. */
const DAMPING = 0.159;
const NEWTON_ITERATIONS = 10;
/** The share of the tolerance that Newton's method may leave. */
const NEWTON_SHARE = 1e-3;

export class Radau implements Stepper {
  readonly errorOrder = STAGES + 1;
  readonly state: Float64Array;

  readonly #rates: Rates;
  readonly #tolerances: Tolerances;
  /** The stage states less the state at the start, a row a stage. */
  readonly #changes: readonly Float64Array[];
  readonly #residual: Float64Array;
  readonly #residuals: readonly Float64Array[];
  readonly #work: Float64Array;
  readonly #matrix: Float64Array;
  /** The changes over the last accepted step. */
  readonly #accepted: readonly Float64Array[];
  #acceptedSize = 0;
  #size = 0;

  constructor(rates: Rates, start: Float64Array, tolerances: Tolerances) {
    const unknowns = STAGES * start.length;
    this.#rates = rates;
    this.#tolerances = tolerances;
    this.state = start.slice();
    this.#work = start.slice();
    this.#changes = rowsOf(new Float64Array(unknowns), start.length);
    this.#accepted = rowsOf(new Float64Array(unknowns), start.length);
    this.#residual = new Float64Array(unknowns);
    this.#residuals = rowsOf(this.#residual, start.length);
    this.#matrix = new Float64Array(unknowns * unknowns);
  }

  attempt(t: number, size: number): number {
    this.#size = size;
    const { absolute, relative } = this.#tolerances;
    const floor = absolute.map((allowed) => allowed / Math.sqrt(relative));
    const jacobian = jacobianOf((state, rates) => this.#rates(t, state, rates), this.state, floor);

    const solve = factorCollocation(SLOPES, size, () => jacobian, this.#matrix);
    const damp = factorCollocation([[1 / DAMPING]], size, () => jacobian, jacobian.slice());
    this.#predict();
    if (!solve || !damp || !this.#converge(t, solve)) return Number.NaN;

    const defect = at(this.#residuals, 0);
    this.#rates(t, this.state, defect);
    this.#subtractSlope(defect, START_SLOPE);
    damp(defect);
    return scaledNorm(defect, this.state, this.#stageState(STAGES - 1), this.#tolerances);
  }

  accept(): void {
    addScaled(this.state, 1, at(this.#changes, -1));
    for (const [stage, change] of this.#changes.entries()) at(this.#accepted, stage).set(change);
    this.#acceptedSize = this.#size;
  }

  interpolate(fraction: number): Float64Array {
    const state = this.state.slice();
    this.#addChangeSinceEnd(state, fraction);
    return state;
  }

  #addChangeSinceEnd(target: Float64Array, fraction: number): void {
    const weights = valueWeights(KNOTS, fraction);
    for (let stage = 0; stage < STAGES; stage++) {
      const weight = at(weights, stage + 1) - (stage === STAGES - 1 ? 1 : 0);
      addScaled(target, weight, at(this.#accepted, stage));
    }
  }

  /** Carries on the last step's polynomial, unless that step was too short to go by. */
  #predict(): void {
    const ratio = this.#size / this.#acceptedSize;
    for (const [stage, change] of this.#changes.entries()) {
      change.fill(0);
      if (Math.abs(ratio) < 10) this.#addChangeSinceEnd(change, 1 + at(NODES, stage) * ratio);
    }
  }

  #converge(t: number, solve: LinearSolver): boolean {
    const goal = Math.max(NEWTON_SHARE, (10 * Number.EPSILON) / this.#tolerances.relative);
    let previous = Number.POSITIVE_INFINITY;
    for (let iteration = 0; iteration < NEWTON_ITERATIONS; iteration++) {
      for (let stage = 0; stage < STAGES; stage++) {
        const residual = at(this.#residuals, stage);
        this.#rates(t + at(NODES, stage) * this.#size, this.#stageState(stage), residual);
        this.#subtractSlope(residual, at(SLOPES, stage));
      }
      solve(this.#residual);

      let norm = 0;
      for (let stage = 0; stage < STAGES; stage++) {
        const correction = at(this.#residuals, stage);
        addScaled(at(this.#changes, stage), 1, correction);
        const state = this.#stageState(stage);
        norm = Math.max(norm, scaledNorm(correction, this.state, state, this.#tolerances));
      }

      const rate = iteration === 0 ? 0.5 : norm / previous;
      if (!(rate < 1)) return norm < 0.1;
      if ((norm * rate) / (1 - rate) <= goal) return true;
      previous = norm;
    }
    return false;
  }

  #stageState(stage: number): Float64Array {
    this.#work.set(this.state);
    addScaled(this.#work, 1, at(this.#changes, stage));
    return this.#work;
  }

  #subtractSlope(target: Float64Array, weights: readonly number[]): void {
    for (let stage = 0; stage < STAGES; stage++) {
      addScaled(target, -at(weights, stage) / this.#size, at(this.#changes, stage));
    }
  }
}

/**
 * Factors Newton's matrix for collocation over one step, in `matrix`: the slope weights over the
 * step size in every component, less each stage's Jacobian on the diagonal.
 */
export function factorCollocation(
  slopes: readonly (readonly number[])[],
  size: number,
  jacobianAt: (stage: number) => Float64Array,
  matrix: Float64Array,
): LinearSolver | undefined {
  const order = Math.sqrt(matrix.length);
  const width = order / slopes.length;
  matrix.fill(0);
  for (let stage = 0; stage < slopes.length; stage++) {
    const [weights, jacobian] = [at(slopes, stage), jacobianAt(stage)];
    for (let k = 0; k < width; k++) {
      const row = (stage * width + k) * order;
      for (let column = 0; column < width; column++) {
        matrix[row + stage * width + column] = -(jacobian[k * width + column] as number);
      }
      for (let other = 0; other < weights.length; other++) {
        const entry = row + other * width + k;
        matrix[entry] = (matrix[entry] as number) + (weights[other] as number) / size;
      }
    }
  }
  return factorLu(matrix, order);
}
