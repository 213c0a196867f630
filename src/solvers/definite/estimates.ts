// Floating-point estimates of an integral without parameters. They confirm a closed form, or steer.

import { sub } from "../../expr/arithmetic.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { ZERO } from "../../expr/tree.ts";
import { waveToExpr } from "../../expr/waves.ts";
import { compileUnary, toDouble } from "../../numeric/compile.ts";
import type { Estimate, RealFunction } from "../../numeric/quadrature/estimate.ts";
import { sumOfEstimates } from "../../numeric/quadrature/estimate.ts";
import { adaptiveGauss, gradedGauss } from "../../numeric/quadrature/gauss.ts";
import { integrateOscillating } from "../../numeric/quadrature/oscillating.ts";
import type { End, Integral, Span } from "../../procedures/integrals/index.ts";
import { rangeOf } from "../../procedures/integrals/index.ts";
import { piecesOrWhole, tailTo } from "./tails.ts";

const ROUGH = 1e-9;

/** Adaptive, from both ends of each piece, and with each wave summed by its halves. */
export function estimateOf(integral: Integral): Estimate {
  const { variable } = integral;
  const towards = (end: End, f: Expr, span: Span): Estimate[] => {
    const tail = tailTo(end, f, span);
    if (!tail || (tail.waves.length === 0 && !infiniteSign(end.to))) {
      const length = end.side * toDouble(sub(span.sample, end.to));
      return [gradedGauss(inDoubles(f, variable, end.to, end.side), length, ROUGH)];
    }
    const from = toDouble(tail.from);
    const start = Math.max(from, 0) + 8;
    const waves = tail.waves.flatMap((wave) => {
      const [g, phase] = [
        inDoubles(waveToExpr(wave), variable),
        compileUnary(wave.phase, variable),
      ];
      return [
        adaptiveGauss(g, [from, start], ROUGH),
        integrateOscillating({ f: g, phase, start }, ROUGH),
      ];
    });
    return [gradedGauss(inDoubles(tail.rest, variable, tail.from), Infinity, ROUGH), ...waves];
  };
  const total = sumOfEstimates(
    piecesOrWhole(integral).flatMap(({ span, integrand }) =>
      span.ends.flatMap((end) => towards(end, integrand, span)),
    ),
  );
  return { ...total, value: rangeOf(integral).direction * total.value };
}

/** f(origin + side·u). An overflow, or a node that rounds onto a singular point, is left out. */
export function inDoubles(f: Expr, variable: string, origin: Expr = ZERO, side = 1): RealFunction {
  const [compiled, start] = [compileUnary(f, variable), toDouble(origin)];
  return (u) => {
    const value = compiled(start + side * u);
    return Number.isFinite(value) ? value : 0;
  };
}
