// Contour lines, each labelled with its level.
import { at, minBy, range } from "../base/lists.ts";
import type { Field } from "./chart.ts";
import type { Projection } from "./field.ts";
import { type Box, element, pixels, text, widthOf } from "./markup.ts";
import type { Tick } from "./scale.ts";

type Place = readonly [x: number, y: number];

const LABELS_A_LEVEL = 2;
/** In pixels: between any two labels, and between two of one level. */
const [CLEAR, APART] = [26, 220];

/** Marching squares: the places where the edges of each cell cross the level, to be joined in pairs. */
function crossingsOf({ x, y, values }: Field, level: number, project: Projection): Place[] {
  const corner = (i: number, j: number) => ({
    x: at(x, i),
    y: at(y, j),
    height: at(at(values, j), i) - level,
  });

  return range(y.length - 1).flatMap((j) =>
    range(x.length - 1).flatMap((i) => {
      const corners = [corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)];
      if (!corners.every(({ height }) => Number.isFinite(height))) return [];
      return corners.flatMap((from, k) => {
        const to = at(corners, k - 1);
        if (from.height > 0 === to.height > 0) return [];
        const share = from.height / (from.height - to.height);
        return [project(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y))];
      });
    }),
  );
}

/** Labels are wider than they are high. */
function gap([x, y]: Place, others: readonly Place[]): number {
  return others.reduce((least, [u, v]) => Math.min(least, Math.hypot((x - u) / 1.5, y - v)), 1e4);
}

function drawLabel(label: string, [x, y]: Place): string {
  const width = widthOf(label) * 0.85 + 4;
  const plate = {
    x: x - width / 2,
    y: y - 7,
    width,
    height: 14,
    rx: 3,
    fill: "white",
    "fill-opacity": 0.85,
  };
  return (
    element("rect", plate) + text(label, x, y + 4, { "text-anchor": "middle", "font-size": 11 })
  );
}

export function drawContours(
  field: Field,
  levels: readonly Tick[],
  project: Projection,
  box: Box,
): string {
  const lines = levels.map(({ value }) => crossingsOf(field, value, project));
  const isWellInside = ([x, y]: Place) =>
    Math.abs(x - box.x - box.width / 2) < box.width / 2 - CLEAR &&
    Math.abs(y - box.y - box.height / 2) < box.height / 2 - CLEAR / 2;

  const taken: Place[] = [];
  const labels = levels.flatMap(({ label }, k) => {
    // A label goes where the next contours are farthest, so that it is plain whose it is.
    const neighbours = [lines[k - 1] ?? [], lines[k + 1] ?? []].flatMap((line) =>
      thinned(line, 400),
    );
    const candidates = thinned(at(lines, k), 150).filter(isWellInside);
    const own: Place[] = [];
    for (const _ of range(LABELS_A_LEVEL)) {
      const free = candidates.filter(
        (place) => gap(place, taken) > CLEAR && gap(place, own) > APART,
      );
      const place = minBy(free, (one) => -gap(one, neighbours));
      if (place) own.push(place);
    }
    taken.push(...own);
    return own.map((place) => drawLabel(label, place));
  });

  const steps = lines
    .flat()
    .map((place, k) => (k % 2 === 0 ? "M" : "L") + place.map(pixels).join(" "));
  const stroke = { fill: "none", stroke: "white", "stroke-opacity": 0.7 };
  return element("path", { d: steps.join(""), ...stroke }) + labels.join("");
}

function thinned(places: readonly Place[], most: number): Place[] {
  const stride = Math.ceil(places.length / most);
  return places.filter((_, k) => k % stride === 0);
}
