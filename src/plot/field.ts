// Heat maps, their contours and their colour bars.

import { at, range } from "../base/lists.ts";
import type { Field } from "./chart.ts";
import { drawContours } from "./contours.ts";
import { type Box, element, fitted, INK, pixels, text, uprightText } from "./markup.ts";
import { fitRange, makeScale, type Scale } from "./scale.ts";

/** Takes a point of the data to pixels. */
export type Projection = (x: number, y: number) => readonly [x: number, y: number];

/** Dark to light through blue and green, after viridis: it keeps its order in grey. */
const RAMP = [
  [68, 1, 84],
  [59, 82, 139],
  [33, 145, 140],
  [94, 201, 98],
  [253, 231, 37],
];
const SHADES = 64;
const BAR_WIDTH = 16;

/** The room that the colour bar takes beside a panel. */
export const COLOR_BAR_ROOM = 100;

export function colorScaleOf(field: Field): Scale {
  const values = field.values.flatMap((row) => Array.from(row));
  return makeScale(field.range ?? fitRange(values, 0), {}, field.contours ? 16 : 10);
}

function colorOf(shade: number): string {
  const place = ((shade + 0.5) / SHADES) * (RAMP.length - 1);
  const [below, above] = [at(RAMP, Math.floor(place)), at(RAMP, Math.ceil(place))];
  const channels = below.map((low, k) => Math.round(low + (place % 1) * (at(above, k) - low)));
  return `rgb(${channels.join()})`;
}

export function drawField(field: Field, colors: Scale, project: Projection, box: Box): string {
  const edge = (grid: readonly number[], k: number, side: 1 | -1) =>
    (at(grid, k) + (grid[k + side] ?? at(grid, k))) / 2;

  const outlines = range(SHADES).map(() => "");
  for (const j of field.y.keys()) {
    for (const i of field.x.keys()) {
      const fraction = colors.fraction(at(at(field.values, j), i));
      if (!Number.isFinite(fraction)) continue;
      const [left, top] = project(edge(field.x, i, -1), edge(field.y, j, 1)).map(pixels);
      const [right, bottom] = project(edge(field.x, i, 1), edge(field.y, j, -1)).map(pixels);
      const shade = Math.max(0, Math.min(SHADES - 1, Math.floor(fraction * SHADES)));
      outlines[shade] += `M${left} ${top}H${right}V${bottom}H${left}Z`;
    }
  }

  const cells = outlines.map((d, shade) => element("path", { d, fill: colorOf(shade) }));
  const contours = field.contours ? drawContours(field, colors.ticks, project, box) : "";
  return element("g", { "shape-rendering": "crispEdges" }, ...cells) + contours;
}

export function drawColorBar(label: string, colors: Scale, panel: Box): string {
  const bar = { ...panel, x: panel.x + panel.width + 12, width: BAR_WIDTH };
  const heightAt = (fraction: number) => bar.y + bar.height * (1 - fraction);
  const shades = range(SHADES).map((shade) =>
    element("rect", { ...bar, height: heightAt(shade / SHADES) - bar.y, fill: colorOf(shade) }),
  );
  const labels = colors.ticks.map((tick) =>
    text(tick.label, bar.x + BAR_WIDTH + 4, heightAt(colors.fraction(tick.value)) + 4, {
      "font-size": 12,
    }),
  );
  return [
    ...shades,
    element("rect", { ...bar, fill: "none", stroke: INK }),
    ...labels,
    uprightText(fitted(label, bar.height), bar.x + COLOR_BAR_ROOM - 4, heightAt(0.5)),
  ].join("");
}
