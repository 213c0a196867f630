// The geodesic equations of a metric, and their integration from a start.
import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, range, sum } from "../../base/lists.ts";
import { addAll, mul, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { type Bindings, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { rawDifference } from "../../kernel/index.ts";
import { type Compiled, compile, toDouble } from "../../numeric/compile.ts";
import { type Arrival, integrate } from "../../numeric/ivp/integrate.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { formatNumber } from "../../present/numbers.ts";
import type { Component, Metric } from "../../procedures/curvature/index.ts";
import { mapGrid } from "../../procedures/matrices/index.ts";
import { type Check, checkWithin, measuredWithin, type Report } from "../report.ts";

export interface Journey {
  readonly start?:
    | { readonly position: readonly Expr[]; readonly velocity: readonly Expr[] }
    | undefined;
  /** A value of the affine parameter, or an equation in the coordinates. */
  readonly until?: Expr | undefined;
}

const TOLERANCES = { fine: 1e-13, coarse: 1e-11 };
const MOST_STEPS = 200_000;
const LARGEST_DRIFT = 1e-7;
const LARGEST_ERROR = 1e-4;

/** The second derivative of each coordinate, from the Christoffel symbols. */
export function accelerationsOf({ coordinates }: Metric, symbols: readonly Component[]): Expr[] {
  const rate = (k: number): Expr => sym(`${at(coordinates, k)}'`);
  return coordinates.map((_, own) =>
    addAll(
      symbols.flatMap(({ indices: [a, b = 0, c = 0], value }) =>
        a === own && b <= c ? mul(scale(b === c ? -1 : -2, value), rate(b), rate(c)) : [],
      ),
    ),
  );
}

export function followGeodesic(
  metric: Metric,
  accelerations: readonly Expr[],
  values: Bindings,
  { start, until }: Journey,
): Report {
  const { coordinates } = metric;
  if (!start || !until) throw new InputError("to follow a geodesic, give both start and until");
  if (
    start.position.length !== coordinates.length ||
    start.velocity.length !== coordinates.length
  ) {
    throw new InputError(
      `start needs a position and a velocity for each of ${coordinates.join(", ")}`,
    );
  }

  const put = (tree: Expr): Expr => replaceVariables(tree, values);
  const rate = (k: number): Expr => sym(`${at(coordinates, k)}'`);
  const terms = mapGrid(metric.rows, (entry, a, b) =>
    mul(substitute(entry, values), rate(a), rate(b)),
  ).flat();
  const names = [...coordinates, ...coordinates.map((name) => `${name}'`)];
  return follow(
    names,
    accelerations,
    terms,
    [...start.position, ...start.velocity].map(put),
    put(until),
  );
}

/** `terms` sum to the squared norm of the velocity. */
function follow(
  names: readonly string[],
  accelerations: readonly Expr[],
  terms: readonly Expr[],
  start: readonly Expr[],
  until: Expr,
): Report {
  const isEvent = until.kind === "relation" && until.op === "=";
  const unknown = [
    ...freeVariables(...accelerations, ...terms, ...(isEvent ? [until] : [])).filter(
      (name) => !names.includes(name),
    ),
    ...freeVariables(...start, ...(isEvent ? [] : [until])),
  ];
  if (unknown.length > 0)
    throw new InputError(
      `to follow a geodesic, give ${[...new Set(unknown)].join(", ")} a value in at`,
    );
  if (!isEvent && isStatement(until))
    throw new InputError("until is a value of the affine parameter, or an equation such as r = 3");

  const dimension = accelerations.length;
  const [forces, parts] = [accelerations, terms].map((trees) =>
    trees.map((tree) => compile(tree, names)),
  ) as [Compiled[], Compiled[]];
  const gap = isEvent ? compile(rawDifference(...until.args), names) : undefined;
  const [first, to] = [start.map(toDouble), gap ? Number.POSITIVE_INFINITY : toDouble(until)];
  if (
    ![...first, ...[...forces, ...parts].map((f) => f(first)), gap ? 0 : to].every(Number.isFinite)
  ) {
    throw new InputError(
      "start and until must be finite and real, and the metric regular at the start",
    );
  }

  const run = (tolerance: number): Arrival => {
    const arrival = integrate({
      rates(_, state, out) {
        out.set(state.subarray(dimension));
        for (const [k, force] of forces.entries()) out[dimension + k] = force(state);
      },
      from: 0,
      to,
      start: first,
      tolerance,
      event: gap && ((_, state) => gap(state)),
      maxSteps: MOST_STEPS,
    });
    if (arrival.ending === (gap ? "event" : "end")) return arrival;
    const place = range(dimension)
      .map((k) => `${names[k]} = ${formatNumber(at(arrival.state, k))}`)
      .join(", ");
    const cause =
      arrival.ending === "stalled"
        ? "the metric or its coordinates are singular there"
        : "until had not been reached";
    throw new Unsupported(
      `the geodesic was followed only to the parameter ${formatNumber(arrival.t)}, at ${place}: ${cause}`,
    );
  };

  const [fine, coarse] = [run(TOLERANCES.fine), run(TOLERANCES.coarse)];
  const moved = (from: number, to: number) => {
    const figures = [...fine.state.subarray(from, to)];
    const error =
      maxNorm(figures.map((value, k) => value - at(coarse.state, from + k))) +
      1e-12 * maxNorm(figures);
    return {
      value: measuredWithin(figures, "", error),
      share: error / (Math.max(maxNorm(figures), maxNorm(first.slice(from, to))) || 1),
    };
  };
  const [position, velocity] = [moved(0, dimension), moved(dimension, 2 * dimension)];
  const [before, after] = [first, fine.state].map((state) => parts.map((part) => part(state))) as [
    number[],
    number[],
  ];
  const place = range(dimension).map(
    (k) => `${names[k]} = ${formatNumber(at(position.value.value as number[], k), 6)}`,
  );

  return {
    values: {
      position: position.value,
      velocity: velocity.value,
      parameter: measuredWithin(
        fine.t,
        "",
        Math.abs(fine.t - coarse.t) + (gap ? 1e-12 * fine.t : 0),
      ),
      norm: measuredWithin(sum(before), "", 1e-14 * maxNorm(before)),
    },
    summary: `at the affine parameter ${formatNumber(fine.t, 6)}, ${place.join(", ")}`,
    checks: [
      checkNorm(before, after),
      checkWithin(
        "second solve",
        "relative change at a looser tolerance",
        Math.max(position.share, velocity.share),
        LARGEST_ERROR,
      ),
    ],
    evidence: tested(
      "adaptive integration at two tolerances, with the norm of the velocity conserved",
    ),
  };
}

/** The drift is measured against the largest term, since for light the norm itself is 0. */
export function checkNorm(before: readonly number[], after: readonly number[]): Check {
  const drift = (sum(after) - sum(before)) / (Math.max(maxNorm(before), maxNorm(after)) || 1);
  return checkWithin("norm", "relative drift of g(u, u)", drift, LARGEST_DRIFT);
}
