// Dormand and Prince's explicit Runge–Kutta method of order 8, with an interpolant of order 7.
import { at } from "../../base/lists.ts";
import { addScaled, rowsOf } from "../vectors.ts";
import {
  COUPLINGS,
  FIFTH_ORDER_ERROR,
  INTERPOLANT,
  NODES,
  THIRD_ORDER_ERROR,
} from "./dop853-tableau.ts";
import { type Rates, type Stepper, scaledNorm, type Tolerances } from "./stepper.ts";

const END_STAGE = 12;

export class Dop853 implements Stepper {
  readonly errorOrder = 8;
  readonly state: Float64Array;

  readonly #rates: Rates;
  readonly #tolerances: Tolerances;
  readonly #slopes: Float64Array;
  readonly #stages: readonly Float64Array[];
  /** The start and the end of the step last tried. */
  readonly #before: Float64Array;
  readonly #after: Float64Array;
  /** The state of the stage before the end, which is at the same time as the end. */
  readonly #inner: Float64Array;
  readonly #error: Float64Array;
  #t = 0;
  #size = 0;
  #interpolant: readonly Float64Array[] | undefined;
  #moved = false;

  constructor(rates: Rates, t: number, start: Float64Array, tolerances: Tolerances) {
    this.#rates = rates;
    this.#tolerances = tolerances;
    this.state = start.slice();
    this.#before = start.slice();
    this.#after = start.slice();
    this.#inner = start.slice();
    this.#error = start.slice();
    this.#slopes = new Float64Array(NODES.length * start.length);
    this.#stages = rowsOf(this.#slopes, start.length);
    rates(t, start, at(this.#stages, 0));
  }

  attempt(t: number, size: number): number {
    if (this.#moved) {
      this.#before.set(this.state);
      at(this.#stages, 0).set(at(this.#stages, END_STAGE));
      this.#moved = false;
    }
    this.#t = t;
    this.#size = size;
    for (let stage = 1; stage < END_STAGE; stage++) this.#evaluate(stage, this.#inner);
    this.#evaluate(END_STAGE, this.#after);
    if (!at(this.#stages, END_STAGE).every(Number.isFinite)) return Number.NaN;

    const fifth = this.#errorBy(FIFTH_ORDER_ERROR);
    const third = this.#errorBy(THIRD_ORDER_ERROR);
    return fifth === 0 ? 0 : (fifth * fifth) / Math.sqrt(fifth * fifth + 0.01 * third * third);
  }

  accept(): void {
    this.state.set(this.#after);
    this.#interpolant = undefined;
    this.#moved = true;
  }

  /** The last step times the fastest rate of the system, from two slopes at its end. */
  stiffness(): number {
    const [inner, end] = [at(this.#stages, END_STAGE - 1), at(this.#stages, END_STAGE)];
    let [slopeGap, stateGap] = [0, 0];
    for (let k = 0; k < end.length; k++) {
      slopeGap += ((end[k] as number) - (inner[k] as number)) ** 2;
      stateGap += ((this.#after[k] as number) - (this.#inner[k] as number)) ** 2;
    }
    return stateGap > 0 ? Math.abs(this.#size) * Math.sqrt(slopeGap / stateGap) : 0;
  }

  interpolate(fraction: number): Float64Array {
    this.#interpolant ??= this.#buildInterpolant();
    const state = this.#before.slice();
    let weight = 1;
    for (const [power, term] of this.#interpolant.entries()) {
      weight *= power % 2 === 0 ? fraction : 1 - fraction;
      addScaled(state, weight, term);
    }
    return state;
  }

  /** The coefficients of θ, θ(1 − θ), θ²(1 − θ), θ²(1 − θ)² and so on. */
  #buildInterpolant(): Float64Array[] {
    for (let stage = END_STAGE + 1; stage < NODES.length; stage++) {
      this.#evaluate(stage, this.#error);
    }
    const [first, last] = [at(this.#stages, 0), at(this.#stages, END_STAGE)];
    const change = this.#after.map((value, k) => value - at(this.#before, k));
    return [
      change,
      change.map((value, k) => this.#size * at(first, k) - value),
      change.map((value, k) => 2 * value - this.#size * (at(first, k) + at(last, k))),
      ...INTERPOLANT.map((weights) => this.#combine(weights, change.slice())),
    ];
  }

  #evaluate(stage: number, state: Float64Array): void {
    addScaled(this.#combine(at(COUPLINGS, stage), state), 1, this.#before);
    this.#rates(this.#t + (NODES[stage] as number) * this.#size, state, at(this.#stages, stage));
  }

  #errorBy(weights: Float64Array): number {
    const error = this.#combine(weights, this.#error);
    return scaledNorm(error, this.#before, this.#after, this.#tolerances);
  }

  /** The step size times a weighted sum of the slopes. */
  #combine(weights: Float64Array, target: Float64Array): Float64Array {
    const slopes = this.#slopes;
    const width = target.length;
    for (let k = 0; k < width; k++) {
      let sum = 0;
      for (let stage = 0; stage < weights.length; stage++) {
        sum += (weights[stage] as number) * (slopes[stage * width + k] as number);
      }
      target[k] = this.#size * sum;
    }
    return target;
  }
}
