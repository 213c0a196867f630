// Integrands with a periodic part that never ends, such as |sin x|/x or floor(x)/x³.
import { ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { mulAll } from "../../expr/arithmetic.ts";
import { factorsOf, isCall, isZero } from "../../expr/inspect.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, encloseReal, Facts, NON_NEGATIVE, within } from "../../kernel/index.ts";
import { commonPeriod, periodOf, withRemainders } from "../solutions/index.ts";
import { FarEnd } from "./convergence.ts";

const PROBES = [0.3, 0.7, 1.1, 2.3];

/** The period shared by all that repeats in a tidy tree. */
export function periodWithin(expr: Expr, variable: string): Expr | undefined {
  const repeating = collect(
    withRemainders(expr, variable),
    (part) =>
      isCall(part, "sin", "cos", "tan", "cot", "sec", "csc", "mod") && dependsOn(part, variable),
  );
  const period = commonPeriod(repeating.map((part) => periodOf(part, variable)));
  return repeating.length > 0 ? period : undefined;
}

/**
 * Whether the integral up to +∞ is seen to diverge. Let p be periodic, never negative, and above
 * some δ > 0 on an interval. If g is monotone and its integral diverges, so does that of p·g.
 */
export function divergesOnAverage(tail: Expr, variable: string): boolean {
  const isPeriodic = (factor: Expr): boolean => {
    const period = periodOf(factor, variable);
    return !!period && !isZero(period);
  };
  const [repeating, steady] = partition(factorsOf(withRemainders(tail, variable)), isPeriodic);
  const [p, g] = [mulAll(repeating), mulAll(steady)];
  const far = new FarEnd(variable, []);
  if (!isPeriodic(p) || !far.isSteady(g)) return false;

  const over = (x: number) => encloseReal(p, new Map([[variable, Ball.between(x, x + 1e-9)]]), 64);
  const facts = new Facts({ given: [] });
  return (
    facts.isReal(p) &&
    within(facts.signsOf(p), NON_NEGATIVE) &&
    PROBES.some((x) => over(x).ball.isPositive) &&
    ifSupported(() => far.runaway(g)) !== undefined
  );
}
