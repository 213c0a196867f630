// The `launch_window` operation. Lambert's problem is solved on a grid of departures and arrivals,
// and the lowest dips of the grid are then followed downhill.
import { checkDeadline } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { type Body, SUN } from "../knowledge/bodies.ts";
import { caution, measured } from "../report.ts";
import { readable } from "../units/express.ts";
import { arcsBetween } from "./arcs.ts";
import { periodOf } from "./conic.ts";
import { checkPlace, EPHEMERIS } from "./ephemeris.ts";
import { checkArrival, fly, type State } from "./flight.ts";
import { rotate } from "./frames.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";
import type { Outcome } from "./outcome.ts";
import { DAY, dateAt, secondsAt, stateAboutParent } from "./sky.ts";
import { minus, norm } from "./vector.ts";

type Interval = readonly [low: number, high: number];

interface Window {
  readonly from: Body;
  readonly to: Body;
  readonly departures: Interval;
  readonly durations: Interval;
  /** The spacing of the grid in departure and in arrival. */
  readonly steps: readonly [number, number];
}

interface Trip {
  readonly departure: number;
  readonly duration: number;
  readonly cost: number;
}

const DIPS_FOLLOWED = 10;
const MOST_DEPARTURES = 5000;
const FINEST_STEP = 60;
const NEIGHBOURS = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => [i, j] as const));

function readPlanet(inputs: Inputs, name: string) {
  const body = bodyNamed(inputs.word(name));
  if (body.orbit?.parent !== "Sun") throw new InputError(`${name} must be a planet`);
  return { body, axis: body.orbit.axis };
}

function readWindow(inputs: Inputs): Window {
  const [from, to] = [readPlanet(inputs, "from"), readPlanet(inputs, "to")];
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
  return { from: from.body, to: to.body, departures, durations: [shortest, longest], steps };
}

/** The states of a planet in the ecliptic frame, each worked out once. */
function trackOf(body: Body): (seconds: number) => State {
  const known = new Map<number, State>();
  return (seconds) => {
    let state = known.get(seconds);
    if (!state) {
      const { r, v } = stateAboutParent(body, seconds);
      state = { r: rotate(r, "icrs", "ecliptic"), v: rotate(v, "icrs", "ecliptic") };
      known.set(seconds, state);
    }
    return state;
  };
}

function plannerFor({ from, to }: Window) {
  const [origin, destination] = [trackOf(from), trackOf(to)];
  return (departure: number, arrival: number) => {
    const [start, end, duration] = [origin(departure), destination(arrival), arrival - departure];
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

function porkchop(
  plan: Planner,
  { from, to, departures: [first, last], durations }: Window,
  best: Trip,
): Chart {
  const departures = evenlySpaced(first, Math.max(last, first + DAY), 110);
  const flights = evenlySpaced(durations[0], Math.max(durations[1], durations[0] + DAY), 80);
  const values = flights.map((duration) => {
    checkDeadline();
    return departures.map((departure) => plan(departure, departure + duration).cost / 1000);
  });

  const field = {
    x: departures.map((departure) => (departure - first) / DAY),
    y: flights.map((duration) => duration / DAY),
    values,
    label: "summed excess speed (km/s)",
    range: [best.cost / 1000, (3 * best.cost) / 1000] as const,
    contours: true,
  };
  const series = [
    {
      x: [(best.departure - first) / DAY],
      y: [best.duration / DAY],
      label: "best",
      style: "points" as const,
      color: 1,
    },
  ];
  const x = { label: `departure (days after ${dayOf(first)})` };
  return {
    title: `${from.name} to ${to.name}`,
    panels: [{ x, y: { label: "time of flight (days)" }, field, series }],
  };
}

function dayOf(seconds: number): string {
  return dateAt(seconds).toISOString().slice(0, 10);
}

export function launchWindow(inputs: Inputs): Outcome {
  const window = readWindow(inputs);
  const plan = plannerFor(window);
  const best = minBy(
    dipsOfGrid(plan, window).map((dip) => descend(plan, window, dip)),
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
      ...checkPlace(window.from, departure, rotate(start.r, "ecliptic", "icrs")),
      ...checkPlace(window.to, arrival, rotate(end.r, "ecliptic", "icrs")),
      caution(
        "window",
        isFree,
        isFree
          ? "the best lies inside the window"
          : "the best lies on the window's edge, so a wider one may do better",
      ),
    ],
    method:
      "the best of a grid of Lambert arcs, refined and then flown; a narrower minimum could be missed",
    chart: () => porkchop(plan, window, trip),
  };
}
