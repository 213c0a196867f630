// One numerical integration in one direction, and what is kept of it.
import { at } from "../../base/lists.ts";
import {
  type Arrival,
  type InitialValueProblem,
  integrate,
  type Step,
} from "../../numeric/ivp/integrate.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import { type Probe, probeOf, raisePeaks, type Sample } from "./solution.ts";

export interface Flight {
  readonly arrival: Arrival;
  /** At each wanted point that was reached, and then at the event. */
  readonly samples: readonly Sample[];
  readonly probes: readonly Probe[];
  readonly trace: readonly Sample[];
  readonly peaks: Float64Array;
  /** The last steps, which show how a stalled solution ends. */
  readonly tail: readonly Sample[];
}

const MOST_PROBES = 64;
const MOST_TRACED_STEPS = 4000;
const TRACED_IN_A_STEP = 8;
const TAIL_STEPS = 2000;

/** Keeps what is made from evenly spaced steps, however many steps there turn out to be. */
function thinned<Item>(most: number, make: (step: Step) => Item) {
  let items: Item[] = [];
  let [seen, stride] = [0, 1];
  return {
    items: (): readonly Item[] => items,
    offer(step: Step): void {
      if (seen++ % stride !== 0) return;
      if (items.push(make(step)) < most) return;
      items = items.filter((_, k) => k % 2 === 0);
      stride *= 2;
    },
  };
}

/** A thinned record of a path, for drawing. */
export function tracer() {
  return thinned(MOST_TRACED_STEPS, ({ from, to, stateAt }): Sample[] =>
    evenlySpaced(from, to, TRACED_IN_A_STEP).map((t) => ({ t, state: stateAt(t) })),
  );
}

/** `wanted` lists points in the order in which they are met. */
export function fly(
  problem: InitialValueProblem,
  wanted: readonly number[],
  isTraced: boolean,
): Flight {
  const start = Float64Array.from(problem.start);
  const direction = Math.sign(problem.to - problem.from);
  const peaks = start.map(Math.abs);
  const samples: Sample[] = [];
  const tail: Sample[] = [];
  const probes = thinned(MOST_PROBES, ({ from, to, stateAt }) => probeOf(stateAt, from, to));
  const trace = tracer();

  const stopped = integrate({
    ...problem,
    stops: [...wanted, ...(problem.stops ?? [])].sort((a, b) => direction * (a - b)),
    onStep(step) {
      const sample = { t: step.to, state: step.state.slice() };
      while (samples.length < wanted.length && at(wanted, samples.length) === step.to) {
        samples.push(sample);
      }
      if (tail.push(sample) === 2 * TAIL_STEPS) tail.splice(0, TAIL_STEPS);
      raisePeaks(peaks, step.state);
      probes.offer(step);
      if (isTraced) trace.offer(step);
      problem.onStep?.(step);
    },
  });

  const arrival = endsOnEvent(problem, stopped)
    ? { ...stopped, ending: "event" as const }
    : stopped;
  if (arrival.ending === "event") samples.push(arrival);
  return { arrival, samples, probes: probes.items(), trace: trace.items().flat(), peaks, tail };
}

/** An event may lie on the edge of the domain, as when a tank runs dry, and never be crossed. */
function endsOnEvent({ event, from, start }: InitialValueProblem, { ending, t, state }: Arrival) {
  if (!event || ending !== "stalled") return false;
  return Math.abs(event(t, state)) < 1e-6 * Math.abs(event(from, Float64Array.from(start)));
}

/**
 * Whether a state grows without bound where the flight stalled. Each time the distance left is cut
 * a thousandfold, such a state gains at least as much as the time before, as even a logarithm does.
 * One that only overflowed, or that runs into a vertical tangent, gains far less.
 */
export function blowsUp({ arrival, tail }: Flight, from: number, states: readonly number[]) {
  const span = Math.max(Math.abs(arrival.t - from), 1e-2 * Math.abs(arrival.t));
  const approach = [1e-5, 1e-8, 1e-11].flatMap(
    (share) => tail.findLast(({ t }) => Math.abs(arrival.t - t) >= share * span) ?? [],
  );
  if (arrival.ending !== "stalled" || approach.length < 3) return false;

  return states.some((k) => {
    const size = (stage: number) => Math.abs(at(at(approach, stage).state, k));
    const [earlier, later] = [size(1) - size(0), size(2) - size(1)];
    return earlier > 1e-9 * size(1) && later > 0.8 * earlier;
  });
}
