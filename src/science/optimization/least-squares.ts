// Nonlinear least squares. The library's Levenberg–Marquardt damps every parameter alike, so it is
// run on parameters scaled by their effect; Gauss–Newton steps then finish what it leaves.
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { checkDeadline } from "../../base/deadline.ts";
import { at, range, sum } from "../../base/lists.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import type { Doubles } from "./smooth.ts";

export interface Residuals {
  /** Model minus datum, weighted, for each datum. */
  at(parameters: Doubles): number[];
  /** A row for each datum. */
  jacobian(parameters: Doubles): number[][];
}

const ROUNDS = 6;
const MOST_POLISHES = 40;

export function sumOfSquares(residuals: Residuals, parameters: Doubles): number {
  const values = residuals.at(parameters);
  return dot(values, values);
}

/** How far apart two fitted curves are at the data. */
export function squaresBetween(residuals: Residuals, one: Doubles, other: Doubles): number {
  const values = residuals.at(one);
  return sum(residuals.at(other).map((value, k) => (value - at(values, k)) ** 2));
}

/** The Jacobian's decomposition after each column is given length 1. Undefined if it is not finite. */
export function scaledJacobian(residuals: Residuals, parameters: Doubles) {
  const jacobian = new Matrix(residuals.jacobian(parameters));
  const lengths = range(jacobian.columns).map((k) => jacobian.getColumnVector(k).norm() || 1);
  if (!Number.isFinite(maxNorm(jacobian.to1DArray()) + maxNorm(lengths))) return undefined;
  return { lengths, factors: new SingularValueDecomposition(jacobian.divRowVector(lengths)) };
}

/** The start itself if no step from it helps. */
export function leastSquares(residuals: Residuals, start: Doubles): Doubles {
  let best = start;
  const offer = (candidate: Doubles | undefined, slack: number): boolean => {
    checkDeadline();
    const helps =
      !!candidate && sumOfSquares(residuals, candidate) < slack * sumOfSquares(residuals, best);
    if (helps) best = candidate;
    return helps;
  };
  range(ROUNDS).every(() => offer(damped(residuals, best), 1 - 1e-9));
  range(MOST_POLISHES).every(() =>
    gaussNewton(residuals, best).some((next) => offer(next, 1 + 1e-13)),
  );
  return best;
}

export function damped(
  residuals: Residuals,
  start: Doubles,
  maxIterations = 40,
): Doubles | undefined {
  const lengths = scaledJacobian(residuals, start)?.lengths;
  const size = Math.sqrt(sumOfSquares(residuals, start));
  if (!lengths || !(size > 0 && Number.isFinite(size))) return undefined;

  const unscaled = (steps: Doubles) =>
    start.map((value, k) => value + (size * at(steps, k)) / at(lengths, k));
  const indices = range(residuals.at(start).length);
  const model = (steps: Doubles) => {
    const values = residuals.at(unscaled(steps));
    return (index: number) => (Number.isFinite(values[index]) ? at(values, index) / size : 1e6);
  };
  const jacobianFunction = (steps: Doubles) => {
    const rows = residuals.jacobian(unscaled(steps));
    return (index: number) =>
      at(rows, index).map((entry, k) => (Number.isFinite(entry) ? entry / at(lengths, k) : 0));
  };
  const options = {
    initialValues: start.map(() => 0),
    jacobianFunction,
    damping: 0.1,
    maxIterations,
    errorTolerance: 1e-28,
  };
  try {
    const data = { x: indices, y: indices.map(() => 0) };
    return unscaled(levenbergMarquardt(data, model, options).parameterValues);
  } catch (error) {
    // Far from its start the scaling no longer holds, and the library's equations break down.
    if (error instanceof Error && /singular|symmetric|definite/.test(error.message))
      return undefined;
    throw error;
  }
}

/** The step, and the same with each parameter in turn moved by a factor: the valley of a·exp(b·x) curves so. */
function gaussNewton(residuals: Residuals, parameters: Doubles): Doubles[] {
  const scaled = scaledJacobian(residuals, parameters);
  if (!scaled) return [];
  const step = scaled.factors.solve(Matrix.columnVector(residuals.at(parameters))).to1DArray();
  const change = (k: number) => -at(step, k) / at(scaled.lengths, k);

  const added = parameters.map((value, k) => value + change(k));
  const multiplied = parameters.map((value, k) =>
    added.with(k, value * Math.exp(change(k) / value)),
  );
  return added.every((value, k) => value === parameters[k]) ? [] : [added, ...multiplied];
}
