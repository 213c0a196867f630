// The leading behaviour of a function near a point, and what comparison then says of its integral.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { div, mul, pow } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { type Evidence, proved } from "../mint.ts";
import { type Approach, inTermsOfX, sortAssumptions, valueOfX } from "../series/approach.ts";
import { Parameters } from "../series/parameters.ts";
import { wobbles, X } from "../series/symbols.ts";
import { Tamer } from "../series/tame.ts";
import { unfold } from "../unfold.ts";

interface Finding {
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

/** The function is size·(coefficient + o(1)). */
export interface Behaviour extends Finding {
  /** A constant that is not zero, or undefined if all that is known is that it is bounded. */
  readonly coefficient: Expr | undefined;
  /** A product of powers, logarithms and exponentials: positive, or 0 if the function is. */
  readonly size: Expr;
}

export interface Convergence extends Finding {
  /** True means absolutely. */
  readonly converges: boolean;
  /** The side to which a real function's integral runs off; else 0. */
  readonly direction: Sign;
}

const DEEPEST_LOGARITHM = 6;

function tamed(expr: Expr, approach: Approach): { tamer: Tamer; tame: Expr } {
  const tamer = new Tamer(new Parameters(sortAssumptions(approach).onParameters));
  return { tamer, tame: tamer.tame(canonical(inTermsOfX(unfold(expr), approach))) };
}

export function leadingBehaviour(expr: Expr, approach: Approach): Behaviour {
  const { tamer, tame } = tamed(expr, approach);
  const lead = tamer.germs.leading(tame);
  const size = lead ? substitute(lead.size(), X.name, valueOfX(approach)) : ZERO;
  if (wobbles(size)) throw new Unsupported("its rate of growth oscillates");

  const isSteady =
    lead && !wobbles(lead.coefficient) && ifSupported(() => !tamer.germs.isZeroElseClear(tame));
  return {
    coefficient: isSteady ? lead.coefficient : undefined,
    size,
    conditions: tamer.parameters.conditions,
    evidence: proved("the leading term of an exact expansion"),
  };
}

/**
 * Whether the integral converges at this end. Throws `Unsupported` where comparison cannot tell,
 * as for sin(x)/x at infinity.
 */
export function convergenceOfIntegral(expr: Expr, approach: Approach): Convergence {
  const { tamer, tame } = tamed(expr, approach);
  const isFar = infiniteSign(canonical(approach.to)) !== 0;
  return byComparison(isFar ? tame : mul(tame, pow(X, -2)), tamer);
}

/** Of the integral of a tame tree up to infinity, or of its sum: the sizes are monotone. */
export function byComparison(tame: Expr, tamer: Tamer): Convergence {
  const { germs, parameters } = tamer;
  const lead = germs.leading(tame);
  const converges = !lead || isIntegrable(lead.size(), tamer);

  if (!converges) {
    if (wobbles(lead.coefficient)) germs.sign(tame);
    parameters.requireNonZero(lead.coefficient);
  }
  const direction =
    converges || !germs.isReal(tame) ? 0 : (ifSupported(() => germs.sign(tame)) ?? 0);
  const evidence = proved("limit comparison with powers and logarithms, from an exact expansion");
  return { converges, direction, conditions: parameters.conditions, evidence };
}

/** Bertrand's scale: compare with 1/X, then with 1/(X·ln X), and so on, until a power is left over. */
function isIntegrable(size: Expr, tamer: Tamer): boolean {
  let [rest, level]: [Expr, Expr] = [size, X];
  for (let depth = 0; depth < DEEPEST_LOGARITHM; depth++) {
    rest = mul(rest, level);
    level = ln(level);
    const power = tamer.tame(div(ln(rest), level));
    if ((tamer.germs.leading(power)?.growth() ?? -1) >= 0) return tamer.germs.sign(power) < 0;
  }
  throw new Unsupported("it lies too close to the border between convergence and divergence");
}
