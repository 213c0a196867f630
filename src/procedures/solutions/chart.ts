// Where a statement holds within a window: each cut is decided exactly, and each gap by one sample.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/index.ts";
import { between, inOrder, Point, padded } from "./point.ts";
import { cutsOf } from "./quantities.ts";
import { holdsAt, type Place } from "./truth.ts";
import type { ZeroFinder } from "./zeros/search.ts";

export interface End {
  readonly at: Point;
  readonly included: boolean;
}

/** An interval, or a single point if both ends are at it. A missing end is that of the window. */
export interface Span {
  readonly from: End | undefined;
  readonly to: End | undefined;
}

/** The point that is all of a span. */
export function onlyPoint({ from, to }: Span): Point | undefined {
  return from && from.at === to?.at ? from.at : undefined;
}

/** The longest spans, upwards, on which the statement holds strictly inside the search's window. */
export function chart(statement: Expr, search: ZeroFinder): Span[] {
  const { variable, window } = search;
  const [first, last] = [window.lo, window.hi].map((end) =>
    end.isFinite ? Point.rational(end.toRational()) : undefined,
  );
  const surveyed = new Map<string, Ball>();
  const cuts = inOrder(cutsOf(statement, search, surveyed)).filter(
    (cut) => (!first || first.compare(cut) < 0) && (!last || last.compare(cut) > 0),
  );

  const holds = (place: Omit<Place, "variable">): boolean => {
    checkDeadline();
    const verdict = holdsAt(statement, { variable, ...place });
    if (verdict === undefined)
      throw new Unsupported("the statement could not be decided at a point");
    return verdict;
  };

  const spans: Span[] = [];
  let open: { from: End | undefined } | undefined;
  const pass = (isTrue: boolean, start: End | undefined, stop: End | undefined): void => {
    if (isTrue) open ??= { from: start };
    else if (open) spans.push({ from: open.from, to: stop });
    if (!isTrue) open = undefined;
  };

  for (const [k, cut] of [...cuts, undefined].entries()) {
    const previous = cuts[k - 1];
    const inGap = holds({ point: between(previous ?? first, cut ?? last), isSample: true });
    pass(
      inGap,
      previous && { at: previous, included: false },
      previous && { at: previous, included: true },
    );
    if (!cut) break;

    const around = ({ key }: Expr): Ball | undefined => {
      const interval = clearing(cut, [previous ?? first, cuts[k + 1] ?? last]);
      return interval && surveyed.get(key)?.contains(interval) ? interval : undefined;
    };
    pass(
      holds({ point: cut, isSample: false, around }),
      { at: cut, included: true },
      { at: cut, included: false },
    );
  }
  pass(false, undefined, undefined);
  return spans;
}

/** A narrow interval about a point that keeps clear of its neighbours. */
function clearing(point: Point, neighbours: readonly (Point | undefined)[]): Ball | undefined {
  for (const bits of [64, 256]) {
    const interval = padded(point.ball(bits), bits / 2 + 8);
    if (neighbours.every((other) => !other?.ball(bits).overlaps(interval))) return interval;
  }
  return undefined;
}
