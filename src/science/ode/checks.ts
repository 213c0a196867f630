// Checks of a numerical solution, each by a route that the solver did not take.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { Ball, encloseReal } from "../../kernel/index.ts";
import { compile, toDouble } from "../../numeric/compile.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { holdsThroughout } from "../../procedures/analysis/index.ts";
import type { ClosedForm } from "../../solvers/ode/find.ts";
import type { System } from "../../solvers/ode/problem.ts";
import { type Check, checkWithin } from "../report.ts";
import type { Probe, Solution } from "./solution.ts";

/** Probes beside a jump or a singularity say nothing, so steps of this share of the length may miss. */
const EXCUSED_LENGTH = 0.1;
const MOST_COMPARED = 20;
const BITS = 192;

/** The size against which an error in a state is judged: none is known better than the largest. */
function scaleOf({ peaks }: Solution, state: number): number {
  return at(peaks, state) + 1e-9 * maxNorm(peaks);
}

export function checkSecondSolve(solution: Solution, tolerance: number): Check {
  const { estimates, blowUp } = solution;
  const gaps = estimates.map(({ state, errors }) => {
    const sizeOf = (k: number) => (blowUp ? maxNorm(state) : scaleOf(solution, k));
    return maxNorm(errors.map((error, k) => error && error / sizeOf(k)));
  });
  const blowUpGap = blowUp ? blowUp.error / (Math.abs(blowUp.t) + 1) : 0;
  const limit = Math.min(0.05, Math.max(1e-3, 1e3 * tolerance));
  return checkWithin("second solve", "largest relative gap", maxNorm([...gaps, blowUpGap]), limit);
}

/**
 * Puts the curve, and its slope by differences, into the equations as they were given. A residual is
 * measured by how far the states and slopes would have to move to explain it.
 */
export function checkResiduals(system: System, solution: Solution, tolerance: number): Check {
  const { variable, states } = system;
  const slots = [variable, ...states, ...states.map((state) => `${state}'`)];
  const residuals = system.residuals.map((residual) => compile(residual, slots));

  const missAt = ({ t, state, slope, stepSize }: Probe): number => {
    const point = Float64Array.of(t, ...state, ...slope);
    const size = (k: number) =>
      Math.abs(at(state, k)) + (solution.blowUp ? 0 : scaleOf(solution, k));
    const sizes = [
      0,
      ...state.map((_, k) => size(k)),
      ...slope.map((value, k) => Math.abs(value) + size(k) / stepSize),
    ];
    const misses = residuals.map((residual) => {
      const value = residual(point);
      const effects = sizes.map(
        (by, k) => 1e6 * (residual(point.with(k, at(point, k) + 1e-6 * by)) - value) || 0,
      );
      return value && value / maxNorm(effects);
    });
    const miss = maxNorm(misses);
    return Number.isFinite(miss) ? miss : Number.MAX_VALUE;
  };

  const misses = solution.probes
    .map((probe) => ({ size: missAt(probe), length: probe.stepSize }))
    .sort((a, b) => b.size - a.size);
  let excused = EXCUSED_LENGTH * misses.reduce((sum, { length }) => sum + length, 0);
  let miss = 0;
  for (const { size, length } of misses) {
    excused -= length;
    if (excused < 0) miss = Math.max(miss, size);
  }
  const what = `relative residual at ${misses.length} places inside steps`;
  return checkWithin("equations", what, miss, Math.max(1e-6, 100 * tolerance));
}

/** The form is evaluated in balls, since its terms may cancel or overflow in doubles. */
export function checkClosedForm({ claim, provided }: ClosedForm, solution: Solution): Check {
  const { forms, question } = claim;
  const { variable, states, references } = question;
  const from = toDouble(at(references, 0).point);
  const stride = Math.ceil(solution.estimates.length / MOST_COMPARED);
  const gaps = solution.estimates.flatMap(({ t, state, errors }, index) => {
    const point = new Map([[variable, Rational.fromDouble(t)]]);
    const span = Ball.of(from).hull(Ball.of(t));
    if (index % stride !== 0 || !provided.every((one) => holdsThroughout(one, variable, span)))
      return [];

    return [...forms].map(([name, form]) => {
      const [exact, k] = [encloseReal(form, point, BITS).ball.toNumber(), states.indexOf(name)];
      const excess = Math.max(0, Math.abs(exact - at(state, k)) - 10 * at(errors, k));
      return excess && excess / (solution.blowUp ? Math.abs(exact) : scaleOf(solution, k));
    });
  });
  const what = `relative gap beyond the error estimate, in ${gaps.length} values`;
  return checkWithin("closed form", what, maxNorm(gaps), 1e-7);
}
