// Round dates to mark on an axis of milliseconds since 1970, in UTC.
import { range } from "../base/lists.ts";
import type { Tick } from "./scale.ts";

const DAY = 86_400_000;
const MONTH = 30.4375 * DAY;

function tickAt(value: number, length: number): Tick {
  return { value, label: new Date(value).toISOString().slice(0, length) };
}

export function dateTicks(low: number, high: number, count: number): Tick[] {
  const least = (high - low) / count;
  const multiples = (step: number, from: number) =>
    range(count + 2).map((k) => (Math.floor(from / step) + k) * step);

  const days = [1, 2, 7, 14].find((step) => step * DAY >= least);
  const months =
    [1, 2, 3, 6, 12, 24, 60, 120, 240, 600].find((step) => step * MONTH >= least) ?? 1200;
  const start = new Date(low);
  const ticks = days
    ? multiples(days * DAY, low).map((value) => tickAt(value, 10))
    : multiples(months, start.getUTCFullYear() * 12 + start.getUTCMonth()).map((month) =>
        tickAt(Date.UTC(Math.floor(month / 12), month % 12), months < 12 ? 7 : 4),
      );
  return ticks.filter(({ value }) => value >= low && value <= high);
}
