// The cost of a trip between planets, over its dates.
import { checkDeadline } from "../../base/deadline.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import type { Trip, Window } from "./launch-window.ts";
import { DAY, dateAt, dayOf } from "./sky.ts";

/** The top of the colour scale, over the least cost. */
const DEAREST = 2.5;

const asDate = (seconds: number) => dateAt(seconds).getTime();

/** Arrivals run upwards; over a long window, where they would fill only a diagonal, times of flight. */
export function porkchop(
  costOf: (departure: number, arrival: number) => number,
  { from, to, departures: [first, last], durations: [shortest, longest] }: Window,
  best: Trip,
): Chart {
  const byArrival = last - first <= longest - shortest;
  const [low, high] = byArrival ? [first + shortest, last + longest] : [shortest, longest];
  const dearest = DEAREST * best.cost;
  const survey = (from: number, to: number, across: number, up: number) => {
    const departures = evenlySpaced(first, Math.max(last, first + DAY), across);
    const rows = evenlySpaced(from, Math.max(to, from + DAY), up);
    const values = rows.map((row) => {
      checkDeadline();
      return departures.map((departure) => {
        const arrival = byArrival ? row : departure + row;
        return arrival > departure ? costOf(departure, arrival) / 1000 : Number.NaN;
      });
    });
    return { departures, rows, values };
  };

  // A first look leaves out the rows in which every trip is off the scale.
  const rough = survey(low, high, 24, 30);
  const worthwhile = rough.values.map((row) => row.some((cost) => cost < dearest / 1000));
  const { departures, rows, values } = survey(
    rough.rows[worthwhile.indexOf(true) - 1] ?? low,
    (worthwhile.includes(true) && rough.rows[worthwhile.lastIndexOf(true) + 1]) || high,
    130,
    100,
  );

  const height = (seconds: number) => (byArrival ? asDate(seconds) : seconds / DAY);
  const field = {
    x: departures.map(asDate),
    y: rows.map(height),
    values,
    label: "summed excess speed (km/s)",
    range: [best.cost / 1000, dearest / 1000] as const,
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
        series: [
          {
            ...mark,
            label: `best: ${dayOf(best.departure)} to ${dayOf(best.departure + best.duration)}`,
            style: "points",
            color: 1,
          },
        ],
      },
    ],
  };
}
