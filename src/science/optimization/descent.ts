// A local minimum under constraints. An augmented Lagrangian, minimised by damped Newton steps, finds
// the neighbourhood and the tight constraints from any start. SQP steps on those then converge
// quadratically, and the last one's length measures the error.
import { CholeskyDecomposition, Matrix, SingularValueDecomposition } from "ml-matrix";
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import type { Doubles, Smooth } from "./smooth.ts";

export interface SmoothProblem {
  readonly cost: Smooth;
  /** Each must be ≥ 0, or = 0 if it is an equation. */
  readonly slacks: readonly (Smooth & { readonly isEquation: boolean })[];
}

export interface Stationary {
  readonly point: Doubles;
  readonly multipliers: Doubles;
  readonly cost: number;
  /** How far a coordinate may be off. */
  readonly error: number;
  /** Newton's equations were too nearly singular for doubles, so `error` may be far too small. */
  readonly isDegenerate?: boolean;
}

const FAR = 1e12;
const [MOST_ROUNDS, MOST_STEPS, MOST_POLISHES] = [25, 150, 60];

/** `runs away` if the cost kept falling towards a far point; undefined if nothing feasible was reached. */
export function descend(
  problem: SmoothProblem,
  start: Doubles,
): Stationary | "runs away" | undefined {
  const { cost, slacks } = problem;
  const scales = slacks.map((slack) => 1 / (maxNorm(slack.gradient(start)) || 1));
  let penalty = 10 * Math.max(maxNorm(cost.gradient(start)), 1e-6);
  let [point, multipliers, violation]: [Doubles, Doubles, number] = [
    start,
    slacks.map(() => 0),
    Number.POSITIVE_INFINITY,
  ];

  for (const _ of range(MOST_ROUNDS)) {
    const weights = scales.map((size) => penalty * size ** 2);
    const next = minimise(augmented(problem, multipliers, weights), point);
    if (!next) return undefined;
    const shortfall = maxNorm(slacks.map((slack, k) => at(scales, k) * violationOf(slack, next)));
    if (maxNorm(next) > FAR || cost.value(next) < -(FAR ** 3)) {
      if (shortfall === 0) return "runs away";
      penalty *= 100;
      continue;
    }

    const updated = pulls(problem, next, multipliers, weights);
    const moved = maxNorm(
      updated.map((value, k) => (value - at(multipliers, k)) / (at(weights, k) / at(scales, k))),
    );
    [point, multipliers] = [next, updated];
    if (moved <= 1e-8 * (1 + maxNorm(point))) return polish(problem, point, multipliers);
    if (shortfall > violation / 4) penalty *= 10;
    violation = shortfall;
  }
  return undefined;
}

export function violationOf(slack: SmoothProblem["slacks"][number], x: Doubles): number {
  return slack.isEquation ? Math.abs(slack.value(x)) : Math.max(0, -slack.value(x));
}

/** The multipliers that the penalties amount to at a point. */
function pulls(
  { slacks }: SmoothProblem,
  x: Doubles,
  multipliers: Doubles,
  weights: Doubles,
): number[] {
  return slacks.map((slack, k) => {
    const pull = at(multipliers, k) - at(weights, k) * slack.value(x);
    return slack.isEquation ? pull : Math.max(pull, 0);
  });
}

/** cost − Σ multiplier·slack. */
export function lagrangian({ cost, slacks }: SmoothProblem, x: Doubles, multipliers: Doubles) {
  const gradient = Matrix.columnVector(cost.gradient(x));
  const hessian = new Matrix(cost.hessian(x));
  for (const [k, slack] of slacks.entries()) {
    if (multipliers[k] === 0) continue;
    gradient.sub(Matrix.columnVector(slack.gradient(x)).mul(at(multipliers, k)));
    hessian.sub(new Matrix(slack.hessian(x)).mul(at(multipliers, k)));
  }
  return { gradient, hessian: hessian.add(hessian.transpose()).div(2) };
}

interface Merit {
  value(x: Doubles): number;
  derivatives(x: Doubles): { gradient: Matrix; hessian: Matrix };
}

function augmented(problem: SmoothProblem, multipliers: Doubles, weights: Doubles): Merit {
  return {
    value: (x) =>
      pulls(problem, x, multipliers, weights).reduce(
        (sum, pull, k) => sum + (pull ** 2 - at(multipliers, k) ** 2) / (2 * at(weights, k)),
        problem.cost.value(x),
      ),
    derivatives(x) {
      const active = pulls(problem, x, multipliers, weights);
      const derivatives = lagrangian(problem, x, active);
      for (const [k, slack] of problem.slacks.entries()) {
        if (active[k] === 0 && !slack.isEquation) continue;
        const normal = Matrix.columnVector(slack.gradient(x));
        derivatives.hessian.add(normal.mmul(normal.transpose()).mul(at(weights, k)));
      }
      return derivatives;
    },
  };
}

function minimise(merit: Merit, start: Doubles): Doubles | undefined {
  let [x, value] = [start, merit.value(start)];
  if (!Number.isFinite(value)) return undefined;

  for (const _ of range(MOST_STEPS)) {
    checkDeadline();
    const { gradient, hessian } = merit.derivatives(x);
    const direction = downhill(gradient, hessian, 10 * (1 + maxNorm(x)));
    if (!direction) return undefined;

    const slope = dot(gradient.to1DArray(), direction);
    const along = (length: number) => x.map((entry, k) => entry + length * at(direction, k));
    let length = 1;
    while (length > 1e-14 && !(merit.value(along(length)) <= value + 1e-4 * length * slope))
      length /= 2;
    const next = along(length);
    if (!(merit.value(next) < value)) break;
    [x, value] = [next, merit.value(next)];
    if (maxNorm(x) > FAR) break;
  }
  return x;
}

/** Newton's direction, with the Hessian shifted until it is positive and the step is within reach. */
function downhill(gradient: Matrix, hessian: Matrix, reach: number): number[] | undefined {
  const size = maxNorm(hessian.to1DArray()) + maxNorm(gradient.to1DArray()) / reach;
  if (!Number.isFinite(size)) return undefined;
  if (size === 0) return gradient.to1DArray();

  for (let shift = 0; shift < 1e6 * size; shift = 4 * shift + 1e-13 * size) {
    const factors = new CholeskyDecomposition(Matrix.eye(hessian.rows).mul(shift).add(hessian));
    const step = factors.isPositiveDefinite()
      ? factors.solve(gradient).mul(-1).to1DArray()
      : undefined;
    if (step && maxNorm(step) <= reach) return step;
  }
  return undefined;
}

function polish(problem: SmoothProblem, start: Doubles, estimates: Doubles): Stationary {
  const tight = range(estimates.length).filter(
    (k) => estimates[k] !== 0 || at(problem.slacks, k).isEquation,
  );
  let [point, multipliers, error] = [start, estimates, Number.POSITIVE_INFINITY];

  let condition = 0;

  for (const _ of range(MOST_POLISHES)) {
    const newton = quadraticStep(problem, point, multipliers, tight);
    if (!newton) break;
    const { step } = newton;
    condition = newton.condition;
    const length = maxNorm(step.slice(0, point.length));
    if (!(length < error)) break;
    point = point.map((entry, k) => entry + at(step, k));
    multipliers = multipliers.map((entry, k) =>
      tight.includes(k) ? entry + at(step, point.length + tight.indexOf(k)) : 0,
    );
    error = length;
  }
  return {
    point,
    multipliers,
    cost: problem.cost.value(point),
    error: 10 * error + 1e-12 * maxNorm(point) + 1e-20,
    isDegenerate: !(condition < 1e8),
  };
}

/** Newton's step on the optimality conditions; the shortest one where they are degenerate. */
function quadraticStep(
  problem: SmoothProblem,
  x: Doubles,
  multipliers: Doubles,
  tight: readonly number[],
) {
  const { gradient, hessian } = lagrangian(problem, x, multipliers);
  const system = Matrix.zeros(x.length + tight.length, x.length + tight.length).setSubMatrix(
    hessian,
    0,
    0,
  );
  for (const [row, k] of tight.entries()) {
    const normal = Matrix.rowVector(at(problem.slacks, k).gradient(x)).mul(-1);
    system
      .setSubMatrix(normal, x.length + row, 0)
      .setSubMatrix(normal.transpose(), 0, x.length + row);
  }
  const residual = [
    ...gradient.mul(-1).to1DArray(),
    ...tight.map((k) => at(problem.slacks, k).value(x)),
  ];
  if (!Number.isFinite(maxNorm(system.to1DArray()) + maxNorm(residual))) return undefined;
  const factors = new SingularValueDecomposition(system);
  return {
    step: factors.solve(Matrix.columnVector(residual)).to1DArray(),
    condition: factors.condition,
  };
}
