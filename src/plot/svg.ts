// Lays a chart out: a title, then each panel under its legend.
import type { Axis, Chart, Panel } from "./chart.ts";
import { COLOR_BAR_ROOM, colorScaleOf, drawColorBar, drawField, type Projection } from "./field.ts";
import { type Box, element, FONT_SIZE, fitted, INK, text, uprightText, widthOf } from "./markup.ts";
import { fitRange, makeScale, type Range, type Scale } from "./scale.ts";
import { drawLegend, drawSeries } from "./series.ts";

const WIDTH = 800;
const MARGIN = { left: 92, right: 32, top: 12, bottom: 52 };
const TITLE_HEIGHT = 26;

export function toSvg({ title, panels }: Chart): string {
  const parts: string[] = [];
  let height = MARGIN.top;
  if (title) {
    const style = { "text-anchor": "middle", "font-size": FONT_SIZE + 2 };
    parts.push(text(fitted(title, 0.85 * WIDTH), WIDTH / 2, height + FONT_SIZE, style));
    height += TITLE_HEIGHT;
  }

  for (const [index, panel] of panels.entries()) {
    const x = Math.max(MARGIN.left, ...panels.map(roomForLabels));
    const width = WIDTH - x - MARGIN.right - (panel.field ? COLOR_BAR_ROOM : 0);
    const legend = drawLegend(panel.series ?? [], { x, y: height }, width);
    const usualHeight = panels.length === 1 ? 400 : 230;
    const box = {
      x,
      y: height + legend.height + 6,
      width,
      height: panel.equalAspect ? 520 : usualHeight,
    };
    parts.push(legend.markup, drawPanel(panel, box, `panel-${index}`));
    height = box.y + box.height + MARGIN.bottom;
  }

  const size = { width: WIDTH, height };
  return element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...size, "font-size": FONT_SIZE },
    element("rect", { ...size, fill: "white" }),
    ...parts,
  );
}

function rangeOf(panel: Panel, name: "x" | "y"): Range {
  const { range, log } = panel[name];
  if (range) return range;
  if (panel.field) return fitRange(panel.field[name], 0, log);

  const series = panel.series ?? [];
  const isGraph = name === "x" && !panel.equalAspect && series.every((s) => s.style !== "points");
  return fitRange(
    series.flatMap((one) => one[name]),
    isGraph ? 0 : 0.05,
    log,
  );
}

function roomForLabels(panel: Panel): number {
  const { ticks } = makeScale(rangeOf(panel, "y"), panel.y, 8);
  return 36 + Math.max(0, ...ticks.map(({ label }) => widthOf(label)));
}

/** With equal aspect, the axis that has room to spare is widened about its middle. */
function rangesOf(panel: Panel, box: Box): [Range, Range] {
  const [x, y] = [rangeOf(panel, "x"), rangeOf(panel, "y")];
  if (!panel.equalAspect) return [x, y];

  const perPixel = Math.max((x[1] - x[0]) / box.width, (y[1] - y[0]) / box.height);
  const widened = ([low, high]: Range, length: number): Range => [
    (low + high - perPixel * length) / 2,
    (low + high + perPixel * length) / 2,
  ];
  return [widened(x, box.width), widened(y, box.height)];
}

function drawPanel(panel: Panel, box: Box, id: string): string {
  const [xRange, yRange] = rangesOf(panel, box);
  const across = makeScale(xRange, panel.x, 10);
  const up = makeScale(yRange, panel.y, Math.floor(box.height / 32));
  const project: Projection = (x, y) => [
    box.x + box.width * across.fraction(x),
    box.y + box.height * (1 - up.fraction(y)),
  ];

  const { field, series = [] } = panel;
  const colors = field && colorScaleOf(field);
  return [
    drawHorizontalAxis(panel.x, across, box),
    drawVerticalAxis(panel.y, up, box),
    element("clipPath", { id }, element("rect", { ...box })),
    element(
      "g",
      { "clip-path": `url(#${id})` },
      // The rasteriser panics at a clipped group that lies wholly off the page.
      element("rect", { ...box, fill: "white", "fill-opacity": 0 }),
      field && colors ? drawField(field, colors, project, box) : "",
      ...series.map((one, index) => drawSeries(one, index, project)),
    ),
    element("rect", { ...box, fill: "none", stroke: INK }),
    field && colors ? drawColorBar(field.label, colors, box) : "",
  ].join("");
}

function gridLine(value: number, x1: number, y1: number, x2: number, y2: number): string {
  return element("line", { x1, y1, x2, y2, stroke: value === 0 ? "#999" : "#e2e2e2" });
}

function drawHorizontalAxis({ label }: Axis, scale: Scale, box: Box): string {
  const bottom = box.y + box.height;
  const centred = { "text-anchor": "middle" };
  const marks = scale.ticks.map((tick) => {
    const x = box.x + box.width * scale.fraction(tick.value);
    return (
      gridLine(tick.value, x, box.y, x, bottom + 4) + text(tick.label, x, bottom + 19, centred)
    );
  });
  return (
    marks.join("") + text(fitted(label, box.width), box.x + box.width / 2, bottom + 40, centred)
  );
}

function drawVerticalAxis({ label }: Axis, scale: Scale, box: Box): string {
  const marks = scale.ticks.map((tick) => {
    const y = box.y + box.height * (1 - scale.fraction(tick.value));
    const number = text(tick.label, box.x - 8, y + 5, { "text-anchor": "end" });
    return gridLine(tick.value, box.x - 4, y, box.x + box.width, y) + number;
  });
  return marks.join("") + uprightText(fitted(label, box.height + 40), 22, box.y + box.height / 2);
}
