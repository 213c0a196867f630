// Boundary problems: intervals are split until the equations hold between the collocation nodes too,
// and a last solve on a mesh twice as fine gives the error estimate.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range, uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { type BoundaryProblem, type Curve, collocate } from "../../numeric/collocation.ts";
import { compile, compileUnary } from "../../numeric/compile.ts";
import { pathOf } from "../../numeric/ivp/events.ts";
import type { Rates } from "../../numeric/ivp/stepper.ts";
import { slopeWeights, valueWeights } from "../../numeric/lagrange.ts";
import { cutsOf, firstLandmark, type Gauge, gaugesOf } from "../../numeric/landmarks.ts";
import { dot, evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import { baseName, type Question } from "../../procedures/ode/index.ts";
import { isolate } from "../../solvers/ode/isolate.ts";
import type { Problem } from "../../solvers/ode/problem.ts";
import { checkWithin } from "../report.ts";
import { compileRates, numberOf } from "./compiled.ts";
import { compareSamples, probeOf, raisePeaks, type Solution } from "./solution.ts";

export interface BoundaryValueTask {
  readonly points: readonly number[];
  /** One for each unknown, or none. */
  readonly guess: readonly Expr[];
  readonly tolerance: number;
}

interface Compiled extends BoundaryProblem {
  /** The states whose rates are the equations themselves. */
  readonly highest: readonly number[];
  readonly gauges: readonly Gauge[];
}

/** Newton's method is tried on each of these meshes in turn, since a layer may hide from the first. */
const FIRST_INTERVALS = [8, 64];
/** Mesh points times states: the order of the matrix is twice this in the last solve. */
const MOST_MESH_STATES = 1200;
const MOST_REFINEMENTS = 30;
const DEFAULT_POINTS = 10;

const NOT_FOUND =
  "no solution was found: there may be none, or infinitely many; if the problem is nonlinear, try another guess";

export function solveBoundaryValue(problem: Problem, task: BoundaryValueTask): Solution {
  const { question, system } = problem;
  const numeric = compileProblem(problem);
  const ends = numeric.readings.map(({ t }) => t);
  const span = [Math.min(...ends, ...task.points), Math.max(...ends, ...task.points)] as const;
  const points = task.points.length > 0 ? task.points : evenlySpaced(...span, DEFAULT_POINTS);
  const landmarks = cutsOf(system.rates, system.variable, ...span);
  const guess = task.guess.length > 0 ? givenGuess(question, task.guess) : straightGuess(question);

  for (const intervals of FIRST_INTERVALS) {
    const first = meshThrough(
      [...ends, ...span],
      [...landmarks, ...evenlySpaced(...span, intervals), ...towardsEnds(...span)],
    );
    const tolerance = 100 * task.tolerance;
    const coarse =
      adapt(numeric, first, guess, tolerance) ??
      adapt(numeric, first, eased(numeric, first, guess), tolerance);
    const mesh = coarse && split(coarse.mesh, () => true);
    const fine = mesh && collocate(numeric, mesh, coarse.curve);
    if (!fine) continue;

    // A singular problem is only nearly so once discretised, and less so on the coarser mesh.
    const isSingular = !(fine.sensitivity < 2 * coarse.sensitivity);
    if (isSingular || isAtRounding(fine.sensitivity, span)) throw new Unsupported(NOT_FOUND);

    const sampleOf = (curve: Curve, t: number) => ({ t, state: curve(t) });
    const peaks = peaksOf(fine.curve, mesh);
    const traced = [...evenlySpaced(...span, 200), ...mesh].sort((a, b) => a - b);
    return {
      estimates: points.map((t) =>
        compareSamples(sampleOf(fine.curve, t), sampleOf(coarse.curve, t), peaks),
      ),
      probes: mesh.slice(1).map((end, k) => probeOf(fine.curve, at(mesh, k), end)),
      trace: traced.map((t) => sampleOf(fine.curve, t)),
      peaks,
      method: `Gauss collocation on ${coarse.mesh.length - 1} and on ${mesh.length - 1} intervals`,
      checks: [checkConditions(numeric, fine.curve, peaks)],
    };
  }
  throw new Unsupported(NOT_FOUND);
}

/** Whether rounding alone would move the solution by a visible part of the conditions. */
function isAtRounding(sensitivity: number, [from, to]: readonly [number, number]): boolean {
  return sensitivity > 1e9 * Math.max(to - from, 1 / (to - from)) ** 3;
}

function compileProblem({ system, question }: Problem): Compiled {
  const { conditions, references } = question;
  const symbols = references.map(({ symbol }) => symbol);
  return {
    rates: compileRates(system),
    gauges: gaugesOf(system.rates, [...system.states, system.variable]),
    highest: system.unknowns.map((name) =>
      system.states.findLastIndex((state) => baseName(state) === name),
    ),
    readings: references.map(({ state, point, symbol }) => ({
      t: numberOf(point, `the point of ${symbol}`),
      component: system.states.indexOf(state),
    })),
    conditions: conditions.map((condition) => compile(condition, symbols)),
  };
}

/** The conditions at the finished curve, against what moving each reading a little would do. */
export function checkConditions(problem: BoundaryProblem, curve: Curve, peaks: Float64Array) {
  const readings = Float64Array.from(problem.readings, ({ t, component }) =>
    at(curve(t), component),
  );
  const misses = problem.conditions.map((condition) => {
    const value = condition(readings);
    const effects = problem.readings.map(({ component }, k) => {
      const moved = readings.with(k, at(readings, k) + 1e-6 * (at(peaks, component) || 1));
      return 1e6 * (condition(moved) - value) || 0;
    });
    return value && value / maxNorm(effects);
  });
  return checkWithin("conditions", "largest relative miss", maxNorm(misses), 1e-7);
}

/** Points that crowd towards both ends, where layers usually are. */
function towardsEnds(from: number, to: number): number[] {
  const distances = range(9).map((k) => (to - from) / 4 ** (k + 3));
  return distances.flatMap((distance) => [from + distance, to - distance]);
}

/** The required points, and those of the others that would not make a sliver of an interval. */
function meshThrough(required: readonly number[], others: readonly number[]): number[] {
  const mesh = uniqueBy(required, (t) => t);
  const least = 1e-9 * (Math.max(...mesh) - Math.min(...mesh));
  for (const t of others) {
    if (mesh.every((point) => Math.abs(point - t) > least)) mesh.push(t);
  }
  return mesh.sort((a, b) => a - b);
}

function split(mesh: readonly number[], isRough: (from: number, to: number) => boolean): number[] {
  return mesh.flatMap((t, k) => {
    const next = mesh[k + 1];
    return next !== undefined && isRough(t, next) ? [t, (t + next) / 2] : [t];
  });
}

function peaksOf(curve: Curve, mesh: readonly number[]): Float64Array {
  const peaks = curve(at(mesh, 0)).fill(0);
  for (const t of mesh) raisePeaks(peaks, curve(t));
  return peaks;
}

function adapt(problem: Compiled, first: number[], guess: Curve, tolerance: number) {
  const fits = (mesh: number[]) => mesh.length * problem.conditions.length <= MOST_MESH_STATES;
  const shortest = 1e-7 * (at(first, -1) - at(first, 0));
  let mesh = first;
  let solved = fits(mesh) ? collocate(problem, mesh, guess) : undefined;

  for (let round = 0; solved && round < MOST_REFINEMENTS; round++) {
    const { curve } = solved;
    const peaks = peaksOf(curve, mesh);
    const defectOf = (from: number, to: number): number => {
      const { t, state, slope, stepSize } = probeOf(curve, from, to);
      const rates = state.slice();
      problem.rates(t, state, rates);
      const scaled = (k: number) => stepSize / (at(peaks, k) + 1e-9 * maxNorm(peaks));
      return maxNorm(rates.map((rate, k) => (rate - at(slope, k)) * scaled(k) || 0));
    };

    // Where the states meet a pulse or a switch is known only once there is a curve.
    const hasLandmark = (from: number, to: number): boolean => {
      const path = pathOf((part) => curve(from + part * (to - from)), from, to - from);
      return (
        to - from > shortest && firstLandmark(problem.gauges, path, 1e-7, 1 - 1e-7) !== undefined
      );
    };

    // An unresolved layer spoils the whole curve, so the worst intervals go first.
    const worst = maxNorm(mesh.slice(1).map((to, k) => defectOf(at(mesh, k), to)));
    const finer = split(
      mesh,
      (from, to) => defectOf(from, to) > Math.max(tolerance, worst / 100) || hasLandmark(from, to),
    );
    if (finer.length === mesh.length || !fits(finer)) break;
    mesh = finer;
    solved = collocate(problem, mesh, curve) ?? collocate(problem, mesh, guess);
  }
  return solved && { ...solved, mesh };
}

/** A better guess, by continuation: the highest derivatives are turned up from next to nothing. */
function eased(problem: Compiled, mesh: readonly number[], guess: Curve): Curve {
  let [curve, reached, stride] = [guess, -12, 2];
  while (reached < 0 && stride > 0.1) {
    const strength = Math.min(0, reached + stride);
    const rates: Rates = (t, state, values) => {
      problem.rates(t, state, values);
      for (const k of problem.highest) values[k] = at(values, k) * 2 ** strength;
    };
    const solved = collocate({ ...problem, rates }, mesh, curve);
    if (solved) [curve, reached] = [solved.curve, strength];
    else stride /= 2;
  }
  return curve;
}

function givenGuess(
  { variable, unknowns, states, resolve }: Question,
  guess: readonly Expr[],
): Curve {
  const trees = guess.map((one) => canonical(resolve(one)));
  if (
    trees.length !== unknowns.length ||
    freeVariables(...trees).some((name) => name !== variable)
  ) {
    throw new InputError(
      `guess must be a function of ${variable} for each of ${unknowns.join(", ")}`,
    );
  }

  const functions = states.map((state) => {
    let tree = at(trees, unknowns.indexOf(baseName(state)));
    for (const _ of state.slice(baseName(state).length)) tree = differentiate(tree, variable);
    return compileUnary(tree, variable);
  });
  return (t) => Float64Array.from(functions, (f) => f(t));
}

/** Each unknown as the polynomial through the values that the conditions give it outright. */
function straightGuess({ states, conditions, references }: Question): Curve {
  const given = references.flatMap(({ symbol, state, point }) => {
    const own = conditions.find((condition) => freeVariables(condition).join() === symbol);
    const value = own && isolate([own], [symbol])?.get(symbol);
    return value ? { state, t: numberOf(point, symbol), value: numberOf(value, symbol) } : [];
  });

  const through = (state: string, weigh: typeof valueWeights, t: number): number => {
    const known = given.filter((one) => one.state === state);
    return dot(
      weigh(
        known.map((one) => one.t),
        t,
      ),
      known.map(({ value }) => value),
    );
  };
  return (t) =>
    Float64Array.from(states, (state) => {
      const slope = state.endsWith("'") ? through(state.slice(0, -1), slopeWeights, t) : 0;
      return slope || through(state, valueWeights, t);
    });
}
