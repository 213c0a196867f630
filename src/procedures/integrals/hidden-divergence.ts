// Divergence where the singular points are endless, or have no closed form. Where a smooth h
// changes sign at c, |h| ≤ L·|x − c|. So g/h^k with k ≥ 1 is not integrable, if g stays clear of 0.

import { ifSupported } from "../../base/errors.ts";
import { add, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { asPower, factorsOf, infiniteSign, integerValue } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball, differentiate, encloseReal } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { isContinuousOn, Point, padded, singularPoints } from "../solutions/index.ts";
import type { Divergent } from "./claims.ts";
import { convergenceOf, FarEnd, tailOf } from "./convergence.ts";
import type { Integral } from "./integral.ts";
import { groundsFor, nodeOf } from "./integral.ts";
import { divergesOnAverage } from "./periodic.ts";
import { rangeOf } from "./pieces.ts";
import type { End } from "./span.ts";

const { proved } = trust("integrals");

/** How much of an infinite range is looked at. */
const WINDOW = num(16);
const BY_COMPARISON = "comparison with powers and logarithms, over whole periods";
const BY_POLE = "a denominator changes sign in the range, and its numerator does not vanish";

/** For an integral without parameters whose range could not be dissected. */
export function hiddenDivergence(integral: Integral): Theorem<Divergent> | undefined {
  const { integrand, variable } = integral;
  const { span } = rangeOf(integral);
  if (!span.isFixed || freeVariables(integrand).some((name) => name !== variable)) return undefined;
  const from = infiniteSign(span.from) ? sub(span.sample, WINDOW) : span.from;
  const to = infiniteSign(span.to) ? add(span.sample, WINDOW) : span.to;

  const diverges = (places: readonly Expr[], method: string) =>
    proved({ kind: "diverges", of: nodeOf(integral), places }, groundsFor(integral, method));

  const inWindow = ifSupported(() => convergenceOf({ ...integral, from, to }));
  if (inWindow?.kind === "diverges") return diverges(inWindow.claim.places, inWindow.method);

  const runsOff = (end: End): boolean => {
    const tail = tailOf(canonical(integrand), variable, end);
    const far = new FarEnd(variable, []);
    return divergesOnAverage(tail, variable) || far.runaway(tail) !== undefined;
  };
  const wild = span.ends.find((end) => ifSupported(() => runsOff(end)));
  if (wild) return diverges([wild.to], BY_COMPARISON);

  const [low, high] = [Point.exact(from).ball(), Point.exact(to).ball()];
  const hasPole = (ifSupported(() => singularPoints(integrand, variable, from, to)) ?? [])
    .map((point) => padded(point.ball(), 40))
    .some((cell) => low.isBelow(cell) && cell.isBelow(high) && isPoleIn(cell, integrand, variable));
  return hasPole ? diverges([], BY_POLE) : undefined;
}

function isPoleIn(cell: Ball, integrand: Expr, variable: string): boolean {
  const over = (expr: Expr, ball = cell) => encloseReal(expr, new Map([[variable, ball]]), 128);
  const factors = factorsOf(canonical(integrand));

  return factors.some((factor, k) => {
    const [base, exponent] = asPower(factor);
    if ((integerValue(exponent) ?? 0n) >= 0n || !isContinuousOn(base, variable, cell)) return false;
    const slope = ifSupported(() => over(differentiate(base, variable)));
    const [left, right] = [cell.lo, cell.hi].map((end) => over(base, Ball.point(end)).ball.sign);
    const rest = over(mulAll(factors.toSpliced(k, 1)));
    return (
      slope?.real === "everywhere" &&
      slope.ball.isFinite &&
      (left ?? 0) * (right ?? 0) < 0 &&
      rest.real === "everywhere" &&
      !rest.ball.hasZero
    );
  });
}
