// A function of two variables, as a heat map with contours.
import { checkDeadline } from "../base/deadline.ts";
import { InputError } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import { compile } from "../numeric/compile.ts";
import { evenlySpaced } from "../numeric/vectors.ts";
import { formatNumber } from "../present/numbers.ts";
import type { Axis, Panel } from "./chart.ts";
import { fitRange, type Range } from "./scale.ts";

/** An axis whose label is its variable. */
export type Extent = Axis & { readonly range: Range };

const CELLS = 140;
const TAIL = 0.02;

function gridOf({ range: [low, high], log }: Extent): number[] {
  if (!log) return evenlySpaced(low, high, CELLS);
  return evenlySpaced(Math.log10(low), Math.log10(high), CELLS).map((power) => 10 ** power);
}

/** All the values, unless a few beside a pole would leave one colour for the rest. */
function colorRange(sorted: readonly number[]): Range {
  const tail = Math.floor(TAIL * sorted.length);
  const [low, high] = [at(sorted, tail), at(sorted, -1 - tail)];
  const isSwamped = high > low && at(sorted, -1) - at(sorted, 0) > 8 * (high - low);
  return fitRange(isSwamped ? [low, high] : sorted, 0);
}

export function surfaceOf(expr: Expr, label: string, across: Extent, up: Extent) {
  const f = compile(expr, [across.label, up.label]);
  const [x, y] = [gridOf(across), gridOf(up)];
  const values = y.map((height) => {
    checkDeadline();
    return x.map((place) => f([place, height]));
  });

  const sorted = values
    .flat()
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  if (sorted.length === 0) throw new InputError("nothing to draw: no value is real in this range");
  const field = { x, y, values, label, range: colorRange(sorted), contours: true };
  const panel: Panel = { x: across, y: up, field };
  const [least, most] = [0, -1].map((end) => formatNumber(at(sorted, end), 3));
  return {
    panel,
    remark: `on a grid of ${x.length} by ${y.length}, ${label} runs from ${least} to ${most}`,
  };
}
