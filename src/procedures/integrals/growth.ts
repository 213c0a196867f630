// A bound on the last stretch of an improper integral, from the growth of its integrand.
import { ifSupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { div, exp, scale } from "../../expr/arithmetic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num, TWO } from "../../expr/tree.ts";
import { Ball, encloseReal, NO_VARIABLES } from "../../kernel/index.ts";
import { GrowthBounds, powerOfS } from "../analysis/index.ts";
import { withoutHyperbolics, withRemainders } from "../solutions/index.ts";

const BITS = 64;
const MARGINS = [1, 2, 4, 8, 16].map((den) => Rational.of(1, den));

/** Holds the integral of a tidy tree from 2^depth to ∞, or from 0 to 2^−depth. */
export function encloseEnd(
  f: Expr,
  variable: string,
  isFar: boolean,
  depth: number,
): Ball | undefined {
  const start = 2n ** BigInt(depth);
  const bounds = new GrowthBounds(variable, isFar ? "infinity" : "zero", start);
  return ifSupported(() => {
    const growth = bounds.of(withoutHyperbolics(withRemainders(f, variable), variable));
    // If |g| ≤ M·s^(−1−δ), its integral is at most M·S^−δ/δ. At zero, dx is ds/s².
    for (const margin of MARGINS) {
      const height = bounds.valuesOf(growth, powerOfS(Rational.of(isFar ? -1 : 1).sub(margin)));
      if (!height.isFinite) continue;
      const area = div(exp(scale(margin.mul(Rational.of(-depth)), ln(TWO))), num(margin));
      return height.mul(encloseReal(area, NO_VARIABLES, BITS).ball, BITS).hull(Ball.ZERO);
    }
    return undefined;
  });
}
