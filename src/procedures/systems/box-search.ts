// Shows that a list of certified real solutions is complete. Space is halved again and again, its
// infinite parts too, until each box breaks an equation or lies where a known solution is alone.
import { checkDeadline } from "../../base/deadline.ts";
import { at, minBy, range, zipMap } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, Evaluation } from "../../kernel/index.ts";
import { hasExactlyOneZero } from "../analysis/index.ts";

export interface RealSystem {
  readonly residuals: readonly Expr[];
  readonly requirements: readonly Expr[];
  readonly unknowns: readonly string[];
}

export type Box = readonly Ball[];

type Range = readonly [low: number, high: number];

const BITS = 48;

/** A point in each box that is left. If there is none, and each known box holds a solution, there is no other. */
export function uncovered(
  system: RealSystem,
  known: readonly Box[],
  mostBoxes: number,
): number[][] {
  const territories = known.flatMap((box) => territoryOf(system, box));
  const queue: Range[][] = [system.unknowns.map(() => [-Infinity, Infinity])];

  let next = 0;
  for (; next < queue.length && next < mostBoxes; next++) {
    checkDeadline();
    const ranges = at(queue, next);
    const box = ranges.map(([low, high]) => Ball.between(low, high));
    if (territories.some((own) => own.every((ball, k) => ball.contains(at(box, k))))) continue;
    if (!isRuledOut(system, box)) queue.push(...halves(ranges));
  }
  return queue.slice(next).map((ranges) => ranges.map(middleOf));
}

/** The widest box about a solution in which it is shown to be the only one. */
function territoryOf({ residuals, unknowns }: RealSystem, solution: Box): Box[] {
  for (let shrink = 1; shrink < 32; shrink += 1 + (shrink >> 3)) {
    const box = solution.map((ball) =>
      ball.widen(Ball.ONE.scaled(Math.max(ball.top, 0) - shrink), 128),
    );
    if (hasExactlyOneZero(residuals, unknowns, box)) return [box];
  }
  return [];
}

function isRuledOut({ residuals, requirements, unknowns }: RealSystem, box: Box): boolean {
  const evaluation = new Evaluation(zipMap(unknowns, box), BITS, "real");
  const breaks = (residual: Expr): boolean => {
    const { real, ball } = evaluation.realValue(residual);
    return real === "nowhere" || !ball.hasZero;
  };
  return (
    requirements.some((statement) => evaluation.holds(statement) === "nowhere") ||
    residuals.some(breaks)
  );
}

function halves(ranges: readonly Range[]): Range[][] {
  // Angles measure width, so that an infinite range is not halved for ever before the others.
  const narrowness = (k: number): number =>
    Math.atan(at(ranges, k)[0]) - Math.atan(at(ranges, k)[1]);
  const widest = minBy(range(ranges.length), narrowness) as number;
  const [low, high] = at(ranges, widest);
  const middle = middleOf([low, high]);
  return [ranges.with(widest, [low, middle]), ranges.with(widest, [middle, high])];
}

function middleOf([low, high]: Range): number {
  if (low === -Infinity) return high === Infinity ? 0 : Math.max(2 * high - 1, -Number.MAX_VALUE);
  return high === Infinity ? Math.min(2 * low + 1, Number.MAX_VALUE) : low / 2 + high / 2;
}
