// Runs an orbit operation. Each is loaded when it is asked for, as only a few need the ephemeris.
import { tested } from "../../base/evidence.ts";
import { illustratedUnderEachReading } from "../illustrated.ts";
import type { ScienceAnswer } from "../report.ts";
import type { Inputs } from "./inputs.ts";
import type { OperationName } from "./operations.ts";
import type { Outcome } from "./outcome.ts";

type Operate = (inputs: Inputs) => Outcome;

const LOADERS: Record<OperationName, (inputs: Inputs) => Promise<Operate>> = {
  circular: async () => (await import("./circular.ts")).circular,
  j2: async () => (await import("./oblateness.ts")).j2,
  sun_synchronous: async () => (await import("./oblateness.ts")).sunSynchronous,
  hohmann: async () => (await import("./transfer.ts")).hohmann,
  bielliptic: async () => (await import("./transfer.ts")).bielliptic,
  lambert: async (inputs) =>
    inputs.has("from") || inputs.has("to")
      ? (await import("./lambert-dated.ts")).datedLambert
      : (await import("./lambert.ts")).lambert,
  launch_window: async () => (await import("./launch-window.ts")).launchWindow,
  flyby: async () => (await import("./flyby.ts")).flyby,
  rocket: async () => (await import("./rocket.ts")).rocket,
  staging: async () => (await import("./staging.ts")).staging,
  kepler: async () => (await import("./kepler.ts")).kepler,
  propagate: async () => (await import("./propagate.ts")).propagate,
  elements: async () => (await import("./elements.ts")).elements,
  state: async () => (await import("./elements.ts")).state,
  ephemeris: async () => (await import("./ephemeris.ts")).ephemeris,
  transform: async () => (await import("./transform.ts")).transform,
  lagrange: async () => (await import("./lagrange.ts")).lagrange,
};

/** `read` gives the inputs afresh, under whichever reading of their units is being tried. */
export async function runOperation(
  name: OperationName,
  read: () => Inputs,
  plot = false,
): Promise<ScienceAnswer> {
  const operate = await LOADERS[name](read());
  return illustratedUnderEachReading(() => {
    const inputs = read();
    const { method, chart, beside, ...findings } = operate(inputs);
    const { assumptions, warnings } = inputs;
    const note = plot && !chart ? `${name} has no picture.` : undefined;
    return {
      report: { ...beside, ...findings, assumptions, evidence: tested(method), warnings, note },
      chart: plot ? chart?.() : undefined,
    };
  });
}
