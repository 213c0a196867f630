// Solutions that go on for ever. If every factor of every quantity either repeats or changes sign
// only finitely often, then the statement repeats beyond the last of those changes, and one period
// on each side shows the rest.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { neg, scale } from "../../expr/arithmetic.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { Ball, encloseReal, expand, factorExpression } from "../../kernel/index.ts";
import { chart, type End, onlyPoint, type Span } from "./chart.ts";
import { commonPeriod, periodOf } from "./periods.ts";
import { Point, padded } from "./point.ts";
import { quantitiesOf } from "./quantities.ts";
import { withRemainders } from "./zeros/definitions.ts";
import type { ZeroFinder } from "./zeros/search.ts";

/** A span, and with `repeat` its copies too: moved by k·step for each integer k, or each k ≥ 0. */
export interface Part extends Span {
  readonly repeat?: { readonly step: Expr; readonly bothWays: boolean };
}

const MOST_MERGED = 60;

/** For a window with an infinite end. */
export function repeatingParts(statement: Expr, search: ZeroFinder): Part[] {
  const { window } = search;
  const { period, changes } = rhythmOf(statement, search);
  const edges = [window.lo, window.hi].filter((end) => end.isFinite).map(Ball.point);
  const irregular = [...changes.map((point) => point.ball()), ...edges];

  return irregular.length === 0
    ? periodicParts(statement, search, period)
    : partsWithTails(
        statement,
        search,
        period,
        padded(
          irregular.reduce((a, b) => a.hull(b)),
          24,
        ),
      );
}

function rhythmOf(statement: Expr, search: ZeroFinder): { period: Expr; changes: Point[] } {
  const { variable, window } = search;
  const periods: Expr[] = [];
  const repeats = (expr: Expr): boolean => {
    const period =
      periodOf(expr, variable) ?? periodOf(expand(withRemainders(expr, variable)), variable);
    if (period) periods.push(period);
    return !!period;
  };

  const changes = quantitiesOf(statement, search)
    .filter((quantity) => !repeats(quantity))
    .flatMap((quantity) => factorExpression(quantity).factors.map(({ factor }) => factor))
    .filter(
      (factor) =>
        encloseReal(factor, new Map([[variable, window]]), 64).ball.hasZero && !repeats(factor),
    )
    .flatMap((factor) => search.cuts(relate(factor, "!=", ZERO)));

  const period = commonPeriod(periods);
  if (!period || isZero(period)) throw new Unsupported("the solutions are not seen to repeat");
  return { period, changes };
}

/** Each span has one copy that ends in (0, period]; a point is taken from [0, period) instead. */
function periodicParts(statement: Expr, search: ZeroFinder, period: Expr): Part[] {
  const [zero, top] = [Point.exact(ZERO), Point.exact(period)];
  const reach = top.ball().mul(Ball.of(1 + 2 ** -8), 64);
  const spans = chart(statement, search.with({ window: reach.hull(reach.neg()) }));
  if (spans.some(({ from, to }) => !from && !to)) return [{ from: undefined, to: undefined }];

  const isChosen = (span: Span): boolean => {
    if (!span.to) return false;
    const [low, high] = [span.to.at.compare(zero), span.to.at.compare(top)];
    return onlyPoint(span) ? low >= 0 && high < 0 : low > 0 && high <= 0;
  };
  return merged(
    spans.filter(isChosen).map((span) => ({ ...span, repeat: { step: period, bothWays: true } })),
  );
}

/** Outside `core`, the statement repeats. */
function partsWithTails(statement: Expr, search: ZeroFinder, period: Expr, core: Ball): Part[] {
  const reach = padded(core.widen(Point.exact(scale(2, period)).ball(), 64), 24);
  const spans = chart(statement, search.with({ window: reach.clamp(search.window) }));
  const [low, high] = [core.lo, core.hi].map((end) => Point.rational(end.toRational())) as [
    Point,
    Point,
  ];

  const parts = spans.flatMap((span): Part[] => {
    const { from, to } = span;
    const ray = (step: Expr): Part[] => [{ ...span, repeat: { step, bothWays: false } }];
    if (from && from.at.compare(high) > 0)
      return from.at.compare(high.plus(period)) > 0 ? [] : ray(period);
    if (to && to.at.compare(low) < 0)
      return to.at.compare(low.plus(neg(period))) < 0 ? [] : ray(neg(period));
    return [span];
  });
  return absorbed(merged(parts));
}

function moved({ from, to }: Span, step: Expr): Span {
  const move = (end: End | undefined): End | undefined => end && { ...end, at: end.at.plus(step) };
  const start = move(from);
  return { from: start, to: onlyPoint({ from, to }) ? start : move(to) };
}

function areSame(a: Span, b: Span): boolean {
  const meet = (p: End | undefined, q: End | undefined): boolean =>
    !!p && !!q && p.included === q.included && ifSupported(() => p.at.compare(q.at)) === 0;
  return meet(a.from, b.from) && meet(a.to, b.to);
}

/** Each ray takes in the spans that come just before its start, and a ray that leaves the other way. */
function absorbed(parts: readonly Part[]): Part[] {
  const rest = [...parts];
  for (let k = rest.length - 1; k >= 0; k--) {
    const { repeat } = at(rest, k);
    if (!repeat || repeat.bothWays) continue;
    const before = moved(at(rest, k), neg(repeat.step));
    const mayJoin = ({ repeat: other }: Part): boolean =>
      !other || (!other.bothWays && same(other.step, neg(repeat.step)));
    const taken = rest.find((other) => mayJoin(other) && areSame(other, before));
    if (!taken) continue;

    const bothWays = !!taken.repeat;
    const start = bothWays ? nearOrigin(taken, repeat.step) : taken;
    rest[k] = { from: start.from, to: start.to, repeat: { step: repeat.step, bothWays } };
    rest.splice(rest.indexOf(taken), 1);
    k = rest.length;
  }
  return rest;
}

function nearOrigin(span: Span, step: Expr): Span {
  const steps = (span.to?.at.ball().toNumber() ?? 0) / Point.exact(step).ball().toNumber();
  return moved(span, scale(-Math.floor(steps + 2 ** -30), step));
}

/** Families that interleave evenly are one family with a shorter step. */
function merged(parts: readonly Part[]): Part[] {
  for (let count = Math.min(parts.length, MOST_MERGED); count > 1; count--) {
    for (const part of parts) {
      const { repeat } = part;
      const alike = parts.filter(
        (other) =>
          other.repeat?.step.key === repeat?.step.key &&
          other.repeat?.bothWays === repeat?.bothWays,
      );
      if (!repeat || alike.length < count) continue;

      const step = scale(Rational.of(1, count), repeat.step);
      const members: Part[] = [];
      const isFound = (times: number): boolean => {
        const copy = moved(part, scale(times + 1, step));
        const member = alike.find((other) => areSame(other, copy));
        return !!member && members.push(member) > 0;
      };
      if (!range(count - 1).every(isFound)) continue;

      const kept = parts.filter((other) => !members.includes(other));
      return merged(
        kept.map((other) => (other === part ? { ...part, repeat: { ...repeat, step } } : other)),
      );
    }
  }
  return [...parts];
}
