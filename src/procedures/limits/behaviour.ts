// What the leading behaviour of a function near a point says of its integral, by comparison.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { div, mul, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { unfold } from "../derivatives/index.ts";
import {
  type Approach,
  inTermsOfX,
  oscillates,
  Parameters,
  sortAssumptions,
  Tamer,
  X,
} from "../series/index.ts";

export interface Convergence {
  /** True means absolutely. */
  readonly converges: boolean;
  /** The side to which a real function's integral runs off; else 0. */
  readonly direction: Sign;
  readonly conditions: readonly Expr[];
}

const DEEPEST_LOGARITHM = 6;

/**
 * Whether the integral converges at this end. Throws `Unsupported` where comparison cannot tell,
 * as for sin(x)/x at infinity.
 */
export function convergenceOfIntegral(expr: Expr, approach: Approach): Convergence {
  const tamer = new Tamer(new Parameters(sortAssumptions(approach).onParameters));
  const tame = tamer.tame(canonical(inTermsOfX(unfold(expr), approach)));
  const isFar = infiniteSign(canonical(approach.to)) !== 0;
  return byComparison(isFar ? tame : mul(tame, pow(X, -2)), tamer);
}

/** Of the integral of a tame tree up to infinity, or of its sum: the sizes are monotone. */
export function byComparison(tame: Expr, tamer: Tamer): Convergence {
  const { germs, parameters } = tamer;
  const lead = germs.leading(tame);
  const converges = !lead || isIntegrable(lead.size(), tamer);

  if (!converges) {
    if (oscillates(lead.coefficient)) germs.sign(tame);
    parameters.requireNonZero(lead.coefficient);
  }
  const direction =
    converges || !germs.isReal(tame) ? 0 : (ifSupported(() => germs.sign(tame)) ?? 0);
  return { converges, direction, conditions: parameters.conditions };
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
