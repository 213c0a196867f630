// Members of a solution set that a person can check by hand.
import { ifSupported } from "../../../base/errors.ts";
import { minBy } from "../../../base/lists.ts";
import { neg } from "../../../expr/arithmetic.ts";
import { nodeCount } from "../../../expr/traverse.ts";
import { onlyPoint } from "../chart.ts";
import { between, type Point } from "../point.ts";
import type { Part } from "../repeating.ts";

/** Small integers first, then fractions, closed forms, and last a root that has none. */
export function awkwardness(point: Point): number {
  const { rational, value } = point;
  if (!rational) return value ? 1e6 + nodeCount(value) : Number.MAX_VALUE;
  const size = Math.log2(Number(rational.abs().num) + 1) + (rational.sign < 0 ? 0.25 : 0);
  return Math.min(size + (rational.isInteger ? 0 : 20 + Math.log2(Number(rational.den))), 1e5);
}

export function plainestMember(parts: readonly Part[]): Point | undefined {
  return minBy(parts.flatMap(membersOf), awkwardness);
}

function membersOf(part: Part): Point[] {
  const { from, to, repeat } = part;
  const point = onlyPoint(part);
  if (point) return repeat?.bothWays ? [point, point.plus(neg(repeat.step))] : [point];
  const ends = [from, to].flatMap((end) => (end?.included ? end.at : []));
  return [ifSupported(() => between(from?.at, to?.at)) ?? [], ends].flat();
}
