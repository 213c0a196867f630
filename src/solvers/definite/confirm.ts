// An exact value is held against a quadrature of the integrand as it was given, at sample values
// of any parameters. The cheapest quadrature goes first, and only the surest may object.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported, withinLimits } from "../../base/errors.ts";
import { substitute } from "../../expr/canonical.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Ball, Theorem } from "../../kernel/index.ts";
import { enclose, NO_VARIABLES, PRECISIONS } from "../../kernel/index.ts";
import type { Estimate } from "../../numeric/quadrature/estimate.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { genericPoints, interiorPoints, searchingPoints } from "../../numeric/samples/points.ts";
import type { Exact, Integral } from "../../procedures/integrals/index.ts";
import { parametersIn, withParameters } from "../../procedures/integrals/index.ts";
import { estimateOf } from "./estimates.ts";
import { numericValue } from "./numeric.ts";

export interface Disagreement {
  readonly numeric: Ball;
  /** The values of the parameters. */
  readonly at: Bindings;
}

export type Confirmation = "agrees" | "unsettled" | Disagreement;

const AGREEMENT = 1e-7;
const POINTS_WANTED = 2;
/** A value that is proved already is not kept waiting as long. */
const MILLISECONDS = { estimate: 1000, surest: 4000, ifProved: 1000 };

export function confirm(integral: Integral, exact: Theorem<Exact>): Confirmation {
  const { value } = exact.claim;
  const patience = exact.level === "proved" ? MILLISECONDS.ifProved : MILLISECONDS.surest;
  const trials = samplesOf(integral, exact.provided).flatMap(
    (at) =>
      withinLimits(() => ({
        at,
        fixed: withParameters(integral, at),
        ball: ballOf(substitute(value, at)),
      })) ?? [],
  );

  let agreeing = 0;
  for (const { at, fixed, ball } of trials) {
    const estimate = attempt(timeSlice(MILLISECONDS.estimate), () =>
      withinLimits(() => estimateOf(fixed)),
    );
    const isMatched = matches(ball, estimate);
    const numeric = isMatched
      ? undefined
      : attempt(timeSlice(patience), () => numericValue(fixed, 10, true));
    if (numeric && !numeric.claim.ball.overlaps(ball)) return { numeric: numeric.claim.ball, at };
    if (!isMatched && !numeric) break;
    agreeing++;
  }
  return agreeing > 0 ? "agrees" : "unsettled";
}

function samplesOf(integral: Integral, given: readonly Expr[]): Bindings[] {
  if (parametersIn(integral).length === 0) return [new Map()];
  const names = [...new Set([...parametersIn(integral), ...freeVariables(...given)])];
  const space = { names, variables: "real", given } as const;

  const points: Bindings[] = [];
  for (const source of [genericPoints, interiorPoints, searchingPoints]) {
    for (const point of source(space, guardsOf(given))) {
      if (points.push(point) === POINTS_WANTED) return points;
    }
    if (points.length > 0) break;
  }
  return points;
}

function ballOf(value: Expr): Ball {
  for (const bits of PRECISIONS) {
    const { re, im } = enclose(value, NO_VARIABLES, bits).ball;
    const isSharp =
      re.isFinite && (re.isPoint || re.accuracy >= 44 || (re.hasZero && re.top < -1100));
    if (isSharp && im.hasZero) return re;
  }
  throw new Unsupported("the closed form has no real value here");
}

function matches(exact: Ball, estimate: Estimate | undefined): boolean {
  if (!estimate || !(estimate.error <= 10 * AGREEMENT * estimate.mass)) return false;
  const isLost = estimate.mass === 0 && !exact.hasZero;
  return !isLost && Math.abs(estimate.value - exact.toNumber()) <= AGREEMENT * estimate.mass;
}
