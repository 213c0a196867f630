import type { Expr } from "../../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../enclosure/enclose.ts";
import { isAlgebraicZero } from "./separation.ts";
import { ANY_SIGN, type SignSet, signSetOf, VANISHING } from "./sign-set.ts";

const PRECISIONS = [64, 256, 2048];

/** The signs that a tidy constant may have, given that it is real in every part. */
export function constantSigns(expr: Expr): SignSet {
  for (const bits of PRECISIONS) {
    const { real, ball } = encloseReal(expr, NO_VARIABLES, bits);
    if (real === "nowhere") return ANY_SIGN;
    if (ball.isZero || !ball.hasZero) return signSetOf(ball.lo.sign);
    if (bits === PRECISIONS[0] && isAlgebraicZero(expr)) return VANISHING;
  }
  return ANY_SIGN;
}
