// An improper integral whose ends have no narrow bound. All but the far tails is still enclosed, so
// no peak is missed, and a tail is extrapolated only from where it is seen to go on as it begins.

import { checkDeadline } from "../../base/deadline.ts";
import { ln } from "../../expr/apply.ts";
import { add, div, exp, mul, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { num, ONE, sym } from "../../expr/tree.ts";
import { type Wave, waveToExpr } from "../../expr/waves.ts";
import { Ball, encloseReal } from "../../kernel/index.ts";
import { compileUnary, toDouble } from "../../numeric/compile.ts";
import type { Estimate, RealFunction } from "../../numeric/quadrature/estimate.ts";
import { adaptiveGauss, gradedGauss } from "../../numeric/quadrature/gauss.ts";
import { integrateOscillating } from "../../numeric/quadrature/oscillating.ts";
import { integrateRepeating, overPeriod } from "../../numeric/quadrature/repeating.ts";
import { enclosedIntegral } from "../../procedures/analysis/index.ts";
import {
  type Effort,
  encloseTowards,
  FarEnd,
  type Integral,
  rangeOf,
} from "../../procedures/integrals/index.ts";
import { singularPoints } from "../../procedures/solutions/index.ts";
import { inDoubles } from "./estimates.ts";
import { settledFrom, smoothFrom, unsettled } from "./far-out.ts";
import type { Tail } from "./tails.ts";
import { piecesOrWhole, repeats, tailTo } from "./tails.ts";

const BITS = 128;
const FINE = 1e-14;
/** The last sample of a tail lies at 10^150, so it must settle well before. */
const LATEST = 1e100;
/** A repeating tail must settle within so many periods. */
const MOST_PERIODS = 400;
const MOST_BITS = 5000;
const BELOW_DOUBLES = -1100;

/** For an integral without parameters that converges. It is no enclosure. Throws `Unsupported`. */
export function extrapolatedIntegral(integral: Integral, effort: Effort): Ball {
  const tails = new Tails(integral.variable, effort);
  const halves = piecesOrWhole(integral).flatMap(({ span, integrand }) =>
    span.ends.map((end) => {
      const tail = tailTo(end, integrand, span);
      const isStill = !tail || (tail.waves.length === 0 && !tail.period);
      const bound = isStill ? encloseTowards(end, integrand, span, effort) : undefined;
      return (
        (tail && !(bound && bound.accuracy > 30) ? tails.integral(tail) : bound) ?? unsettled()
      );
    }),
  );
  return rangeOf(integral).direction < 0 ? sumOf(halves).neg() : sumOf(halves);
}

class Tails {
  readonly #variable: string;
  readonly #effort: Effort;

  constructor(variable: string, effort: Effort) {
    this.#variable = variable;
    this.#effort = effort;
  }

  integral({ from, waves, rest, period }: Tail): Ball {
    if (period) return this.#repeating(rest, from, period);
    const still = isZero(rest) ? Ball.ZERO : this.#still(rest, from);
    return sumOf([still, ...waves.map((wave) => this.#wave(wave, from))]);
  }

  #enclosed(f: Expr, from: Expr, to: Expr): Ball {
    return enclosedIntegral(f, this.#variable, from, to, this.#effort)?.claim.ball ?? unsettled();
  }

  #still(f: Expr, from: Expr): Ball {
    const x = sym(this.#variable);
    const bend = Math.max(toDouble(from), 0) * 2 + 1;
    const start = 2 * Math.max(bend, settledFrom(f, x.name));
    if (start > LATEST || (contains(f, repeats) && !new FarEnd(x.name, []).isSteady(f)))
      return unsettled();

    const onLogScale = mul(substitute(f, x.name, exp(x)), exp(x));
    const sample = inBalls(f, x.name);
    return sumOf([
      this.#enclosed(f, from, treeOf(bend)),
      this.#enclosed(onLogScale, ln(treeOf(bend)), ln(treeOf(start))),
      ballOf(gradedGauss((u) => start * sample(start * (1 + u)), Infinity, FINE)),
    ]);
  }

  #wave(wave: Wave, from: Expr): Ball {
    const [variable, first] = [this.#variable, toDouble(from)];
    const g = waveToExpr(wave);
    const { mass } = adaptiveGauss(inDoubles(g, variable), [first, 2 * Math.abs(first) + 64], 1);
    const tolerance = FINE * mass;
    const start = Math.ceil(smoothFrom(wave, variable, first, tolerance)) + 1;
    const tail = { f: inBalls(g, variable), phase: compileUnary(wave.phase, variable), start };
    // On this scale, the two halves of a steep cut-off such as x^400/200^400 fit in doubles.
    const end = treeOf(start);
    const scaled = mul(end, substitute(g, variable, mul(end, sym(variable))));
    const { value, error } = integrateOscillating(tail, FINE);
    return sumOf([
      this.#enclosed(scaled, div(from, end), ONE),
      ballOf({ value, error: error + tolerance, mass }),
    ]);
  }

  #repeating(g: Expr, from: Expr, period: Expr): Ball {
    const [variable, length] = [this.#variable, toDouble(period)];
    const skipped = Math.max(1, Math.ceil((settledFrom(g, variable) - toDouble(from)) / length));
    if (skipped > MOST_PERIODS) return unsettled();

    const after = (periods: number): Expr => add(from, scale(periods, period));
    const [start, end] = [after(skipped), after(skipped + 1)];
    const inside = singularPoints(g, variable, start, end).map((point) => point.ball().toNumber());
    const cuts = [...new Set([toDouble(start), ...inside, toDouble(end)])].sort((a, b) => a - b);
    const tail = { f: inDoubles(g, variable), cuts };

    // Samples that step over a peak in one period do so in all, and a peak that narrows shows late.
    for (const n of [0, 16 * (skipped + 16)]) {
      const { value, mass } = overPeriod(tail, n, FINE);
      const sure = this.#enclosed(g, after(skipped + n), after(skipped + n + 1));
      if (!ballOf({ value, error: 1e-10 * mass, mass }).contains(sure)) return unsettled();
    }
    return sumOf([this.#enclosed(g, from, start), ballOf(integrateRepeating(tail, FINE))]);
  }
}

function treeOf(x: number): Expr {
  return num(Rational.fromDouble(x));
}

function sumOf(parts: readonly Ball[]): Ball {
  return parts.reduce((sum, part) => sum.add(part, BITS), Ball.ZERO);
}

function ballOf({ value, error, mass }: Estimate): Ball {
  const doubt = 4 * error + FINE * mass;
  return Number.isFinite(value + doubt) ? Ball.between(value - doubt, value + doubt) : unsettled();
}

/** The precision rises until cancellation and overflow do no harm. */
function inBalls(f: Expr, variable: string): RealFunction {
  return (x) => {
    checkDeadline();
    for (let bits = 72; bits < MOST_BITS && Number.isFinite(x); bits *= 2) {
      const { real, ball } = encloseReal(f, new Map([[variable, Ball.of(x)]]), bits);
      if (real === "nowhere") break;
      if (real !== "everywhere" || !ball.isFinite) continue;
      if (ball.isZero || ball.top < BELOW_DOUBLES) return 0;
      if (ball.accuracy >= 54) return ball.toNumber();
    }
    return Number.NaN;
  };
}
