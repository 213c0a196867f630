// Heat and waves on a line: from a call's arguments to the field at one place and time.

import { InputError, Unsupported } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, termsOf } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { hull } from "../../numeric/intervals.ts";
import { valueWeights } from "../../numeric/lagrange.ts";
import { cutsOf } from "../../numeric/landmarks.ts";
import { dot, evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { withUnit } from "../../plot/chart.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import type { Illustrated } from "../illustrated.ts";
import { balanceOf } from "./balance.ts";
import { type Datum, unseenBy } from "./detail.ts";
import { readEdge } from "./edges.ts";
import { interpolator } from "./grid.ts";
import { heatTimes, runHeat } from "./heat.ts";
import { Inputs, requireArguments, type Surroundings } from "./inputs.ts";
import { type Run, refine, reportField } from "./refine.ts";
import { Rod, type RodProblem } from "./rod.ts";
import type { Simulation } from "./simulate.ts";
import { runWave, waveStep } from "./wave.ts";

type Kind = "heat" | "wave";

interface Frame {
  readonly t: number;
  readonly u: readonly number[];
}

const KINDS = {
  heat: {
    run: runHeat,
    stepsOn: (rod: Rod) => heatTimes(rod.problem, rod.cells).length,
    timeOrder: 1,
    unit: "m^2/s",
    model: "u_t = k*u_xx + source",
    method: "finite differences with implicit steps",
  },
  wave: {
    run: runWave,
    stepsOn: (rod: Rod) => rod.problem.duration / waveStep(rod) + 3,
    timeOrder: 2,
    unit: "m^2/s^2",
    model: "u_tt = k*u_xx + source, so k is the square of the speed",
    method: "finite differences with leapfrog steps",
  },
} as const;

const FIRST_CELLS = 32;
const MOST_LEVELS = 9;
/** Cells times steps on the finest grid. */
const MOST_WORK = 1e7;
/** These fall on nodes, so no cubic overshoots a jump in the picture. */
const PICTURE_SHARES = evenlySpaced(0, 1, 128);
const PICTURE_FRAMES = 100;

export async function evolve(
  kind: Kind,
  given: Simulation,
  around: Surroundings,
): Promise<Illustrated> {
  const inputs = new Inputs(around);
  const { problem, x } = await readProblem(kind, given, inputs);
  const { stepsOn, model, method } = KINDS[kind];

  const cells = firstCells(kind, problem);
  const firstWork = cells * stepsOn(new Rod(problem, cells));
  const levels = Math.min(MOST_LEVELS, 1 + Math.floor(Math.log2(MOST_WORK / firstWork) / 2));
  if (levels < 1)
    throw new Unsupported("this run is too long, for how fast the field changes in it");

  const solve = (level: number) => runOn(kind, new Rod(problem, cells << level), x, given.plot);
  const refined = refine(solve, levels, around.progress);
  const place = `x = ${formatNumber(x)}, t = ${formatNumber(problem.duration)}`;
  const about = { place, unit: inputs.fieldUnit, model, method };
  return {
    report: reportField(refined, about),
    chart: given.plot
      ? chartOf(problem, refined.finest.frames, x, refined.value, inputs)
      : undefined,
  };
}

async function readProblem(kind: Kind, simulation: Simulation, inputs: Inputs) {
  const given = requireArguments(kind, simulation, [
    "coefficient",
    "length",
    "initial",
    "boundary",
    "at",
  ]);
  const place = requireArguments("at", given.at, ["x", "t"]);
  if (kind === "heat" && given.initial_velocity !== undefined) {
    throw new InputError("heat takes no initial_velocity");
  }

  const coefficient = await inputs.expression(
    "coefficient",
    given.coefficient,
    ["x"],
    KINDS[kind].unit,
  );
  const length = await inputs.positive("length", given.length, "m");
  const x = await inputs.coordinate("at.x", place.x, length);
  const duration = await inputs.positive("at.t", place.t, "s");
  const initial = await inputs.fieldValue("initial", given.initial, ["x"]);
  const edges = [
    await readEdge(inputs, "left", given.boundary.left, ["x", "t"]),
    await readEdge(inputs, "right", given.boundary.right, ["x", "t"]),
  ] as const;
  const initialVelocity = await inputs.optional(
    "initial_velocity",
    given.initial_velocity,
    ["x"],
    "s",
  );
  const source = await inputs.optional(
    "source",
    given.source,
    ["x", "t", "u"],
    `s^${KINDS[kind].timeOrder}`,
  );

  const switches = cutsOf([source, ...edges.map(({ to }) => to)], "t", 0, duration).filter(
    (t) => t > 1e-12 * duration && t < (1 - 1e-12) * duration,
  );
  const problem: RodProblem = {
    coefficient: canonical(coefficient),
    length,
    initial: canonical(initial),
    initialVelocity,
    source,
    edges,
    duration,
    switches: uniqueBy(switches, (t) => roundToDigits(t, 10)),
  };
  return { problem, x };
}

/** A wave's steps are even, so the grid must be fine enough from the first to see each pulse. */
function firstCells(kind: Kind, problem: RodProblem): number {
  const gaps = problem.switches.map((t, k) => t - (problem.switches[k - 1] ?? 0));
  const shortfall =
    kind === "wave" ? waveStep(new Rod(problem, FIRST_CELLS)) / Math.min(...gaps) : 0;
  return FIRST_CELLS * Math.min(1024, Math.max(1, Math.ceil(shortfall)));
}

function runOn(kind: Kind, rod: Rod, x: number, isFilmed = false): Run & { frames: Frame[] } {
  const { length, duration } = rod.problem;
  const atPlace = interpolator(rod.cells, x / length);
  const pixels = PICTURE_SHARES.map((share) => interpolator(rod.cells, share));
  const balance = balanceOf(rod, KINDS[kind].timeOrder);
  const [times, values]: [number[], number[]] = [[], []];
  const frames: Frame[] = [];
  let peak = 0;

  KINDS[kind].run(rod, (t, u) => {
    const valueAt = (node: number) => at(u, node);
    times.push(t);
    values.push(atPlace(valueAt));
    if (times.length % 7 === 1) peak = Math.max(peak, maxNorm(u));
    balance.observe(t, u);
    while (isFilmed && frames.length <= Math.min(1, t / duration + 1e-9) * PICTURE_FRAMES) {
      const due = (frames.length * duration) / PICTURE_FRAMES;
      frames.push({ t: due, u: pixels.map((pixel) => pixel(valueAt)) });
    }
  });

  const value = dot(valueWeights(times.slice(-4), duration), values.slice(-4));
  const grid = `${rod.cells} cells and ${times.length - 1} steps`;
  const longestStep = maxNorm(times.map((t, k) => t - (times[k - 1] ?? t)));
  const axes = [
    { name: "x", length, cells: rod.cells },
    { name: "t", length: duration, cells: Math.ceil(duration / longestStep) },
  ];
  return {
    unseen: () => unseenBy(axes, dataOf(kind, rod)),
    value,
    peak: Math.max(peak, Math.abs(value)),
    imbalance: balance.imbalance(),
    grid,
    frames,
  };
}

/** Heat smooths out a ripple in the start, unless something feeds on it. */
function dataOf(kind: Kind, { problem, coefficients, hasFeedback }: Rod): Datum[] {
  const { coefficient, initial, initialVelocity, source, edges, duration } = problem;
  const decay = (wavenumber: number) => wavenumber ** 2 * hull(coefficients)[0] * duration;
  const factors = termsOf(source).flatMap(factorsOf);
  return [
    { expr: coefficient, isSampled: true },
    { expr: initial, decay: kind === "heat" && !hasFeedback ? decay : undefined },
    ...factors.map((expr) => ({ expr, isSampled: freeVariables(expr).length > 1 })),
    ...[initialVelocity, ...edges.map(({ to }) => to)].map((expr) => ({ expr })),
  ];
}

function chartOf(
  { length, duration }: RodProblem,
  frames: readonly Frame[],
  x: number,
  u: number,
  { hasUnits, fieldUnit }: Inputs,
): Chart {
  const [metres, seconds] = hasUnits ? ["m", "s"] : ["", ""];
  const label = withUnit("u", fieldUnit);
  const places = PICTURE_SHARES.map((share) => share * length);
  const profiles = [0, 0.1, 0.5, 1].map((share) => {
    const frame = at(frames, share * PICTURE_FRAMES);
    return { x: places, y: frame.u, label: `t = ${formatNumber(frame.t)} ${seconds}`.trim() };
  });
  const asked = { x: [x], y: [u], style: "points" } as const;
  const field = {
    x: places,
    y: frames.map(({ t }) => t),
    values: frames.map((f) => f.u),
    label,
  };
  const across = { label: withUnit("x", metres), range: [0, length] } as const;
  return {
    panels: [
      { x: across, y: { label }, series: [...profiles, { ...asked, color: 3 }] },
      { x: across, y: { label: withUnit("t", seconds), range: [0, duration] }, field },
    ],
  };
}
