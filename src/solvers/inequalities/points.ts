// Exact points worth trying, the simplest first. Doubles choose them, and constraints that a point
// must meet exactly are solved exactly.
import { attempt, checkDeadline, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at, minBy, range, uniqueBy } from "../../base/lists.ts";
import { mul } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import { type Bindings, replaceVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, num, relationNode } from "../../expr/tree.ts";
import { toDouble } from "../../numeric/compile.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { realSolutions } from "../../procedures/solutions/index.ts";
import { type Constraint, type Doubles, type Landscape, ROUNDING } from "./landscape.ts";

export interface Candidate {
  readonly doubles: Doubles;
  readonly margin: number;
  /** An equation must be solved to find it exactly. */
  readonly isCostly?: true;
  /** Worked out only on demand. */
  exact(): Bindings | undefined;
}

const SIMPLE = [
  1,
  0,
  2,
  -1,
  3,
  1 / 2,
  -2,
  4,
  1 / 3,
  -1 / 2,
  5,
  3 / 2,
  10,
  -3,
  1 / 4,
  1 / 10,
  100,
  -10,
];
export const FEW_POINTS = 90;
const MOST_SIMPLE_POINTS = 1500;
/** A ray costs as much as this many points. */
const RAY = 6;
const TOLERANCES = [0.3, 0.1, 0.03, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-8, 1e-10, 1e-12, 1e-15];
const SCALES = range(41).map((k) => 2 ** ((k - 20) / 2) * 1.01);
const UNKNOWN = dummy("scale");

/** Small integers and fractions, and their multiples that lie on a constraint. */
export function* simpleCandidates(
  land: Landscape,
  most = MOST_SIMPLE_POINTS,
): Generator<Candidate> {
  const choices = land.bounds.map(([low, high], k) =>
    uniqueBy([...SIMPLE, low, high, low + 1, high - 1, (low + high) / 2], (x) => x).filter(
      (x) => Number.isFinite(x) && low <= x && x <= high && (!land.isWhole[k] || x % 1 === 0),
    ),
  );
  for (const point of grid(choices, most))
    yield* candidate(land, point, () => exactly(land, point, 1e-13));

  const surfaces = land.constraints.filter(({ statement }) => !isBound(statement));
  if (surfaces.length === 0) return;
  const directions = land.names.map(() => SIMPLE.slice(0, 8));
  for (const ray of grid(directions, most / RAY)) {
    checkDeadline();
    for (const surface of surfaces) yield* onSurface(land, ray, surface, undefined, SCALES);
  }
}

/** Powers of ten, in all the variables or in one. */
export function* farCandidates(land: Landscape): Generator<Candidate> {
  const [start] = simpleCandidates(land);
  for (const power of start ? range(40).flatMap((k) => [k + 1, -k - 1]) : []) {
    for (const moved of [-1, ...range(land.names.length)]) {
      for (const sign of ["", "-"]) {
        const point = (start?.doubles ?? []).map((x, k) =>
          moved < 0 || k === moved ? Number(`${sign}1e${power}`) : x,
        );
        yield* candidate(land, point, () => exactly(land, point, 1e-15));
      }
    }
  }
}

/** Ever closer fractions around a point, moved back onto the constraints that it lies on. */
export function* candidatesNear(land: Landscape, point: Doubles): Generator<Candidate> {
  const largest = Math.max(...point.map(Math.abs));
  const surfaces = land.constraints.filter(
    ({ statement, slack }) => !isBound(statement) && Math.abs(slack(point)) < 1e-6,
  );
  for (const tolerance of TOLERANCES) {
    for (const floor of [tolerance * largest, 0]) {
      const round = (x: number) => (Math.abs(x) < floor ? 0 : rounded(x, tolerance));
      const near = point.map(round);
      yield* candidate(land, near, () => exactly(land, near, 1e-15));
      const ray = point.map((x) => rounded(Math.abs(x) < floor ? 0 : x / largest, tolerance));
      for (const surface of surfaces) {
        yield* onSurface(land, ray, surface, undefined, [0.6 * largest, 1.6 * largest]);
        for (const k of range(point.length))
          yield* onSurface(land, near, surface, k, [0.6, 0.99, 1.01, 1.6]);
      }
    }
  }
}

/** A number too large or too small for the tolerance keeps only its leading digits. */
function rounded(x: number, tolerance: number): number {
  const digits = Math.ceil(-Math.log10(tolerance));
  if (Math.abs(x) > 1 / tolerance) return roundToDigits(x, digits);
  if (x !== 0 && Math.abs(x) < tolerance) return 1 / roundToDigits(1 / x, digits);
  return fractionNear(x, tolerance).toNumber();
}

function* candidate(land: Landscape, doubles: Doubles, exact: Candidate["exact"]) {
  const margin = land.allows(doubles) ? land.margin(doubles) : Number.NaN;
  if (!Number.isNaN(margin)) yield { doubles, margin, exact };
}

function exactly(land: Landscape, point: Doubles, tolerance: number): Map<string, Expr> {
  const constants = land.constraints.flatMap(({ statement }) =>
    isBound(statement) ? statement.args.filter((side) => side.kind !== "symbol") : [],
  );
  const exact = (x: number): Expr =>
    constants.find((bound) => toDouble(bound) === x) ??
    num(
      (`${x}`.length < 9 || /^-?10*$/.test(`${x}`) ? Rational.fromDecimal(`${x}`) : undefined) ??
        fractionNear(x, tolerance),
    );
  return new Map(land.names.map((name, k) => [name, exact(at(point, k))]));
}

/** The point with one coordinate, or all of them, scaled until it lies on the surface. */
function* onSurface(
  land: Landscape,
  point: Doubles,
  { statement, slack }: Constraint,
  only: number | undefined,
  scales: Doubles,
): Generator<Candidate> {
  const moves = (k: number): boolean => only === undefined || k === only;
  const scaled = (t: number) => point.map((x, k) => (moves(k) ? x * t : x));
  const values = scales.map((t) => slack(scaled(t)));
  for (let k = 1; k < scales.length; k++) {
    if (!(at(values, k - 1) * at(values, k) < 0)) continue;
    const root = brentRoot((t) => slack(scaled(t)), at(scales, k - 1), at(scales, k));
    if (root === undefined) continue;
    const found = candidate(land, scaled(root), () => {
      const line = [...exactly(land, point, 1e-15)].map(
        ([name, value], j) => [name, moves(j) ? mul(value, UNKNOWN) : value] as const,
      );
      const equation = relationNode(statement.args[0], "=", statement.args[1]);
      const scale = solutionNear(replaceVariables(equation, new Map(line)), root);
      return scale && new Map(line.map(([name, x]) => [name, substitute(x, UNKNOWN.name, scale)]));
    });
    for (const one of found) yield { ...one, isCostly: true };
  }
}

function solutionNear(equation: Expr, near: number): Expr | undefined {
  const solve = () =>
    realSolutions(equation, UNKNOWN.name).claim.parts.flatMap(({ from }) => from?.at.value ?? []);
  const roots = attempt(timeSlice(1000, 1 / 4), () => withinLimits(solve)) ?? [];
  return minBy(roots, (root) => Math.abs(toDouble(root) - near));
}

function isBound({ args }: Expr): boolean {
  const hasName = (side: Expr): boolean => side.key.includes("$");
  return args.some((side) => side.kind === "symbol") && !args.every(hasName);
}

/** Every choice of one value for each variable, with the early values first; the diagonal leads. */
function grid(choices: readonly Doubles[], most: number): Doubles[] {
  const longest = Math.max(0, ...choices.map(({ length }) => length));
  const points: Doubles[] = choices.length === 0 ? [[]] : [];
  const extend = (start: Doubles, level: number, isNew: boolean): void => {
    const own = choices[start.length];
    if (points.length >= most) return;
    if (!own) return void (isNew && points.push(start));
    for (let k = Math.min(level, own.length - 1); k >= 0; k--)
      extend([...start, at(own, k)], level, isNew || k === level);
  };
  for (let level = 0; level < longest; level++) extend([], level, false);
  return points;
}

/** The claim fails there, or is too near to failing for doubles to tell. */
export function isDoubtful({ margin }: Candidate): boolean {
  return margin < ROUNDING;
}
