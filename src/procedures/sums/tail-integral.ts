// The integral of a term over a long range, after a change of variable that makes the range short.

import { millisecondsLeft } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { exp, mul, pow, scale } from "../../expr/arithmetic.ts";
import { replacePart, rewrite, substitute } from "../../expr/canonical.ts";
import { asPower, same } from "../../expr/inspect.ts";
import { mapArgs } from "../../expr/traverse.ts";
import { dummy, type Expr, num, type SymbolExpr, ZERO } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/index.ts";
import { enclosedIntegral } from "../analysis/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { withMergedExponentials } from "./envelope.ts";

const U = dummy("stretched");

/** From k = start to k = exp(end), in u = ln k. */
export function integralInLogs(
  term: Expr,
  index: SymbolExpr,
  start: bigint,
  end: Expr,
  digits: number,
): Ball {
  const inLogs = substitute(replacePart(term, ln(index), U), index.name, exp(U));
  // With the largest exponential taken out of each sum, the balls on a long cell stay narrow.
  const merged = withMergedExponentials(mul(inLogs, exp(U)), U, BigInt(start.toString(2).length));
  return integral(merged, ln(num(start)), end, digits);
}

/** From k = start to infinity, in u = k^(−1/root). */
export function integralInRoots(
  term: Expr,
  index: SymbolExpr,
  start: bigint,
  root: bigint,
  digits: number,
): Ball {
  const inRoots = (part: Expr): Expr => {
    const [base, exponent] = asPower(part);
    const isPower = same(base, index) && exponent.kind === "number";
    return isPower ? pow(U, scale(-root, exponent)) : mapArgs(part, inRoots);
  };
  const integrand = mul(num(root), pow(U, num(-root - 1n)), rewrite(inRoots(term), inLowestTerms));
  return integral(inLowestTerms(integrand), ZERO, pow(num(start), num(-1n, root)), digits);
}

function integral(integrand: Expr, from: Expr, to: Expr, digits: number): Ball {
  const effort = { digits, milliseconds: millisecondsLeft() / 3, cells: 3 * digits ** 2 };
  const found = enclosedIntegral(integrand, U.name, from, to, effort);
  if (!found) throw new Unsupported("the integral of the tail could not be enclosed");
  return found.claim.ball;
}
