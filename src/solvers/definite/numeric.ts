// An integral with no closed form: an enclosure if there is a narrow one, or else one with its far tails
// extrapolated.

import { attempt, timeSlice } from "../../base/deadline.ts";
import type { Ball, Theorem } from "../../kernel/index.ts";
import { byTest } from "../../kernel/index.ts";
import type { Enclosed, Integral } from "../../procedures/integrals/index.ts";
import { encloseImproper, groundsFor, nodeOf } from "../../procedures/integrals/index.ts";
import { estimateOf } from "./estimates.ts";
import { extrapolatedIntegral } from "./extrapolated.ts";

const MASS_MILLISECONDS = 1000;
const ENCLOSURE_MILLISECONDS = 2500;
const ESTIMATE_MILLISECONDS = 6000;
/** An enclosure with this many bits right is preferred to any estimate. */
const NARROW_BITS = 30;
/** An estimate counts if it has this many, or is as near to zero. */
const SETTLED_BITS = 16;
const METHOD =
  "the integral was shown to converge, and enclosed but for its far tails, which were extrapolated";

/** An enclosure shows convergence by itself; an estimate is made only if that is known. */
export function numericValue(
  integral: Integral,
  digits: number,
  converges: boolean,
): Theorem<Enclosed> | undefined {
  const mass = attempt(timeSlice(MASS_MILLISECONDS), () => estimateOf(integral).mass) ?? 1;
  const size = mass > 0 && mass < 1e300 ? mass : 1;
  const effort = { digits: digits + 1, size, milliseconds: timeSlice(ENCLOSURE_MILLISECONDS) };
  const enclosed = attempt(2 * effort.milliseconds, () => encloseImproper(integral, effort));
  if (enclosed && isNarrow(enclosed.claim.ball, size, NARROW_BITS)) return enclosed;

  const milliseconds = timeSlice(ESTIMATE_MILLISECONDS);
  const estimate = () => extrapolatedIntegral(integral, { ...effort, milliseconds });
  const ball = converges || enclosed ? attempt(milliseconds, estimate) : undefined;
  if (ball && isNarrow(ball, Math.min(size, 1), SETTLED_BITS)) {
    const wide = enclosed?.claim.ball;
    const claim = { kind: "enclosed", of: nodeOf(integral), ball } as const;
    if (!wide || (wide.overlaps(ball) && ball.width.top < wide.width.top - 3)) {
      return byTest(claim, groundsFor(integral, METHOD));
    }
  }
  return enclosed && enclosed.claim.ball.accuracy >= 6 ? enclosed : undefined;
}

function isNarrow(ball: Ball, size: number, bits: number): boolean {
  return (
    ball.isPoint || ball.accuracy >= bits || (ball.hasZero && ball.top < Math.log2(size) - bits)
  );
}
