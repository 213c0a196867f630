// Extrapolating a tail takes what lies further out to be more of the same. This finds where that begins.

import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { div } from "../../expr/arithmetic.ts";
import { factorialInt } from "../../expr/integers.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { num } from "../../expr/tree.ts";
import type { Wave } from "../../expr/waves.ts";
import { Ball, differentiate, encloseReal } from "../../kernel/index.ts";
import { ballScalars, Expansion, Formulas } from "../../procedures/analysis/index.ts";
import { FarEnd } from "../../procedures/integrals/index.ts";
import { withRemainders } from "../../procedures/solutions/index.ts";
import { swap } from "../antiderivative/shapes.ts";
import { repeats } from "./tails.ts";

const BITS = 64;
/** The last power of two to which cells reach. */
const HORIZON = 1000;
const CANCELLING_BITS = 700;
const MOST_CELLS = 500;
const ORDERS = [0, 2, 4, 8, 12, 18, 24];
/** A cell over which the phase turns by less is not divided. */
const RADIANS = 16;
/** Powers of two: each at first, and then ever further apart, to 2^16000. */
const EXPONENTS = [...range(16), ...range(32).map((k) => Math.round(16 * 1.25 ** k))];
const [SMALL, LARGE] = [Ball.of(0.4), Ball.of(2.46)];

/**
 * The point past which a wave's amplitude has no feature that counts. With the phase as the
 * variable, it is h·sin φ, and integrating by parts k times leaves the integral of the k-th
 * derivative of h. So every cell out there must have a derivative whose enclosure is negligible.
 */
export function smoothFrom(wave: Wave, variable: string, from: number, tolerance: number): number {
  const rate = differentiate(wave.phase, variable);
  const height = div(wave.amplitude, rate);
  const formulas = new Formulas(variable, []);
  if (settledFrom(height, variable) > 2 ** HORIZON) return unsettled();

  const first = Math.log2(Math.max(from, 1));
  const cells: [low: number, high: number][] = [[first, HORIZON]];
  for (const _ of range(MOST_CELLS)) {
    checkDeadline();
    const [low, high] = cells.pop() ?? [];
    if (low === undefined || high === undefined) return 2 ** first;

    const cell = Ball.between(2 ** low, 2 ** high);
    const bits = BITS + Math.ceil(high);
    const speed = encloseReal(rate, new Map([[variable, cell]]), bits).ball.abs();
    const turn = speed.mul(Ball.point(cell.width), BITS);
    const step = Ball.point(speed.lo).inverse(BITS);
    const series =
      step.isFinite && new Expansion(formulas, ballScalars(BITS), cell, step, bits).of(height);
    const allowed = (k: number) =>
      Ball.of(tolerance).div(turn.mul(Ball.of(factorialInt(BigInt(k))), BITS), BITS);
    if (series && ORDERS.some((k) => series.at(k).abs().isBelow(allowed(k)))) continue;

    if (turn.isBelow(Ball.of(RADIANS)) || high - low < 1e-9) return 2 ** high;
    const middle = Math.sqrt((low + 1) * (high + 1)) - 1;
    cells.push([low, middle], [middle, high]);
  }
  return unsettled();
}

/**
 * The point past which no term of a sum overtakes another, and no argument of a function passes
 * from small to large or back. What repeats is left aside.
 */
export function settledFrom(f: Expr, variable: string): number {
  const varies = (part: Expr): boolean => dependsOn(part, variable);
  const far = new FarEnd(variable, []);
  const steady = swap(withRemainders(f, variable), (part) =>
    repeats(part) && !far.isSteady(part) ? num(7, 10) : undefined,
  );
  const ratiosIn = ({ kind, args }: Expr): readonly Expr[] => {
    if (kind === "add") return args.flatMap((a, k) => args.slice(k + 1).map((b) => div(a, b)));
    return kind === "mul" ? [] : args;
  };

  const changes = collect(steady, varies)
    .flatMap(ratiosIn)
    .filter(varies)
    .map((ratio) => {
      const sizes = EXPONENTS.map((exponent) => {
        checkDeadline();
        const size = encloseReal(
          ratio,
          new Map([[variable, Ball.ONE.scaled(exponent)]]),
          BITS + Math.min(2 * exponent, CANCELLING_BITS),
        ).ball.abs();
        if (size.isBelow(SMALL)) return "small";
        return LARGE.isBelow(size) ? "large" : size.accuracy > 4 ? "middling" : undefined;
      });
      const last = sizes.findLast(Boolean);
      return sizes.findLastIndex((size) => size && size !== last);
    });
  return 2 ** at(EXPONENTS, Math.max(-1, ...changes) + 1);
}

export function unsettled(): never {
  throw new Unsupported("a tail of the integral did not settle");
}
