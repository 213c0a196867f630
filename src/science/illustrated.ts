import type { Chart } from "../plot/chart.ts";
import { type Report, type ScienceAnswer, toAnswer } from "./report.ts";

export interface Illustrated {
  readonly report: Report;
  readonly chart?: Chart | undefined;
}

/** The answer, with its chart as a picture. The rasteriser is loaded only if there is one. */
export async function illustrated({ report, chart }: Illustrated): Promise<ScienceAnswer> {
  if (!chart) return toAnswer(report);
  const { renderChart } = await import("../plot/render.ts");
  return toAnswer({ ...report, picture: await renderChart(chart) });
}
