// The `launch_window` operation. Lambert's problem is solved on a grid of departures and arrivals,
// and the lowest dips of the grid are then followed downhill. The cost is smooth on the grid's scale
// except near half a turn, where the arc must climb steeply out of the planets' planes. That ridge
// has narrow passes where one planet lies in the other's plane, so those dates are searched as well.

import { checkDeadline } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import { SUN } from "../knowledge/bodies.ts";
import { caution, measured } from "../report.ts";
import { readable } from "../units/express.ts";
import { arcsBetween } from "./arcs.ts";
import { periodOf } from "./conic.ts";
import { EPHEMERIS } from "./ephemeris.ts";
import { checkArrival, fly } from "./flight.ts";
import type { Inputs } from "./inputs.ts";
import type { Outcome } from "./outcome.ts";
import { checkPlanet, type Planet, readPlanets } from "./planets.ts";
import { porkchop } from "./porkchop.ts";
import { DAY, dayOf, secondsAt } from "./sky.ts";
import { cross, dot, minus, norm } from "./vector.ts";

type Interval = readonly [low: number, high: number];

export interface Window {
  readonly from: Planet;
  readonly to: Planet;
  readonly departures: Interval;
  readonly durations: Interval;
  /** The spacing of the grid in departure and in arrival. */
  readonly steps: readonly [number, number];
}

export interface Trip {
  readonly departure: number;
  readonly duration: number;
  readonly cost: number;
}

const DIPS_FOLLOWED = 10;
const PASSES_FOLLOWED = 4;
const MOST_DEPARTURES = 5000;
const FINEST_STEP = 60;
const NEIGHBOURS = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => [i, j] as const));

function readWindow(inputs: Inputs): Window {
  const [from, to] = readPlanets(inputs);
  if (from.body === to.body) throw new InputError("from and to are the same planet");

  const departures = [
    secondsAt(inputs.date("earliest")),
    secondsAt(inputs.date("latest")),
  ] as const;
  if (departures[1] < departures[0]) throw new InputError("latest comes before earliest");

  const hohmann = periodOf(SUN.mu, (from.axis + to.axis) / 2) / 2;
  const longest = inputs.positive("max_time", 2 * Math.max(hohmann, inputs.number("min_time", 0)));
  const shortest = inputs.positive("min_time", Math.min(hohmann, longest) / 4);
  if (longest < shortest || longest > 10 * hohmann) {
    throw new InputError(`max_time must lie between min_time and ${readable(10 * hohmann, "s")}`);
  }

  const stepFor = (axis: number) => Math.min(periodOf(SUN.mu, axis), 1.5 * hohmann) / 72;
  const steps = [
    stepFor(from.axis),
    Math.min(stepFor(to.axis), Math.max(DAY, (longest - shortest) / 8)),
  ] as const;
  if (departures[1] - departures[0] > MOST_DEPARTURES * steps[0]) {
    throw new InputError(
      `the window may be at most ${readable(MOST_DEPARTURES * steps[0], "s")} long`,
    );
  }
  return { from, to, departures, durations: [shortest, longest], steps };
}

function plannerFor({ from, to }: Window) {
  return (departure: number, arrival: number) => {
    const [start, end, duration] = [
      from.stateAt(departure),
      to.stateAt(arrival),
      arrival - departure,
    ];
    const [arc] = arcsBetween(SUN.mu, start.r, end.r, duration, { prograde: true, revolutions: 0 });
    const excess = arc
      ? [norm(minus(arc.v1, start.v)), norm(minus(arc.v2, end.v))]
      : [Infinity, Infinity];
    return { departure, duration, start, end, arc, excess, cost: at(excess, 0) + at(excess, 1) };
  };
}

type Planner = ReturnType<typeof plannerFor>;

const clamp = (x: number, [low, high]: Interval) => Math.max(low, Math.min(high, x));

function dipsOfGrid(
  plan: Planner,
  { departures: [first, last], durations, steps }: Window,
): Trip[] {
  const columns = evenlySpaced(first, last, Math.max(1, Math.ceil((last - first) / steps[0]))).map(
    (departure) => {
      checkDeadline();
      // Arrivals lie on one lattice for all departures, so few states are needed.
      const nearest = Math.floor((departure + durations[0]) / steps[1]);
      return range(Math.ceil((durations[1] - durations[0]) / steps[1]) + 2).map((k): Trip => {
        const arrival = clamp((nearest + k) * steps[1], [
          departure + durations[0],
          departure + durations[1],
        ]);
        return { departure, duration: arrival - departure, cost: plan(departure, arrival).cost };
      });
    },
  );

  const dips = columns.flatMap((column, i) =>
    column.filter(({ cost }, j) =>
      NEIGHBOURS.every(([di, dj]) => !((columns[i + di]?.[j + dj]?.cost ?? cost) < cost)),
    ),
  );
  return dips
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, DIPS_FOLLOWED);
}

/** The times at which a planet passes through the plane of the other's orbit. */
function nodesOf(planet: Planet, other: Planet, [first, last]: Interval): number[] {
  const { r, v } = other.stateAt(first);
  const pole = cross(r, v);
  const height = (seconds: number) => dot(planet.stateAt(seconds).r, pole);
  const quarters = Math.ceil((4 * (last - first)) / periodOf(SUN.mu, planet.axis)) + 1;
  const times = evenlySpaced(first, last, quarters);
  return range(quarters).flatMap((k) => brentRoot(height, at(times, k), at(times, k + 1)) ?? []);
}

/** The best of the trips that leave or arrive at a node, along which the ridge is absent. */
function passes(plan: Planner, { from, to, departures, durations, steps }: Window): Trip[] {
  const [shortest, longest] = durations;
  const along = (low: number, high: number, tripAt: (seconds: number) => Trip): Trip[] => {
    checkDeadline();
    const count = Math.min(200, Math.ceil((high - low) / Math.min(...steps)) + 1);
    const trips = low > high ? [] : evenlySpaced(low, high, count).map(tripAt);
    return trips.filter(({ cost }, k) =>
      [-1, 1].every((side) => cost < (trips[k + side]?.cost ?? Infinity)),
    );
  };

  const leaving = nodesOf(from, to, departures).flatMap((node) =>
    along(shortest, longest, (duration) => plan(node, node + duration)),
  );
  const arriving = nodesOf(to, from, [departures[0] + shortest, departures[1] + longest]).flatMap(
    (node) =>
      along(
        Math.max(departures[0], node - longest),
        Math.min(departures[1], node - shortest),
        (departure) => plan(departure, node),
      ),
  );
  return [...leaving, ...arriving].sort((a, b) => a.cost - b.cost).slice(0, PASSES_FOLLOWED);
}

/** A pattern search: to the best neighbour, or to a finer step where there is none. */
function descend(plan: Planner, window: Window, start: Trip): Trip {
  let [best, step] = [start, Math.min(...window.steps)];
  for (let moves = 0; step > FINEST_STEP && moves < 300; moves++) {
    checkDeadline();
    const trials = NEIGHBOURS.map(([i, j]) => {
      const departure = clamp(best.departure + i * step, window.departures);
      return plan(departure, departure + clamp(best.duration + j * step, window.durations));
    });
    const next = minBy(trials, ({ cost }) => cost) ?? best;
    if (next.cost < best.cost - 1e-6) best = next;
    else step /= 2;
  }
  return best;
}

export function launchWindow(inputs: Inputs): Outcome {
  const window = readWindow(inputs);
  const plan = plannerFor(window);
  const best = minBy(
    [...dipsOfGrid(plan, window), ...passes(plan, window)].map((dip) => descend(plan, window, dip)),
    ({ cost }) => cost,
  );
  const trip = best && plan(best.departure, best.departure + best.duration);
  if (!trip?.arc) throw new Unsupported("No transfer was found in that window.");

  const { departure, duration, start, end, arc, excess, cost } = trip;
  const arrival = departure + duration;
  const isInside = (x: number, [low, high]: Interval) =>
    x > low + FINEST_STEP && x < high - FINEST_STEP;
  const isFree = isInside(departure, window.departures) && isInside(duration, window.durations);
  const c3 = at(excess, 0) ** 2;

  inputs.assumptions.push(
    EPHEMERIS,
    `one prograde two-body arc round the Sun, of less than a revolution, lasting ${readable(window.durations, "s")}`,
    "delta_v_total is the sum of the two excess speeds, with no parking orbits",
  );
  return {
    values: {
      delta_v_total: measured(cost, "m/s", 5),
      c3: measured(c3, "m^2/s^2", 5),
      transfer_time: measured(duration, "s", 5),
      v_infinity: measured(excess, "m/s", 5),
    },
    beside: { departure: dayOf(departure), arrival: dayOf(arrival) },
    summary: `Leave on ${dayOf(departure)} with a C3 of ${readable(c3 / 1e6, "km^2/s^2")} and arrive after ${readable(duration, "s")}; the excess speeds add to ${readable(cost, "m/s")}`,
    checks: [
      checkArrival(SUN.mu, fly(SUN.mu, { r: start.r, v: arc.v1 }, duration), {
        r: end.r,
        v: arc.v2,
      }),
      ...checkPlanet(window.from, departure),
      ...checkPlanet(window.to, arrival),
      caution(
        "window",
        isFree,
        isFree
          ? "the best lies inside the window"
          : "the best lies on the window's edge, so a wider one may do better",
      ),
    ],
    method:
      "the best of a grid of Lambert arcs and of those through the nodes, refined and then flown",
    chart: () => porkchop((leave, arrive) => plan(leave, arrive).cost, window, trip),
  };
}
