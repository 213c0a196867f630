// Smooth problems in several variables: the best local minimum from several starts.

import { attempt, millisecondsLeft, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, range, zipMap } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { neg } from "../../expr/arithmetic.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { isConstant, mapArgs } from "../../expr/traverse.ts";
import { addNode, type Expr, ONE } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { roundToDigits } from "../../present/numbers.ts";
import type { Optimum } from "../../procedures/optimum/index.ts";
import {
  dualsOf,
  fallAlongARay,
  isAffine,
  isConvex,
  isLeastAt,
  type Problem,
} from "../../procedures/optimum/index.ts";
import { decimalOf } from "../decimal.ts";
import { check, type Report, roundToError } from "../report.ts";
import { descend, type SmoothProblem, type Stationary } from "./descent.ts";
import { isFeasibleNear } from "./feasibility.ts";
import { optimalityChecks } from "./optimality.ts";
import { refined } from "./refinement.ts";
import { optimumReport } from "./reports.ts";
import type { Smooth } from "./smooth.ts";
import { type Doubles, smoothOf } from "./smooth.ts";

const STARTS = 16;
/** How often a lower point beside a minimum is followed. */
const MOST_SLIDES = 4;
const MOST_VARIABLES = 100;
const MOST_PROVED_VARIABLES = 4;
const SEARCH_MILLISECONDS = 4_000;

export async function solveNonlinear(
  problem: Problem,
  start: ReadonlyMap<string, number> | undefined,
): Promise<Theorem<Optimum> | Report> {
  const { names, limits } = problem;
  if (problem.integers.length > 0)
    throw new Unsupported(
      "whole-number variables need a linear problem with rational coefficients",
    );
  if (names.length > MOST_VARIABLES)
    throw new Unsupported(`a nonlinear problem may have ${MOST_VARIABLES} variables`);

  const smooth: SmoothProblem = {
    cost: smoothOf(withoutOffset(problem.cost), names),
    slacks: limits.map(({ slack, kind }) => ({
      ...smoothOf(slack, names),
      isEquation: kind === "equal",
    })),
  };
  const search = new Descents(smooth);
  if (start) search.from(names.map((name) => start.get(name) ?? 1));
  const convex = attempt(millisecondsLeft() / 8, () => isConvexProblem(problem)) ?? false;
  if (!search.best)
    attempt(timeSlice(SEARCH_MILLISECONDS, 1 / 2), () => search.widely(names.length, convex));

  const best = search.best && settled(problem, smooth, search.best);
  const ranAway = search.ranAway || (!!search.best && !best);
  const origins = [
    names.map(() => ONE),
    ...(best ? [] : [names.map((_, k) => shortDecimal(search.best?.point[k] ?? 0))]),
  ];
  for (const origin of ranAway || !best ? origins : []) {
    const fall = fallAlongARay(problem, origin);
    if (fall) return fall;
  }
  if (!best) {
    throw new Unsupported(
      ranAway
        ? "the objective kept improving without settling, so it may be unbounded, or have a bound that it never reaches"
        : "no feasible point that meets the optimality conditions was found; try a start, and a smooth form of any abs, min or max",
    );
  }
  if (!(await isFeasibleNear(problem, smooth, best)))
    throw new Unsupported(
      "the best point meets the constraints within rounding, but no point was shown to meet them exactly",
    );

  const point = roundedPoint(smooth, best);
  const global =
    convex ||
    isLowestAnywhere(problem, point) ||
    (!ranAway && (await isProvedLowest(problem, point)));
  const isOnOpenEdge = smooth.slacks.some(
    (slack, k) =>
      at(limits, k).kind === "above" && (best.multipliers[k] !== 0 || slack.value(point) <= 0),
  );
  const doubt = ranAway
    ? "From other starts the objective improved without settling."
    : "A better one may lie elsewhere.";
  const findings = optimumReport(problem, {
    cost: compile(problem.cost, names)(point),
    point,
    digits: Math.min(
      10,
      Math.max(3, Math.floor(-Math.log10(best.error / Math.max(1, maxNorm(point))))),
    ),
    global,
    duals: limits.length > 0 ? dualsOf(problem, best.multipliers) : undefined,
    checks: [
      ...optimalityChecks(smooth, best),
      ...(isOnOpenEdge
        ? [check("attained", false, "it lies on the edge of a strict inequality")]
        : []),
    ],
    note: global ? undefined : `This is a local optimum. ${doubt}`,
  });
  const method =
    "Newton steps on the optimality conditions, which were then checked by differences";
  return { ...findings, evidence: tested(method) };
}

/** A large constant term would hide the differences between costs. */
function withoutOffset(cost: Expr): Expr {
  const moving = cost.args.filter((part) => !isConstant(part));
  if (cost.kind === "add") return addNode(moving.map(withoutOffset));
  return cost.kind === "mul" && moving.length === 1
    ? mapArgs(cost, (part) => (isConstant(part) ? part : withoutOffset(part)))
    : cost;
}

/** A degenerate point counts only if it stays put in more bits, or if no value can be lower. */
function settled(
  problem: Problem,
  smooth: SmoothProblem,
  found: Stationary,
): Stationary | undefined {
  if (!found.isDegenerate) return found;
  return (
    refined(problem, found) ??
    (isLowestAnywhere(problem, roundedPoint(smooth, found)) ? found : undefined)
  );
}

/** Drops the digits that the error leaves unknown, but none on which the cost or a constraint hangs. */
function roundedPoint({ cost, slacks }: SmoothProblem, { point, error }: Stationary): Doubles {
  return point.reduce((kept, value, k) => {
    const other = kept.with(k, roundToError(value, error));
    const stays = (f: Smooth): boolean =>
      Math.abs(f.value(other) - f.value(kept)) <= 1e-10 * Math.abs(f.value(kept)) + 1e-13;
    return [cost, ...slacks].every(stays) ? other : kept;
  }, point);
}

/** The exact number of a double's first digits. */
const shortDecimal = (value: number): Expr => decimalOf(roundToDigits(value, 8));

class Descents {
  best: Stationary | undefined;
  ranAway = false;
  readonly #problem: SmoothProblem;
  readonly #random = seededRandom(1);

  constructor(problem: SmoothProblem) {
    this.#problem = problem;
  }

  widely(size: number, anyWillDo: boolean): void {
    for (const round of range(STARTS)) {
      const spread = at([3, 1, 10, 100], round % 4);
      const draw = (): number =>
        spread * (round % 3 === 2 ? 2 * this.#random() - 1 : this.#random());
      this.from(range(size).map(() => (round === 0 ? 1 : draw())));
      if (this.best && anyWillDo) return;
    }
  }

  /** A flat inflection passes every local check, so a minimum must also draw its neighbours back. */
  from(start: Doubles, slides = 0): void {
    const found = this.#settle(start);
    if (!found || (this.best && !isLower(found, this.best))) return;

    const offset = found.point.map(
      (value) => 0.01 * (Math.abs(value) + 0.1) * (0.5 + this.#random()),
    );
    for (const direction of [1, -1]) {
      const beside = found.point.map((value, k) => value + direction * at(offset, k));
      const other = descend(this.#problem, beside);
      this.ranAway ||= other === "runs away";
      if (other === "runs away") return;
      if (other && isLower(other, found)) {
        // A degenerate point is still to be refined, which shows whether it settles.
        if (slides < MOST_SLIDES) this.from(other.point, slides + 1);
        else if (found.isDegenerate) this.best = found;
        return;
      }
    }
    this.best = found;
  }

  #settle(start: Doubles): Stationary | undefined {
    const found = descend(this.#problem, start);
    this.ranAway ||= found === "runs away";
    if (!found || found === "runs away") return undefined;
    return optimalityChecks(this.#problem, found).every(({ verdict }) => verdict === "pass")
      ? found
      : undefined;
  }
}

function isLower(a: Stationary, b: Stationary): boolean {
  return a.cost < b.cost - 1e-9 * Math.abs(b.cost) - 1e-20;
}

/** Then every local minimum is global. */
function isConvexProblem({ cost, names, limits, constraints }: Problem): boolean {
  const given = constraints.flatMap(conjunctsOf);
  return (
    limits.every(
      ({ slack, kind }) =>
        isAffine(slack, names) || (kind !== "equal" && isConvex(neg(slack), names, given)),
    ) && isConvex(cost, names, given)
  );
}

/** As a sum of squares is where it is zero. */
function isLowestAnywhere({ cost, names }: Problem, point: Doubles): boolean {
  const exact = new Map(names.map((name, k) => [name, shortDecimal(at(point, k))]));
  return attempt(millisecondsLeft() / 8, () => isLeastAt(cost, exact)) ?? false;
}

async function isProvedLowest(
  { cost, names, constraints }: Problem,
  point: Doubles,
): Promise<boolean> {
  if (names.length > MOST_PROVED_VARIABLES) return false;
  const { isLeastNear } = await import("../../solvers/inequalities/least.ts");
  const values = zipMap(names, point);
  return attempt(millisecondsLeft() / 4, () => isLeastNear(cost, constraints, values)) ?? false;
}
