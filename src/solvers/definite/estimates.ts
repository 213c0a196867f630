// Floating-point estimates of an integral without parameters, by two methods that share no node.

import { checkDeadline } from "../../base/deadline.ts";
import { isZero } from "../../expr/inspect.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { encloseReal, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { compileUnary, toDouble } from "../../numeric/compile.ts";
import { doubleExponential } from "../../numeric/quadrature/double-exponential.ts";
import {
  type Estimate,
  type RayRule,
  type RealFunction,
  sumOfEstimates,
} from "../../numeric/quadrature/estimate.ts";
import { gradedGauss } from "../../numeric/quadrature/gauss.ts";
import { integrateOscillating } from "../../numeric/quadrature/oscillating.ts";
import { integrateRepeating } from "../../numeric/quadrature/repeating.ts";
import type { Integral } from "../../procedures/integrals/integral.ts";
import { rangeOf } from "../../procedures/integrals/pieces.ts";
import { plainStretches, type Stretch, thoroughStretches } from "./stretches.ts";

/** Gives f(origin + side·u) as a function of u. */
type Sampler = (f: Expr, variable: string, origin: Expr, side: number) => RealFunction;

interface Method {
  readonly rule: RayRule;
  /** Where an oscillating tail is first cut. */
  readonly lead: number;
  /** How many periods of a repeating tail make its first partial integral. */
  readonly periods: number;
}

const TANH_SINH: Method = { rule: doubleExponential, lead: Math.PI, periods: 16 };
const GAUSS: Method = { rule: gradedGauss, lead: 4.5, periods: 11 };

const ROUGH = 1e-9;
const FINE = 1e-14;
const MOST_BITS = 5000;
const BELOW_DOUBLES = -1100;

/** In doubles, with no search for narrow features or oscillation. */
export function quickEstimate(integral: Integral): Estimate {
  return estimate(integral, plainStretches(integral), TANH_SINH, inDoubles, ROUGH);
}

export function thoroughEstimate(integral: Integral): Estimate {
  return estimate(integral, thoroughStretches(integral), GAUSS, inDoubles, ROUGH);
}

/** Holds what both methods give, with every sample right to the last bit. It is no enclosure. */
export function agreedEstimate(integral: Integral): Estimate {
  const stretches = thoroughStretches(integral);
  const first = estimate(integral, stretches, TANH_SINH, inBalls, FINE);
  const second = estimate(integral, stretches, GAUSS, inBalls, FINE);
  const doubt = Math.max(Math.abs(first.value - second.value), first.error, second.error);
  return { ...first, error: 4 * doubt + FINE * first.mass };
}

function estimate(
  integral: Integral,
  stretches: readonly Stretch[],
  { rule, lead, periods }: Method,
  sampler: Sampler,
  tolerance: number,
): Estimate {
  const { variable } = integral;
  const parts = stretches.map((stretch) => {
    if ("origin" in stretch) {
      const f = sampler(stretch.f, variable, stretch.origin, stretch.side);
      return rule(f, stretch.length, tolerance);
    }
    if ("cuts" in stretch) {
      const f = inDoubles(stretch.f, variable, ZERO, 1);
      return integrateRepeating({ f, cuts: stretch.cuts }, periods, tolerance);
    }
    const [f, phase] = [
      sampler(stretch.f, variable, ZERO, 1),
      compileUnary(stretch.phase, variable),
    ];
    return integrateOscillating({ f, phase, start: stretch.start }, lead, rule, tolerance);
  });
  const total = sumOfEstimates(parts);
  return { ...total, value: rangeOf(integral).direction * total.value };
}

/** An overflow, or a node that rounds onto a singular point, is left out. */
const inDoubles: Sampler = (f, variable, origin, side) => {
  const [compiled, start] = [compileUnary(f, variable), toDouble(origin)];
  return (u) => {
    const value = compiled(start + side * u);
    return Number.isFinite(value) ? value : 0;
  };
};

/** The precision rises until cancellation and overflow do no harm. */
const inBalls: Sampler = (f, variable, origin, side) => (u) => {
  if (!Number.isFinite(u)) return Number.NaN;
  checkDeadline();
  const offset = Ball.of(side * u);
  for (
    let bits = 72 + (isZero(origin) ? 0 : Math.max(0, -offset.top));
    bits < MOST_BITS;
    bits *= 2
  ) {
    const x = encloseReal(origin, NO_VARIABLES, bits).ball.add(offset, bits);
    const { real, ball } = encloseReal(f, new Map([[variable, x]]), bits);
    if (real === "nowhere") break;
    if (real !== "everywhere" || !ball.isFinite) continue;
    if (ball.isZero || ball.top < BELOW_DOUBLES) return 0;
    if (ball.accuracy >= 54) return ball.toNumber();
  }
  return Number.NaN;
};
