// Damped Newton iteration in doubles. It only proposes: the Krawczyk test decides.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { factorLu } from "../../numeric/lu.ts";
import { maxNorm } from "../../numeric/vectors.ts";

const MOST_STEPS = 80;
const SHORTEST_STEP = 2 ** -12;

/** For as many residuals as unknowns: takes a start to where the iteration settles, if it does. */
export function newtonSearch(
  residuals: readonly Expr[],
  unknowns: readonly string[],
): (start: readonly number[]) => number[] | undefined {
  const functions = residuals.map((residual) => compile(residual, unknowns));
  const partials = residuals.flatMap((residual) =>
    unknowns.map((name) => compile(differentiate(residual, name), unknowns)),
  );

  /** The Newton correction at any point, with the Jacobian of this one. */
  const correctionNear = (point: readonly number[]) => {
    const solve = factorLu(
      Float64Array.from(partials, (partial) => partial(point)),
      unknowns.length,
    );
    if (!solve) return undefined;
    return (where: readonly number[]): Float64Array => {
      const correction = Float64Array.from(functions, (f) => f(where));
      solve(correction);
      return correction;
    };
  };

  return (start) => {
    checkDeadline();
    let point = [...start];
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const correctionAt = correctionNear(point);
      const step = correctionAt?.(point);
      if (!correctionAt || !step?.every(Number.isFinite)) return undefined;
      const moved = (length: number): number[] =>
        point.map((value, k) => value - length * at(step, k));
      if (maxNorm(step) <= 1e-11 * Math.max(1e-9, maxNorm(point))) return moved(1);

      // Deuflhard's test, which the scale of the equations does not affect: the next correction is smaller.
      const improves = (length: number): boolean =>
        correctionAt(moved(length)).every((part) => Math.abs(part) < maxNorm(step));
      let length = 1;
      while (length >= SHORTEST_STEP && !improves(length)) length /= 2;
      if (length < SHORTEST_STEP) return undefined;
      point = moved(length);
    }
    return undefined;
  };
}
