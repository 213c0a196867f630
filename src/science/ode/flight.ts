// One numerical integration in one direction, and what is kept of it.
import { at } from "../../base/lists.ts";
import {
  type Arrival,
  type InitialValueProblem,
  integrate,
  type Step,
} from "../../numeric/ivp/integrate.ts";
import type { Watched } from "../../numeric/landmarks.ts";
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

type WatchedProblem = InitialValueProblem & { readonly event?: Watched | undefined };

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
export function fly(problem: WatchedProblem, wanted: readonly number[], isTraced: boolean): Flight {
  const start = Float64Array.from(problem.start);
  const peaks = start.map(Math.abs);
  const samples: Sample[] = [];
  const tail: Sample[] = [];
  const probes = thinned(MOST_PROBES, ({ from, to, stateAt }) => probeOf(stateAt, from, to));
  const trace = tracer();

  const stopped = integrate({
    ...problem,
    stops: wanted,
    onStep(step) {
      const sample = { t: step.to, state: step.state.slice() };
      while (samples.length < wanted.length && at(wanted, samples.length) === step.to) {
        samples.push(sample);
      }
      if (tail.push(sample) === 2 * TAIL_STEPS) tail.splice(0, TAIL_STEPS);
      raisePeaks(peaks, step.state);
      // A step that the variable can hardly tell has no slope by differences.
      if (Math.abs(step.to - step.from) > 1e-10 * Math.abs(step.to)) {
        probes.offer(step);
        if (isTraced) trace.offer(step);
      }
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
function endsOnEvent({ event, from, start }: WatchedProblem, { ending, t, state }: Arrival) {
  if (!event || ending !== "stalled") return false;
  return (
    Math.abs(event.value([...state, t])) <
    1e-6 * Math.abs(event.value([...Array.from(start), from]))
  );
}
