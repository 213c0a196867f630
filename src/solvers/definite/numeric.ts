// An integral with no closed form: an enclosure if there is a narrow one, or else what two methods
// agree on.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { byTest } from "../../kernel/theorem.ts";
import type { Enclosed } from "../../procedures/integrals/claims.ts";
import { encloseImproper } from "../../procedures/integrals/enclosure.ts";
import type { Integral } from "../../procedures/integrals/integral.ts";
import { groundsFor, nodeOf } from "../../procedures/integrals/integral.ts";
import { agreedEstimate, quickEstimate } from "./estimates.ts";

const ENCLOSURE_MILLISECONDS = 2500;
const ESTIMATE_MILLISECONDS = 3000;
/** An enclosure with this many bits right is preferred to any estimate. */
const NARROW_BITS = 30;
/** An estimate counts if its error is below this share of the integral of |f|. */
const SETTLED = 1e-5;
const AGREEMENT =
  "two quadratures with different nodes agree to these digits, and the integral was shown to converge";

/** An enclosure shows convergence by itself; an estimate is made only if that is known. */
export function numericValue(
  integral: Integral,
  digits: number,
  converges: boolean,
): Theorem<Enclosed> | undefined {
  const mass = ifSupported(() => quickEstimate(integral).mass) ?? 1;
  const size = mass > 0 && mass < 1e300 ? mass : 1;
  const effort = { digits: digits + 1, size, milliseconds: ENCLOSURE_MILLISECONDS };
  const enclosed = attempt(2 * ENCLOSURE_MILLISECONDS, () => encloseImproper(integral, effort));
  if (enclosed && isNarrow(enclosed.claim.ball, size, NARROW_BITS)) return enclosed;

  const estimate =
    converges || enclosed
      ? attempt(timeSlice(ESTIMATE_MILLISECONDS), () => agreedEstimate(integral))
      : undefined;
  if (estimate && estimate.error < SETTLED * estimate.mass) {
    const ball = Ball.between(estimate.value - estimate.error, estimate.value + estimate.error);
    const isBetter =
      !enclosed ||
      (enclosed.claim.ball.overlaps(ball) && ball.width.top < enclosed.claim.ball.width.top - 3);
    const claim = { kind: "enclosed", of: nodeOf(integral), ball } as const;
    if (isBetter) return byTest(claim, groundsFor(integral, AGREEMENT));
  }
  return enclosed && enclosed.claim.ball.accuracy >= 6 ? enclosed : undefined;
}

function isNarrow(ball: Ball, size: number, bits: number): boolean {
  return (
    ball.isPoint || ball.accuracy >= bits || (ball.hasZero && ball.top < Math.log2(size) - bits)
  );
}
