// What the methods for zeros share.
import { Unsupported } from "../../../base/errors.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Ball } from "../../../kernel/index.ts";
import type { Point } from "../point.ts";
import type { Coefficients } from "./coefficients.ts";

/** Says that the expression may be zero along a whole interval. */
export const FLAT = "flat";

/**
 * Candidates for the zeros of an expression in a window. On an interval that holds none of them, and
 * where the expression is real in every part, it has one sign. Unless `FLAT` is among them, every
 * point at which it is real in every part and zero is a candidate. Some candidates may be spurious.
 */
export type Candidates = readonly (Point | typeof FLAT)[];

export interface Scope {
  readonly variable: string;
  readonly window: Ball;
  /** Roots with no closed form may be isolated numerically. */
  readonly numeric: boolean;
  readonly coefficients: Coefficients;
}

export interface ZeroFinder extends Scope {
  /** Of a tidy tree. Throws `Unsupported` if no method applies. */
  zeros(expr: Expr): Candidates;
  /** Between these, a statement is true throughout or false throughout. */
  cuts(statement: Expr): Point[];
  with(changes: Partial<Scope>): ZeroFinder;
}

export function pointsOf(candidates: Candidates): Point[] {
  return candidates.filter((candidate) => candidate !== FLAT);
}

/** For the zeros of a mere consequence, which say nothing where the consequence always holds. */
export function isolatedOnly(candidates: Candidates): Candidates {
  if (candidates.includes(FLAT)) throw new Unsupported("a consequence of the equation is no help");
  return candidates;
}

/** Goes on from each level that some inner quantity may take. */
export function atLevels(levels: Candidates, solve: (level: Expr) => Candidates): Candidates {
  return levels.flatMap((level) => {
    if (level === FLAT) return FLAT;
    if (!level.value) throw new Unsupported("a level has no closed form");
    return solve(level.value);
  });
}
