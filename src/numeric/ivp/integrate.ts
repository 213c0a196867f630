// Initial value problems. Integration starts with an explicit method and goes over to an implicit
// one for good once stability, not accuracy, is seen to be holding the steps back.
import { checkDeadline } from "../../base/deadline.ts";
import { firstLandmark, type Gauge, type Watched } from "../landmarks.ts";
import { maxNorm } from "../vectors.ts";
import { Dop853 } from "./dop853.ts";
import { comesNear, firstCrossing, pathOf, watchedEvent } from "./events.ts";
import { Radau } from "./radau.ts";
import { type Rates, type Stepper, scaledNorm, type Tolerances } from "./stepper.ts";

export interface InitialValueProblem {
  readonly rates: Rates;
  readonly from: number;
  /** May lie before `from`, and may be infinite if `event` or `maxSteps` ends the run. */
  readonly to: number;
  readonly start: ArrayLike<number>;
  /** The relative error allowed in a step; 1e-10 unless told. */
  readonly tolerance?: number;
  /** The size below which a component counts as small; a thousandth of the start unless told. */
  readonly floor?: ArrayLike<number> | undefined;
  /** Ends the run where it changes sign, the start aside. What is watched is of the states and then the time. */
  readonly event?: Watched | ((t: number, state: Float64Array) => number) | undefined;
  /** A step that passes a landmark of one of these is taken again, to end there. */
  readonly gauges?: readonly Gauge[];
  /** For rates with no formula to gauge: the step from a state that can pass nothing by. */
  readonly longestStep?: (state: Float64Array) => number;
  /** Where this holds, steps may be shorter than the rounding of the time. */
  readonly isSteady?: (t: number, state: Float64Array) => boolean;
  /** Times that a step must end on, in the order in which they are met. */
  readonly stops?: readonly number[];
  readonly maxSteps?: number | undefined;
  /** Whether the system is stiff; detected unless told. */
  readonly stiff?: boolean | undefined;
  readonly onStep?: ((step: Step) => void) | undefined;
}

/** An accepted step. `state` and `stateAt` hold only until `onStep` returns. */
export interface Step {
  readonly from: number;
  readonly to: number;
  readonly state: Float64Array;
  stateAt(t: number): Float64Array;
}

export interface Arrival {
  /**
   * `stalled`: the steps shrank to nothing, as they do at a singularity. `grazed`: the event came
   * within the error of the solution, and was not crossed.
   */
  readonly ending: "end" | "event" | "grazed" | "stalled" | "out of steps";
  readonly t: number;
  readonly state: Float64Array;
  readonly steps: number;
  readonly stiff: boolean;
}

/** The explicit method is unstable past about 6; accuracy alone keeps it below about 1. */
const STIFF_PRODUCT = 2;
const STIFF_STEPS = 15;
/** With fewer explicit steps than this to go, changing method does not pay. */
const WORTH_SWITCHING = 200;
/** An event within this fraction of the first step is the start itself, rounded. */
const START_MARGIN = 1e-7;
/** A step of this share of the time is the error control at work on a jump. */
const NEGLIGIBLE_STEP = 1e-11;
/** So many steps that add so small a share to the run, and nothing to the state, are getting nowhere. */
const CRAWL = { steps: 4096, share: 1e-7 };

export function integrate(problem: InitialValueProblem): Arrival {
  const { rates, from, to, gauges = [], onStep, maxSteps } = problem;
  const event = typeof problem.event === "function" ? watchedEvent(problem.event) : problem.event;
  const start = Float64Array.from(problem.start);
  const tolerances = tolerancesOf(problem, start);
  const direction = Math.sign(to - from);
  const stops = (problem.stops ?? []).filter((stop) => (stop - from) * (to - stop) > 0).reverse();

  const stepperAt = (time: number, state: Float64Array, isStiff = false): Stepper =>
    isStiff ? new Radau(rates, state, tolerances) : new Dop853(rates, time, state, tolerances);
  let stepper = stepperAt(from, start, problem.stiff);
  let [t, steps, stiffSteps, mayGrow] = [from, 0, 0, true];
  /** What has been stepped, and is too little to have moved `t` yet. */
  let lag = 0;
  let landmark: number | undefined;
  let approach: "starting" | "clear" | "near" = "starting";
  let hasGrazed = false;
  let checkpoint = { t, size: maxNorm(start) };
  const before = start.slice();
  let size = firstStepSize(problem, start, tolerances);
  const arrive = (ending: Arrival["ending"], state = stepper.state): Arrival => {
    return { ending, t, state, steps, stiff: stepper instanceof Radau };
  };

  while (t !== to) {
    if (steps % 16 === 0) checkDeadline();
    if (steps === maxSteps) return arrive(hasGrazed ? "grazed" : "out of steps");

    size = Math.min(size, problem.longestStep?.(stepper.state) ?? size);
    const isBelowRounding = size <= 4 * Number.EPSILON * Math.abs(t);
    if (!(size > 1e-300) || (isBelowRounding && !problem.isSteady?.(t, stepper.state))) {
      return arrive("stalled");
    }

    while (stops.at(-1) === t) stops.pop();
    const stop = landmark ?? stops.at(-1) ?? to;
    const isRetaken = landmark !== undefined;
    const isStopped = isRetaken || 1.01 * size >= Math.abs(stop - t);
    const reached = isStopped ? stop : t + (lag + direction * size);
    if (!Number.isFinite(reached)) return arrive("out of steps");
    landmark = undefined;

    const [left, taken] = [t, isBelowRounding && !isStopped ? direction * size : reached - t];
    const error = stepper.attempt(t, taken);
    const factor = Number.isNaN(error) ? 0.3 : 0.9 * error ** (-1 / stepper.errorOrder);
    if (!(error <= 1)) {
      size = Math.min(size, Math.abs(taken)) * Math.max(factor, 0.2);
      mayGrow = false;
      continue;
    }

    before.set(stepper.state);
    stepper.accept();
    const stateAt = (part: number) => (part === 1 ? stepper.state : stepper.interpolate(part));
    const path = (event || gauges.length > 0) && pathOf(stateAt, left, taken);

    if (path && !isRetaken && Math.abs(taken) > NEGLIGIBLE_STEP * Math.abs(t)) {
      const margin = 1e-12 + 8 * Number.EPSILON * Math.abs(t / taken);
      const part = firstLandmark(gauges, path, margin, 1) ?? 1;
      if (part < 1 - margin) {
        landmark = left + part * taken;
        stepper = stepperAt(t, before, stepper instanceof Radau);
        continue;
      }
    }

    const proposed = Math.abs(taken) * Math.min(factor, mayGrow ? 6 : 1);
    size = isStopped ? Math.max(size, proposed) : proposed;
    lag = isBelowRounding ? lag + taken - (reached - t) : 0;
    mayGrow = true;
    steps++;

    const crossing =
      event && path ? firstCrossing(event, path, steps === 1 ? START_MARGIN : 0) : undefined;
    t = crossing === undefined ? reached : left + crossing * taken;
    const state = crossing === undefined ? stepper.state : stepper.interpolate(crossing);
    onStep?.({
      from: left,
      to: t,
      state,
      stateAt: (time) => stepper.interpolate((time - left) / taken),
    });
    if (crossing !== undefined) return arrive(hasGrazed ? "grazed" : "event", state);

    if (event && path) {
      const isNear = comesNear(event, path, 100 * tolerances.relative);
      if (approach === "near") hasGrazed ||= !isNear;
      if (!isNear || approach === "clear") approach = isNear ? "near" : "clear";
    }

    if (steps % CRAWL.steps === 0) {
      const hasGrown = maxNorm(state) > 1.01 * checkpoint.size && problem.isSteady?.(t, state);
      const hasMoved = Math.abs(t - checkpoint.t) >= CRAWL.share * Math.abs(t - from);
      if (!hasGrown && !hasMoved) return arrive("stalled");
      checkpoint = { t, size: Math.max(checkpoint.size, maxNorm(state)) };
    }

    if (problem.stiff === undefined && stepper instanceof Dop853) {
      stiffSteps = stepper.stiffness() > STIFF_PRODUCT ? stiffSteps + 1 : 0.9 * stiffSteps;
      if (stiffSteps >= STIFF_STEPS && Math.abs(to - t) > WORTH_SWITCHING * size) {
        stepper = stepperAt(t, stepper.state, true);
      }
    }
  }
  return arrive(hasGrazed || approach === "near" ? "grazed" : "end");
}

function tolerancesOf(problem: InitialValueProblem, start: Float64Array): Tolerances {
  const relative = problem.tolerance ?? 1e-10;
  const usualFloor = 1e-3 * (maxNorm(start) || 1);
  return { relative, absolute: start.map((_, k) => relative * (problem.floor?.[k] ?? usualFloor)) };
}

/**
 * About a hundredth of the time in which the state would change by its own size. It shrinks with the
 * tolerance, so that two solves never take the same steps and agree for that reason alone.
 */
function firstStepSize(
  { rates, from, to }: InitialValueProblem,
  start: Float64Array,
  tolerances: Tolerances,
): number {
  const slope = start.slice();
  rates(from, start, slope);
  const norm = (vector: Float64Array) => scaledNorm(vector, start, start, tolerances);
  const span = Number.isFinite(to) ? Math.abs(to - from) : 1;
  const natural = (0.01 * norm(start)) / norm(slope) || 1e-6 * span;
  return Math.max(
    Math.min(natural, 0.01 * span) * (1e8 * tolerances.relative) ** 0.125,
    1e3 * Number.EPSILON * Math.abs(from),
  );
}
