import type { Chart } from "../plot/chart.ts";
import { type Report, type ScienceAnswer, toAnswer } from "./report.ts";
import { underEachReading } from "./units/choices.ts";

export interface Illustrated {
  readonly report: Report;
  readonly chart?: Chart | undefined;
}

/** The rasteriser is loaded only if there is a chart. */
export async function pictureOf(chart: Chart | undefined): Promise<Uint8Array | undefined> {
  return chart && (await import("../plot/render.ts")).renderChart(chart);
}

export async function illustrated({ report, chart }: Illustrated): Promise<ScienceAnswer> {
  return { ...toAnswer(report), picture: await pictureOf(chart) };
}

/** Where the readings of its quantities give different answers, none is drawn. */
export async function illustratedUnderEachReading(find: () => Illustrated): Promise<ScienceAnswer> {
  let chart: Chart | undefined;
  const answer = underEachReading(() => {
    const found = find();
    chart = found.chart;
    return toAnswer(found.report);
  });
  return answer.readings ? answer : { ...answer, picture: await pictureOf(chart) };
}
