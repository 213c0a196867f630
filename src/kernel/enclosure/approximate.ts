// Decimal digits of a constant, with the precision raised until every one of them is right.
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Ball } from "../ball/ball.ts";
import type { ComplexBall } from "../ball/complex.ts";
import { ballToDecimal, boundToDecimal, rationalToDecimal } from "../ball/decimal.ts";
import type { HasDigits, Valueless } from "../claims.ts";
import { bounded } from "../mint.ts";
import type { Theorem } from "../theorem.ts";
import { enclose, NO_VARIABLES } from "./enclose.ts";
import type { Point } from "./enclosure.ts";

export interface Digits {
  readonly kind: "digits";
  /** Such as `-1.5e-30` or `0.5 + 0.866*i`. */
  readonly text: string;
  readonly evidence: Theorem<HasDigits>;
  readonly ball: ComplexBall;
  /** A part that could not be told from zero, and is left out of the text. */
  readonly negligible?: { readonly part: "real" | "imaginary"; readonly below: string };
}

export type Approximation =
  | Digits
  /** It could not be told from zero, which does not make it zero. */
  | { readonly kind: "tiny"; readonly below: string }
  | { readonly kind: "undefined"; readonly evidence: Theorem<Valueless> }
  | { readonly kind: "unknown" };

type DigitsOf = (re: string, im: string, ball: ComplexBall) => Digits;

/** Bits beyond those that the digits take. The last step is only for balls that are still wide. */
const GUARD_BITS = [24, 128, 512, 2048, 4096, 32_768];
const LAST_USUAL_GUARD = 4096;

const METHOD = "ball arithmetic, with the precision raised until every digit was certain";

export function approximate(
  expr: Expr,
  digits: number,
  point: Point = NO_VARIABLES,
): Approximation {
  const digitsOf: DigitsOf = (re, im, ball) => {
    const claim = { kind: "digits", of: expr, at: point, text: complexText(re, im) } as const;
    return {
      kind: "digits",
      text: claim.text,
      evidence: bounded(claim, { over: "complex", method: METHOD }),
      ball,
    };
  };

  for (const guard of GUARD_BITS) {
    const bits = Math.ceil(digits * Math.log2(10)) + guard;
    const { defined, ball, exact } = enclose(expr, point, bits);
    if (defined === "nowhere") {
      if (!isConstant(expr)) break;
      const grounds = {
        over: "complex",
        method: "ball arithmetic finds a part with no value",
      } as const;
      return {
        kind: "undefined",
        evidence: bounded({ kind: "valueless", of: expr, why: "undefined" }, grounds),
      };
    }

    if (defined === "everywhere") {
      const re = exact ? rationalToDecimal(exact, digits) : ballToDecimal(ball.re, digits);
      const im = ballToDecimal(ball.im, digits);
      if (re && im) return digitsOf(re, im, ball);
    }

    if (guard < LAST_USUAL_GUARD) continue;
    if (defined !== "everywhere" || !ball.isFinite) break;
    if (Math.max(ball.re.width.top, ball.im.width.top) <= ball.top - 64 || ball.top < -64) {
      return lastResort(ball, digits, digitsOf);
    }
    // A ball from one integer to the next sits on a jump, where more bits will not help.
    if (ball.re.width.top === 1 && ball.re.lo.isInteger) break;
  }
  return { kind: "unknown" };
}

export function complexText(re: string, im: string): string {
  if (im === "0") return re;
  const negative = im.startsWith("-");
  const size = negative ? im.slice(1) : im;
  const term = size === "1" ? "i" : `${size}*i`;
  if (re === "0") return negative ? `-${term}` : term;
  return `${re} ${negative ? "-" : "+"} ${term}`;
}

/** For a very narrow ball that still straddles zero, or the tie between two roundings. */
function lastResort(ball: ComplexBall, digits: number, digitsOf: DigitsOf): Approximation {
  if (ball.hasZero) {
    return { kind: "tiny", below: boundToDecimal(ball.abs(30)) };
  }

  // One more digit shows the 5 on which the rounding hangs.
  const textOf = (part: Ball): string | undefined =>
    part.hasZero ? "0" : (ballToDecimal(part, digits) ?? ballToDecimal(part, digits + 1));
  const [re, im] = [textOf(ball.re), textOf(ball.im)];
  if (!re || !im) return { kind: "unknown" };

  const doubtful = [ball.re, ball.im].find((part) => part.hasZero && !part.isZero);
  if (!doubtful) return digitsOf(re, im, ball);
  const part = doubtful === ball.re ? "real" : "imaginary";
  return { ...digitsOf(re, im, ball), negligible: { part, below: boundToDecimal(doubtful) } };
}
