// The cost of a trip between planets, over its dates.
import { checkDeadline } from "../../base/deadline.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import type { Trip, Window } from "./launch-window.ts";
import { DAY, dateAt } from "./sky.ts";

const asDate = (seconds: number) => dateAt(seconds).getTime();

/** Arrivals run upwards; over a long window, where they would fill only a diagonal, times of flight. */
export function porkchop(
  costOf: (departure: number, arrival: number) => number,
  { from, to, departures: [first, last], durations: [shortest, longest] }: Window,
  best: Trip,
): Chart {
  const byArrival = last - first <= longest - shortest;
  const [low, high] = byArrival ? [first + shortest, last + longest] : [shortest, longest];
  const departures = evenlySpaced(first, Math.max(last, first + DAY), 130);
  const rows = evenlySpaced(low, Math.max(high, low + DAY), 100);
  const values = rows.map((row) => {
    checkDeadline();
    return departures.map((departure) => {
      const arrival = byArrival ? row : departure + row;
      return arrival > departure ? costOf(departure, arrival) / 1000 : Number.NaN;
    });
  });

  const height = (seconds: number) => (byArrival ? asDate(seconds) : seconds / DAY);
  const field = {
    x: departures.map(asDate),
    y: rows.map(height),
    values,
    label: "summed excess speed (km/s)",
    range: [best.cost / 1000, (3 * best.cost) / 1000] as const,
    contours: true,
  };
  const mark = {
    x: [asDate(best.departure)],
    y: [height(best.duration + (byArrival ? best.departure : 0))],
  };
  return {
    title: `${from.body.name} to ${to.body.name}`,
    panels: [
      {
        x: { label: "departure", dates: true },
        y: byArrival ? { label: "arrival", dates: true } : { label: "time of flight (days)" },
        field,
        series: [{ ...mark, label: "best", style: "points", color: 1 }],
      },
    ],
  };
}
