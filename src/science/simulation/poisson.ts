// Poisson's equation: from a call's arguments to the field at one place.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { withUnit } from "../../plot/chart.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Illustrated } from "../illustrated.ts";
import { type Datum, unseenBy } from "./detail.ts";
import { readEdge, type Side } from "./edges.ts";
import { interpolator } from "./grid.ts";
import { Inputs, requireArguments, type Surroundings } from "./inputs.ts";
import { addRefined, multigrid } from "./multigrid.ts";
import { type Discretised, discretise, type PlateProblem, plateImbalance, SIDES } from "./plate.ts";
import { refine, reportField } from "./refine.ts";
import type { Simulation } from "./simulate.ts";

type FieldAt = (x: number, y: number) => number;

/** Cells along the shorter side of the coarsest grid. The others are as near square as may be. */
const COARSEST_CELLS = 4;
const MOST_ELONGATED = 50;
const MOST_CELLS = 300_000;
/** Grids too coarse to be worth comparing, which only serve the finer ones. */
const HIDDEN_LEVELS = 2;
const PICTURE_CELLS = 120;

export async function solvePoisson(given: Simulation, around: Surroundings): Promise<Illustrated> {
  const inputs = new Inputs(around);
  const { problem, x, y } = await readProblem(given, inputs);
  const cellsAlong = (length: number) =>
    Math.round((COARSEST_CELLS * length) / Math.min(...problem.size));
  const [columns, rows] = [cellsAlong(problem.size[0]), cellsAlong(problem.size[1])];

  const plates = [discretise(problem, columns, rows)];
  const solveLast = multigrid(at(plates, 0));
  let u: Float64Array = new Float64Array(at(plates, 0).start.length);

  const solveFiner = () => {
    const plate = discretise(problem, columns << plates.length, rows << plates.length);
    const start = plate.start.slice();
    addRefined(plate, start, u);
    plates.push(plate);
    solveLast(plates, start, plate.load);
    u = start;

    const fieldAt = fieldOf(problem, plate, u);
    const imbalance = plateImbalance(problem, plate, u);
    const grid = `${plate.columns} by ${plate.rows} cells`;
    const axes = [
      { name: "x", length: problem.size[0], cells: plate.columns },
      { name: "y", length: problem.size[1], cells: plate.rows },
    ];
    const unseen = () => unseenBy(axes, dataOf(problem, x, y));
    return { value: fieldAt(x, y), peak: maxNorm(u), imbalance, grid, unseen, fieldAt };
  };
  while (plates.length < HIDDEN_LEVELS) solveFiner();

  const levels = 1 + Math.floor(Math.log2(MOST_CELLS / (columns * rows)) / 2) - HIDDEN_LEVELS;
  const refined = refine(solveFiner, levels, around.progress);
  const about = {
    place: `x = ${formatNumber(x)}, y = ${formatNumber(y)}`,
    unit: inputs.fieldUnit,
    model: "u_xx + u_yy = source",
    method: "finite differences by multigrid",
  };
  return {
    report: reportField(refined, about),
    chart: given.plot ? chartOf(problem, refined.finest.fieldAt, x, y, inputs) : undefined,
  };
}

async function readProblem(simulation: Simulation, inputs: Inputs) {
  const given = requireArguments("poisson", simulation, ["size", "boundary", "at"]);
  const place = requireArguments("at", given.at, ["x", "y"]);
  const width = await inputs.positive("size.width", at(given.size, 0), "m");
  const height = await inputs.positive("size.height", at(given.size, 1), "m");
  if (Math.max(width / height, height / width) > MOST_ELONGATED) {
    throw new InputError(`one side may be at most ${MOST_ELONGATED} times the other`);
  }

  const edge = (side: Side) => readEdge(inputs, side, given.boundary[side], ["x", "y"]);
  const edges = {
    left: await edge("left"),
    right: await edge("right"),
    bottom: await edge("bottom"),
    top: await edge("top"),
  };
  const source = await inputs.optional("source", given.source, ["x", "y", "u"], "m^2");
  const isAnchored = Object.values(edges).some(
    ({ fixes, to }) => fixes === "value" || dependsOn(to, "u"),
  );
  if (!isAnchored && !dependsOn(source, "u")) {
    throw new InputError("slopes alone fix u only up to a constant: give its value on one side");
  }

  const problem: PlateProblem = { size: [width, height], source, edges };
  const x = await inputs.coordinate("at.x", place.x, width);
  return { problem, x, y: await inputs.coordinate("at.y", place.y, height) };
}

/** A ripple along a side dies away inwards, unless the source feeds on it. */
function dataOf({ size, source, edges }: PlateProblem, x: number, y: number): Datum[] {
  const depths = { left: x, right: size[0] - x, bottom: y, top: size[1] - y };
  const sides = SIDES.map((side) => ({
    expr: edges[side].to,
    decay: dependsOn(source, "u") ? undefined : (wavenumber: number) => wavenumber * depths[side],
  }));
  return [{ expr: source, isSampled: true }, ...sides];
}

function fieldOf({ size }: PlateProblem, { columns, rows }: Discretised, u: Float64Array): FieldAt {
  return (x, y) => {
    const across = interpolator(columns, x / size[0]);
    return interpolator(rows, y / size[1])((j) => across((i) => at(u, j * (columns + 1) + i)));
  };
}

function chartOf(
  { size }: PlateProblem,
  fieldAt: FieldAt,
  x: number,
  y: number,
  inputs: Inputs,
): Chart {
  const metres = inputs.hasUnits ? "m" : "";
  const along = (length: number) => evenlySpaced(0, length, PICTURE_CELLS);
  const [xs, ys] = [along(size[0]), along(size[1])];
  const values = ys.map((up) => xs.map((across) => fieldAt(across, up)));
  const panel = {
    x: { label: withUnit("x", metres) },
    y: { label: withUnit("y", metres) },
    field: { x: xs, y: ys, values, label: withUnit("u", inputs.fieldUnit), contours: true },
    series: [{ x: [x], y: [y], style: "points", color: 1 } as const],
    equalAspect: Math.max(...size) < 4 * Math.min(...size),
  };
  return { panels: [panel] };
}
