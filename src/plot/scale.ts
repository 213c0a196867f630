// An axis: its range, and round numbers to mark on it.

import { at, range as indices } from "../base/lists.ts";
import { roundToDigits } from "../present/numbers.ts";
import type { Axis } from "./chart.ts";
import { dateTicks } from "./dates.ts";

export type Range = readonly [low: number, high: number];

export interface Tick {
  readonly value: number;
  readonly label: string;
}

export interface Scale {
  readonly ticks: readonly Tick[];
  /** 0 at the low end and 1 at the high end; not finite for a value that has no place. */
  fraction(value: number): number;
}

/** Differences smaller than this share of the values are rounding, and not worth magnifying. */
const FLAT = 1e-12;

/** The range that holds the finite values, with a share of it added at each end. */
export function fitRange(values: Iterable<number>, margin: number, log = false): Range {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    const place = log ? Math.log10(value) : value;
    if (Math.abs(place) < 1e307) [low, high] = [Math.min(low, place), Math.max(high, place)];
  }
  if (low > high) [low, high] = [0, 1];

  const isFlat = high - low <= FLAT * Math.abs(high) + 1e-300;
  const extra = isFlat
    ? Math.abs(high) / 2 + (Math.abs(high) < 1e-280 ? 1 : 0)
    : margin * (high - low);
  return log ? [10 ** (low - extra), 10 ** (high + extra)] : [low - extra, high + extra];
}

export function makeScale(
  [low, high]: Range,
  { log, dates }: Pick<Axis, "log" | "dates">,
  count: number,
): Scale {
  const place = log ? Math.log10 : (value: number) => value;
  const [start, span] = [place(low), place(high) - place(low)];
  return {
    ticks: dates
      ? dateTicks(low, high, Math.min(count, 7))
      : log && span >= 1
        ? logTicks(start, start + span, count)
        : linearTicks(low, high, count),
    fraction: (value) => (place(value) - start) / span,
  };
}

/** The multiples in the range of a step of 1, 2 or 5 times a power of ten. */
function roundNumbers(low: number, high: number, leastStep: number): [number[], step: number] {
  const decade = 10 ** Math.floor(Math.log10(leastStep));
  const step = decade * ([1, 2, 5].find((times) => times * decade >= leastStep) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return [indices(Number.isFinite(count) ? count : 0).map((k) => (first + k) * step), step];
}

function linearTicks(low: number, high: number, count: number): Tick[] {
  const [values, step] = roundNumbers(low, high, (high - low) / count);
  const largest = Math.max(Math.abs(low), Math.abs(high));
  const digits = Math.ceil(Math.log10(largest / step)) + 2;
  const isPlain = largest >= 1e-3 && largest < 1e6;
  const ticks = values.map((value) => ({ value, label: labelOf(value, digits, isPlain) }));
  const areLong = count > 4 && ticks.length > 0 && at(ticks, 0).label.length > 8;
  return areLong ? linearTicks(low, high, 4) : ticks;
}

function logTicks(low: number, high: number, count: number): Tick[] {
  const [powers] = roundNumbers(Math.floor(low), high, Math.max(1, (high - low) / count));
  const multiples = 3 * (high - low) <= count ? [1, 2, 5] : [1];
  return powers
    .flatMap((power) => multiples.map((times) => times * 10 ** power))
    .filter((value) => Math.log10(value) >= low - 1e-9 && Math.log10(value) <= high + 1e-9)
    .map((value) => ({ value, label: labelOf(value, 1, value > 5e-4 && value < 2e4) }));
}

function labelOf(value: number, digits: number, isPlain: boolean): string {
  const rounded = roundToDigits(value, digits);
  const written = isPlain || rounded === 0 ? String(rounded) : rounded.toExponential();
  return written.replace("e+", "e").replaceAll("-", "−");
}
