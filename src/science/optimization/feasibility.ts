// A point that meets the constraints within rounding shows nothing: x ≥ 1 and x ≤ 1 − 10⁻¹⁰ has one.

import { LuDecomposition, Matrix, pseudoInverse } from "ml-matrix";
import { ifSupported } from "../../base/errors.ts";
import { at, partition, range, zipMap } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, sym, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  decide,
  decideConstant,
  RealAlgebraic,
  realConditions,
  simplestBetween,
} from "../../kernel/index.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { certifySolution } from "../../procedures/analysis/index.ts";
import type { Limit, Problem } from "../../procedures/optimum/index.ts";
import { linearOptimum, linearPart } from "../../procedures/optimum/index.ts";
import type { SmoothProblem, Stationary } from "./descent.ts";
import { certified } from "./linear.ts";
import type { Doubles } from "./smooth.ts";

const RELATIONS = { equal: "=", "at least": ">=", above: ">" } as const;
/** How far inside its tight inequalities a point is moved, relative to its size. */
const DEPTHS = [1e-9, 1e-13];

/** True only if some point is proved to meet every constraint. */
export async function isFeasibleNear(
  problem: Problem,
  smooth: SmoothProblem,
  { point, error }: Stationary,
): Promise<boolean> {
  const { cost, constraints, limits, names } = problem;
  const needs = [cost, ...constraints].flatMap(realConditions);
  const simplest = new Map(names.map((name, k) => [name, simplestNear(at(point, k), error)]));
  const holds = (statement: Expr) =>
    ifSupported(() => decideConstant(replaceVariables(statement, simplest)));
  if ([...limits.map(statementOf), ...needs].every(holds)) return true;
  if (
    DEPTHS.some((depth) => holdsBeside(problem, smooth, movedInside(smooth, point, depth), needs))
  )
    return true;

  // Linear equations may be redundant, which defeats Krawczyk's test but not exact pivoting.
  const part = linearPart(problem);
  if (part.limits.length < limits.length || constraints.flatMap(realConditions).length > 0)
    return false;
  return (await linearOptimum(part, certified))?.claim.outcome === "attained";
}

function statementOf({ slack, kind }: Limit): Expr {
  return relate(slack, RELATIONS[kind], ZERO);
}

function simplestNear(value: number, error: number): Expr {
  const [low, high] = [value - error, value + error].map((end) =>
    RealAlgebraic.of(Rational.fromDouble(end)),
  );
  return num(simplestBetween(low, high));
}

/** One Newton step that keeps the equations, and leaves a little room in each tight inequality. */
function movedInside({ slacks }: SmoothProblem, point: Doubles, depth: number): Doubles {
  const room = depth * Math.max(maxNorm(point), 1e-3);
  const rows = slacks.flatMap((slack) => {
    const normal = slack.gradient(point);
    const shortfall = (slack.isEquation ? 0 : room * maxNorm(normal)) - slack.value(point);
    const isTight = slack.isEquation || shortfall > -100 * room * maxNorm(normal);
    return isTight && Number.isFinite(shortfall) ? { normal, shortfall } : [];
  });
  if (rows.length === 0) return point;
  const normals = new Matrix(rows.map(({ normal }) => normal));
  const step = pseudoInverse(normals).mmul(
    Matrix.columnVector(rows.map(({ shortfall }) => shortfall)),
  );
  return point.map((value, k) => value + step.get(k, 0));
}

/** Fixes all but one variable for each equation, encloses a solution, and tries the rest on its box. */
function holdsBeside(
  { names, limits }: Problem,
  { slacks }: SmoothProblem,
  point: Doubles,
  needs: readonly Expr[],
): boolean {
  const [equations, inequalities] = partition(limits, ({ kind }) => kind === "equal");
  const normals = slacks
    .filter(({ isEquation }) => isEquation)
    .map((slack) => slack.gradient(point));
  if (equations.length > names.length || !point.every(Number.isFinite)) return false;
  const order =
    normals.length > 0
      ? new LuDecomposition(new Matrix(normals).transpose()).pivotPermutationVector
      : range(names.length);
  const pinned = order
    .slice(equations.length)
    .map((k) => sub(sym(at(names, k)), num(Rational.fromDouble(at(point, k)))));

  const balls =
    equations.length > 0
      ? certifySolution([...equations.map(({ slack }) => slack), ...pinned], names, point, 96)
      : point.map((value) => Ball.of(value));
  const box = balls && zipMap(names, balls);
  return (
    !!box &&
    [...inequalities.map(statementOf), ...needs].every((statement) =>
      decide(statement, box, 128, "real"),
    )
  );
}
