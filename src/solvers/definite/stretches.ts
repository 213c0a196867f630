// An integral without parameters, laid out for floating-point quadrature: as rays that start at each
// singular point, end or landmark, and as oscillating tails.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, addAll, reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isCall, isZero } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, INFINITY, num, ZERO } from "../../expr/tree.ts";
import { toDouble } from "../../numeric/compile.ts";
import { landmarksOf } from "../../numeric/landmarks.ts";
import { FarEnd, tailOf } from "../../procedures/integrals/convergence.ts";
import type { Integral } from "../../procedures/integrals/integral.ts";
import { periodWithin } from "../../procedures/integrals/periodic.ts";
import { dissect, plainValueAt, rangeOf } from "../../procedures/integrals/pieces.ts";
import type { End, Span } from "../../procedures/integrals/span.ts";
import { waveToExpr } from "../../procedures/integrals/waves.ts";
import { singularPoints } from "../../procedures/solutions/singular.ts";

/** From the origin, to one side. */
export interface Ray {
  readonly f: Expr;
  readonly origin: Expr;
  readonly side: number;
  readonly length: number;
}

interface Tail {
  readonly f: Expr;
  readonly phase: Expr;
  readonly start: number;
}

/** Periodic but for its amplitude; `cuts` lay out the first period. */
interface Repeating {
  readonly f: Expr;
  readonly cuts: readonly number[];
}

export type Stretch = Ray | Tail | Repeating;

const WINDOWS = [1, 2, 3, 4, 6, 9, 12, 16, 24, 40, 80, 150].map((power) => 10 ** power);
/** More than this in one window come from something periodic, and mark nothing. */
const MOST_LANDMARKS = 48;

/** A ray for each piece, which is enough for an everyday integrand. */
export function plainStretches(integral: Integral): Stretch[] {
  const f = integral.integrand;
  return piecesOrWhole(integral).flatMap(({ span: { from, to } }): Ray[] => {
    if (!infiniteSign(from)) return [{ f, origin: from, side: 1, length: distance(from, to) }];
    if (!infiniteSign(to)) return [{ f, origin: to, side: -1, length: Infinity }];
    return [1, -1].map((side) => ({ f, origin: ZERO, side, length: Infinity }));
  });
}

export function thoroughStretches(integral: Integral): Stretch[] {
  return piecesOrWhole(integral).flatMap(({ span, integrand }) =>
    span.ends.flatMap(
      (end) =>
        ifSupported(() => wavering(integrand, span, end)) ??
        plainEnd(integral.integrand, span, end),
    ),
  );
}

function piecesOrWhole(integral: Integral): readonly { span: Span; integrand: Expr }[] {
  return (
    ifSupported(() => dissect(integral).pieces) ?? [
      { span: rangeOf(integral).span, integrand: canonical(integral.integrand) },
    ]
  );
}

function distance(from: Expr, to: Expr): number {
  return infiniteSign(to) ? Infinity : toDouble(sub(to, from));
}

function plainEnd(f: Expr, span: Span, end: End): Ray[] {
  const { variable, sample } = span;
  const { to, side } = end;
  if (infiniteSign(to))
    return raysOn(tailOf(f, variable, end), variable, scale(-side, sample), INFINITY);
  return side > 0 ? raysOn(f, variable, to, sample) : raysOn(f, variable, sample, to);
}

/** An improper end towards which the integrand oscillates or steps for ever. */
function wavering(f: Expr, span: Span, end: End): Stretch[] | undefined {
  const { variable, sample } = span;
  const { to, side } = end;
  const repeats = (part: Expr): boolean => isCall(part, "sin", "cos", "floor", "ceil", "mod");
  if (!contains(f, repeats) || plainValueAt(f, to, span)) return undefined;

  const tail = tailOf(f, variable, end);
  const from = infiniteSign(to) ? scale(-side, sample) : reciprocal(scale(side, sub(sample, to)));
  const far = new FarEnd(variable, []);
  const { waves, rest } = far.oscillation(tail);
  if (![rest, ...waves.map(({ amplitude }) => amplitude)].every((part) => far.isSteady(part))) {
    const byPeriods = repeating(tail, variable, from);
    if (byPeriods) return byPeriods;
  }
  if (waves.length === 0) return undefined;

  const swinging = addAll(waves.map(waveToExpr));
  const start = pastLandmarks(
    [swinging, ...waves.map(({ phase }) => reciprocal(phase))],
    variable,
    from,
  );
  return [
    ...raysOn(swinging, variable, from, num(start)),
    ...(isZero(rest) ? [] : raysOn(rest, variable, from, INFINITY)),
    ...waves.map((wave) => ({ f: waveToExpr(wave), phase: wave.phase, start })),
  ];
}

/** From there on, amplitudes are smooth and phases monotone. */
function pastLandmarks(watched: readonly Expr[], variable: string, from: Expr): number {
  const marks = landmarksBetween(watched, variable, toDouble(from), Infinity);
  return Math.ceil(1.25 * Math.max(0, toDouble(from), ...marks)) + 8;
}

function repeating(f: Expr, variable: string, from: Expr): Stretch[] | undefined {
  const period = periodWithin(f, variable);
  if (!period) return undefined;

  const to = add(from, period);
  const inside = singularPoints(f, variable, from, to).map((point) => point.ball().toNumber());
  return [
    { f, cuts: [...new Set([toDouble(from), ...inside, toDouble(to)])].sort((a, b) => a - b) },
  ];
}

function raysOn(f: Expr, variable: string, from: Expr, to: Expr): Ray[] {
  const inner = landmarksBetween([f], variable, toDouble(from), toDouble(to));
  const marks = [from, ...inner.map((x) => num(Rational.fromDouble(x))), to];
  return marks.slice(1).flatMap((next, k) => {
    const origin = at(marks, k);
    const length = distance(origin, next) / 2;
    const forward = { f, origin, side: 1, length };
    return infiniteSign(next) ? [forward] : [forward, { f, origin: next, side: -1, length }];
  });
}

/** Strictly inside, and upwards. */
function landmarksBetween(
  exprs: readonly Expr[],
  variable: string,
  from: number,
  to: number,
): number[] {
  const ends = [...WINDOWS.map((width) => from + width).filter((end) => end < to), to];
  const found = ends.filter(Number.isFinite).flatMap((end, k) => {
    const marks = ifSupported(() => landmarksOf(exprs, variable, ends[k - 1] ?? from, end)) ?? [];
    return marks.length > MOST_LANDMARKS ? [] : marks;
  });
  const isBelow = (a: number, b: number): boolean => b - a > 1e-13 * Math.abs(a) + 1e-100;
  return found
    .sort((a, b) => a - b)
    .filter((x, k, all) => isBelow(from, x) && isBelow(all[k - 1] ?? from, x) && isBelow(x, to));
}
