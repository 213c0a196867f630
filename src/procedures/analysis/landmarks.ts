// Holes, poles and multiple roots can be settled only at points that are known exactly.
import { uniqueBy } from "../../base/lists.ts";
import { scale } from "../../expr/arithmetic.ts";
import type { Rational } from "../../expr/rational.ts";
import { type Expr, num, PI } from "../../expr/tree.ts";
import {
  Ball,
  encloseReal,
  NO_VARIABLES,
  pi,
  RealAlgebraic,
  simplestBetween,
} from "../../kernel/index.ts";

export interface Landmark {
  readonly exact: Expr;
  readonly ball: Ball;
}

export const LANDMARK_BITS = 320;

const LARGEST_DENOMINATOR = 10n ** 12n;
const LARGEST_DENOMINATOR_OF_PI = 360n;

/** Undefined unless the constant is a finite real number. */
export function landmarkAt(exact: Expr, bits = LANDMARK_BITS): Landmark | undefined {
  const { real, ball } = encloseReal(exact, NO_VARIABLES, bits);
  return real === "everywhere" && ball.isFinite ? { exact, ball } : undefined;
}

/** The simplest fraction in a ball or just outside it. */
function simplestNear(ball: Ball): Rational | undefined {
  if (ball.hasZero) return num(0).value;
  if (Math.abs(ball.top) > 1024) return undefined;
  if (ball.isPoint) return ball.lo.toRational();
  const { lo, hi } = ball.widen(Ball.point(ball.width.scaled(-20)), ball.accuracy + 40);
  return simplestBetween(RealAlgebraic.of(lo.toRational()), RealAlgebraic.of(hi.toRational()));
}

/** The given points, a simple fraction and a simple multiple of π, as far as they lie in the cell. */
export function landmarksIn(cell: Ball, given: readonly Landmark[] = []): Landmark[] {
  const guesses: Expr[] = [];
  const fraction = simplestNear(cell);
  if (fraction && fraction.den <= LARGEST_DENOMINATOR) guesses.push(num(fraction));
  const turns = cell.isPoint ? undefined : simplestNear(cell.div(pi(LANDMARK_BITS), LANDMARK_BITS));
  if (turns && turns.den <= LARGEST_DENOMINATOR_OF_PI) guesses.push(scale(turns, PI));

  const all = [...given, ...guesses.flatMap((guess) => landmarkAt(guess) ?? [])];
  return uniqueBy(all, ({ exact }) => exact.key).filter(({ ball }) => cell.contains(ball));
}
