// Lines, points and their legend.
import { at } from "../base/lists.ts";
import type { Series } from "./chart.ts";
import type { Projection } from "./field.ts";
import { element, fitted, pixels, text, widthOf } from "./markup.ts";

/** Okabe and Ito's colours, which stay apart for colour-blind readers, and a grey. */
const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000", "#888"];

/** Pixels beyond this are drawn here: far off the page, yet within what a rasteriser can take. */
const FAR = 1e5;
const LEGEND_ROW = 20;
const SAMPLE_WIDTH = 24;

export function drawSeries(series: Series, index: number, project: Projection): string {
  const color = at(PALETTE, (series.color ?? index) % PALETTE.length);
  const places = series.x.map((x, k) => project(x, at(series.y, k)));

  let d = "";
  let isDown = false;
  for (const [k, place] of places.entries()) {
    const exists = Number.isFinite(at(series.y, k)) && !place.some(Number.isNaN);
    const written = place.map((value) => pixels(Math.max(-FAR, Math.min(FAR, value)))).join(" ");
    // A line of no length has round caps, and so is a dot.
    if (exists) d += isDown ? `L${written}` : `M${written}h0`;
    isDown = exists && series.style !== "points";
  }

  const stroke = (paint: string, width: number) =>
    element("path", {
      d,
      fill: "none",
      stroke: paint,
      "stroke-width": width,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      "stroke-dasharray": series.style === "dashed" ? "6 6" : undefined,
    });
  return series.style === "points" ? stroke("white", 12) + stroke(color, 9) : stroke(color, 2);
}

/** Rows of entries downwards from a corner, where they hide no data. */
export function drawLegend(
  allSeries: readonly Series[],
  corner: { readonly x: number; readonly y: number },
  width: number,
): { readonly markup: string; readonly height: number } {
  let [markup, x, rows] = ["", width, 0];
  for (const [index, series] of allSeries.entries()) {
    if (series.label === undefined) continue;
    const label = fitted(series.label, width - 2 * SAMPLE_WIDTH);
    const entryWidth = widthOf(label) + 2 * SAMPLE_WIDTH;
    if (x + entryWidth > width) [x, rows] = [0, rows + 1];

    const [left, middle] = [corner.x + x, corner.y + (rows - 0.5) * LEGEND_ROW];
    const ends = series.style === "points" ? [SAMPLE_WIDTH / 2] : [0, SAMPLE_WIDTH];
    const sample = { ...series, x: ends, y: ends };
    markup += drawSeries(sample, index, (offset) => [left + offset, middle]);
    markup += text(label, left + SAMPLE_WIDTH + 6, middle + 5);
    x += entryWidth;
  }
  return { markup, height: rows * LEGEND_ROW };
}
