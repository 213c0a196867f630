// Heat maps, their contours and their colour bars.
import { at, range } from "../base/lists.ts";
import type { Field } from "./chart.ts";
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
  return makeScale(field.range ?? fitRange(values, 0), {}, 10);
}

function colorOf(shade: number): string {
  const place = ((shade + 0.5) / SHADES) * (RAMP.length - 1);
  const [below, above] = [at(RAMP, Math.floor(place)), at(RAMP, Math.ceil(place))];
  const channels = below.map((low, k) => Math.round(low + (place % 1) * (at(above, k) - low)));
  return `rgb(${channels.join()})`;
}

export function drawField(field: Field, colors: Scale, project: Projection): string {
  const halfCell = (grid: readonly number[]) =>
    (at(grid, -1) - at(grid, 0)) / (grid.length - 1) / 2;
  const [dx, dy] = [halfCell(field.x), halfCell(field.y)];

  const outlines = range(SHADES).map(() => "");
  for (const [j, y] of field.y.entries()) {
    for (const [i, x] of field.x.entries()) {
      const fraction = colors.fraction(at(at(field.values, j), i));
      if (!Number.isFinite(fraction)) continue;
      const [left, top] = project(x - dx, y + dy).map(pixels);
      const [right, bottom] = project(x + dx, y - dy).map(pixels);
      const shade = Math.max(0, Math.min(SHADES - 1, Math.floor(fraction * SHADES)));
      outlines[shade] += `M${left} ${top}H${right}V${bottom}H${left}Z`;
    }
  }

  const cells = outlines.map((d, shade) => element("path", { d, fill: colorOf(shade) }));
  const levels = field.contours ? colors.ticks : [];
  const d = levels.map(({ value }) => contour(field, value, project)).join("");
  return (
    element("g", { "shape-rendering": "crispEdges" }, ...cells) +
    element("path", { d, fill: "none", stroke: "white", "stroke-opacity": 0.7 })
  );
}

/** Marching squares: in each cell, joins in pairs the places where its edges cross the level. */
function contour({ x, y, values }: Field, level: number, project: Projection): string {
  const corner = (i: number, j: number) => ({
    x: at(x, i),
    y: at(y, j),
    height: at(at(values, j), i) - level,
  });

  let path = "";
  for (const j of range(y.length - 1)) {
    for (const i of range(x.length - 1)) {
      const corners = [corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)];
      if (!corners.every(({ height }) => Number.isFinite(height))) continue;
      const crossings = corners.flatMap((from, k) => {
        const to = at(corners, k - 1);
        if (from.height > 0 === to.height > 0) return [];
        const share = from.height / (from.height - to.height);
        const place = project(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
        return place.map(pixels).join(" ");
      });
      path += crossings.map((place, k) => (k % 2 === 0 ? "M" : "L") + place).join("");
    }
  }
  return path;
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
