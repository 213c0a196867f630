// Runs an orbit operation. Each is loaded when it is asked for, as only three need the ephemeris.
import { tested } from "../../base/evidence.ts";
import type { Report } from "../report.ts";
import type { Inputs } from "./inputs.ts";
import type { OperationName } from "./operations.ts";
import type { Outcome } from "./outcome.ts";

const LOADERS: Record<OperationName, () => Promise<(inputs: Inputs) => Outcome>> = {
  hohmann: async () => (await import("./transfer.ts")).hohmann,
  bielliptic: async () => (await import("./transfer.ts")).bielliptic,
  lambert: async () => (await import("./lambert.ts")).lambert,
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

export async function runOperation(
  name: OperationName,
  inputs: Inputs,
  plot = false,
): Promise<Report> {
  const operate = await LOADERS[name]();
  const { method, chart, beside, ...findings } = operate(inputs);
  const report = {
    ...beside,
    ...findings,
    assumptions: inputs.assumptions,
    evidence: tested(method),
    warnings: inputs.warnings,
  };
  if (!plot) return report;
  if (!chart) return { ...report, note: `${name} has no picture.` };

  const { renderChart } = await import("../../plot/render.ts");
  return { ...report, picture: await renderChart(chart()) };
}
