// The conditions for a local minimum, checked on a point from whatever source.
import { EigenvalueDecomposition, Matrix, pseudoInverse } from "ml-matrix";
import { at } from "../../base/lists.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import { type Check, check, checkWithin } from "../report.ts";
import { lagrangian, type SmoothProblem, type Stationary, violationOf } from "./descent.ts";
import { differenceGradient } from "./smooth.ts";

export function optimalityChecks(
  problem: SmoothProblem,
  { point, multipliers, error }: Stationary,
): Check[] {
  const { cost, slacks } = problem;
  const size = Math.max(maxNorm(point), 1e-3);
  const extents = point.map((value) => Math.abs(value) + 1e-3 * Math.min(size, 1));
  const reachOf = (k: number): number =>
    dot(at(slacks, k).gradient(point).map(Math.abs), extents) || 1;
  const violation = maxNorm(slacks.map((slack, k) => violationOf(slack, point) / reachOf(k)));

  const { hessian } = lagrangian(problem, point, multipliers);
  const force =
    maxNorm(cost.gradient(point)) +
    size * maxNorm(hessian.to1DArray()) +
    (1e-6 * Math.abs(cost.value(point))) / size +
    1e-9;
  const value = (x: readonly number[]): number =>
    slacks.reduce(
      (sum, slack, k) => (multipliers[k] ? sum - at(multipliers, k) * slack.value(x) : sum),
      cost.value(x),
    );
  const pushesOnlyWhereTight = slacks.every((slack, k) => {
    const push = (at(multipliers, k) * reachOf(k)) / (size * force);
    return (
      slack.isEquation ||
      Math.abs(push) < 1e-7 ||
      (push > 0 && slack.value(point) < 1e-7 * reachOf(k))
    );
  });

  const normals = slacks
    .filter((slack, k) => slack.isEquation || multipliers[k])
    .map((slack) => slack.gradient(point));
  const bend = leastCurvature(hessian, normals);
  return [
    checkWithin("constraints", "largest relative violation", violation, 1e-8),
    checkWithin(
      "stationarity",
      "the Lagrangian's relative slope, by differences",
      maxNorm(differenceGradient(value, point)) / force,
      1e-5,
    ),
    check(
      "multipliers",
      pushesOnlyWhereTight,
      "an inequality pushes only inwards, and only where it is tight",
    ),
    checkWithin(
      "curvature",
      "relative downward bend along the tight constraints",
      Math.min(0, (bend * size) / force),
      1e-6,
    ),
    checkWithin("convergence", "relative length of the last step", error / size, 1e-3),
  ];
}

/** The least eigenvalue of the Hessian on the directions at right angles to the normals. */
function leastCurvature(hessian: Matrix, normals: readonly number[][]): number {
  if (!Number.isFinite(maxNorm([...hessian.to1DArray(), ...normals.flat()]))) return Number.NaN;
  const projection = Matrix.eye(hessian.rows);
  if (normals.length > 0)
    projection.sub(pseudoInverse(new Matrix([...normals])).mmul(new Matrix([...normals])));
  const projected = projection.mmul(hessian).mmul(projection);
  return Math.min(
    ...new EigenvalueDecomposition(projected, { assumeSymmetric: true }).realEigenvalues,
  );
}
