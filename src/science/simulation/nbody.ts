// The N-body problem, integrated twice with adaptive steps of order 8, which close passes need.

import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, minBy, range } from "../../base/lists.ts";
import { type Arrival, integrate, type Step } from "../../numeric/ivp/integrate.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { withUnit } from "../../plot/chart.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Illustrated } from "../illustrated.ts";
import { constantNamed } from "../knowledge/constants.ts";
import { tracer } from "../ode/flight.ts";
import { compareSamples, type Sample } from "../ode/solution.ts";
import { checkWithin, measured, measuredWithin, type Report } from "../report.ts";
import { readInSi } from "../units/read.ts";
import {
  bodiesOf,
  type Cluster,
  checkConservation,
  gravityRates,
  pairsOf,
  timeToMeet,
} from "./gravity.ts";
import { Inputs, quantityIn, requireArguments, type Surroundings } from "./inputs.ts";
import type { Simulation } from "./simulate.ts";

const NEWTONS_CONSTANT = constantNamed("gravitational constant");
const MOST_LABELLED = 8;

export async function simulateBodies(
  simulation: Simulation,
  around: Surroundings,
): Promise<Illustrated> {
  const inputs = new Inputs(around);
  const { cluster, start, time } = await readBodies(simulation, inputs);
  const trace = tracer();

  const run = (tolerance: number, done: number): Arrival =>
    fly(cluster, start, time, tolerance, (step) => {
      around.progress(done + step.to / time / 2);
      if (simulation.plot && done > 0) trace.offer(step);
    });
  const [coarse, fine] = [run(1e-12, 0), run(1e-14, 0.5)];

  const isInSi = inputs.hasUnits || !simulation.G;
  const report = reportBodies(cluster, start, fine, coarse, isInSi);
  const filledIn = simulation.G
    ? []
    : [`G = ${NEWTONS_CONSTANT.value} ${NEWTONS_CONSTANT.unit} (${NEWTONS_CONSTANT.source})`];
  const path = [{ t: 0, state: start }, ...trace.items().flat(), fine];
  return {
    report: { ...report, assumptions: ["Point masses under Newtonian gravity", ...filledIn] },
    chart: simulation.plot ? chartOf(path, isInSi ? "m" : "") : undefined,
  };
}

async function readBodies(simulation: Simulation, inputs: Inputs) {
  const given = requireArguments("nbody", simulation, ["bodies", "time"]);
  const time = await inputs.number("time", given.time, "s");
  const gravity = given.G
    ? await inputs.positive("G", given.G, "m^3/(kg*s^2)")
    : NEWTONS_CONSTANT.value;

  const [masses, positions, velocities]: [number[], number[], number[]] = [[], [], []];
  for (const [index, body] of given.bodies.entries()) {
    const name = `bodies.${index + 1}`;
    masses.push(await inputs.number(`${name}.mass`, body.mass, "kg"));
    if (at(masses, -1) < 0) throw new InputError(`${name}.mass cannot be negative`);
    positions.push(...(await readVector(inputs, `${name}.position`, body.position, "m")));
    velocities.push(...(await readVector(inputs, `${name}.velocity`, body.velocity, "m/s")));
  }

  const start = Float64Array.of(...positions, ...velocities);
  const touching = pairsOf(bodiesOf(start).positions).find(({ distance }) => distance === 0);
  if (touching) {
    throw new InputError(
      `bodies ${touching.first + 1} and ${touching.second + 1} are in one place`,
    );
  }
  return { cluster: { masses, gravity }, start, time };
}

/** A list of two or three components, or one text such as `[1, 0, 0] au`. */
async function readVector(inputs: Inputs, name: string, texts: readonly string[], unit: string) {
  const components: number[] = [];
  if (texts.length === 1 && quantityIn(at(texts, 0))) {
    components.push(...readInSi(name, at(texts, 0), unit).values);
    inputs.hasUnits = true;
  } else {
    for (const text of texts) components.push(await inputs.number(name, text, unit));
  }
  if (components.length !== 2 && components.length !== 3) {
    throw new InputError(`${name} must have two or three components`);
  }
  inputs.note(name, components);
  return [...components, 0].slice(0, 3);
}

function fly(
  cluster: Cluster,
  start: Float64Array,
  time: number,
  tolerance: number,
  onStep: (step: Step) => void,
): Arrival {
  const half = start.length / 2;
  const distance = maxNorm(start.subarray(0, half)) || 1;
  const orbitalSpeed = Math.sqrt((cluster.gravity * maxNorm(cluster.masses)) / distance);
  const speed = maxNorm(start.subarray(half)) || orbitalSpeed || 1;
  const floor = start.map((_, k) => 1e-3 * (k < half ? distance : speed));

  const rates = gravityRates(cluster);
  const arrival = integrate({
    rates,
    from: 0,
    to: time,
    start,
    tolerance,
    floor,
    stiff: false,
    longestStep: (state) => timeToMeet(cluster, state),
    onStep,
  });
  const closest = minBy(pairsOf(bodiesOf(arrival.state).positions), (pair) => pair.distance);
  if (arrival.ending === "end" || !closest) return arrival;

  const pair = `bodies ${closest.first + 1} and ${closest.second + 1}`;
  throw new Unsupported(`${pair} collide at t = ${formatNumber(arrival.t, 7)}`);
}

export function reportBodies(
  cluster: Cluster,
  start: Float64Array,
  fine: Sample,
  coarse: Sample,
  isInSi: boolean,
): Report {
  const { errors } = compareSamples(fine, coarse);
  const half = start.length / 2;
  const [placeError, speedError] = [
    maxNorm(errors.subarray(0, half)),
    maxNorm(errors.subarray(half)),
  ];
  const { positions, velocities } = bodiesOf(fine.state);
  const table = (rows: readonly Float64Array[]) => rows.map((row) => [...row]);
  const [length, speed] = isInSi ? ["m", "m/s"] : ["", ""];

  const gap =
    placeError && placeError / maxNorm([...start.subarray(0, half), ...positions.map(maxNorm)]);
  const within = `${formatNumber(placeError, 2)} ${length}`.trim();
  return {
    values: {
      positions: measuredWithin(table(positions), length, placeError),
      velocities: measuredWithin(table(velocities), speed, speedError),
      error_estimate: measured(placeError, length, 2),
    },
    summary: `${positions.length} bodies at t = ${formatNumber(fine.t)}, placed to within ${within}`,
    checks: [
      checkWithin("second solve", "relative gap in position", gap, 1e-3),
      ...checkConservation(cluster, start, fine.state),
    ],
    evidence: tested("DOP853 at two tolerances, with energy and both momenta conserved"),
  };
}

/** The paths seen along the axis in which they spread least. */
function chartOf(path: readonly Sample[], unit: string): Chart {
  const count = at(path, 0).state.length / 6;
  const track = (body: number, axis: number) => path.map(({ state }) => at(state, 3 * body + axis));
  const spread = (axis: number) => maxNorm(range(count).map((body) => maxNorm(track(body, axis))));
  const hidden = minBy([2, 1, 0], spread);
  const [across = 0, up = 1] = range(3).filter((axis) => axis !== hidden);

  const lines = range(count).map((body) => ({
    x: track(body, across),
    y: track(body, up),
    color: body,
    label: count <= MOST_LABELLED ? `body ${body + 1}` : undefined,
  }));
  const ends = lines.map(({ x, y, color }) => {
    return { x: x.slice(-1), y: y.slice(-1), color, style: "points" } as const;
  });
  const axes = {
    x: { label: withUnit(at("xyz", across), unit) },
    y: { label: withUnit(at("xyz", up), unit) },
  };
  return { panels: [{ ...axes, series: [...lines, ...ends], equalAspect: true }] };
}
