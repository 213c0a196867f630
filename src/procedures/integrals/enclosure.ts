// Rigorous enclosures of improper integrals. The very end is bounded explicitly, and the way to it
// is integrated on a logarithmic scale, on which powers and logarithms are smooth.

import { ifSupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { add, exp, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign, isCall } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { enclosedIntegral, withSumsExpanded } from "../analysis/index.ts";
import { Point } from "../solutions/index.ts";
import type { Enclosed } from "./claims.ts";
import { encloseEnd } from "./growth.ts";
import type { Integral } from "./integral.ts";
import { groundsFor, nodeOf } from "./integral.ts";
import { dissect, plainValueAt, rangeOf } from "./pieces.ts";
import type { End, Span } from "./span.ts";

export interface Effort {
  readonly digits: number;
  readonly milliseconds: number;
  /** Roughly how large the integral is. It steers, and bounds nothing. */
  readonly size: number;
}

const { bounded } = trust("integrals");

const DEPTHS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384];
/** Past 2^this, there are too many oscillations or steps to follow. */
const DEEPEST_WAVERING = 8;
/** Where the bound stays wide anyway, the work stops at 2^this. */
const BRIEF = 5;
const METHOD =
  "Gauss–Legendre quadrature in ball arithmetic, with explicit bounds on its error and on each improper end";

/** For an integral without parameters. A finite ball also shows that it converges. */
export function encloseImproper(integral: Integral, effort: Effort): Theorem<Enclosed> | undefined {
  const enclosed = (ball: Ball, method: string) =>
    bounded({ kind: "enclosed", of: nodeOf(integral), ball }, groundsFor(integral, method));
  const { span, direction } = rangeOf(integral);
  const { integrand, variable, from, to } = integral;
  const isBounded = !infiniteSign(from) && !infiniteSign(to);
  const direct = isBounded ? enclosedIntegral(integrand, variable, from, to, effort) : undefined;
  if (direct) return enclosed(direct.claim.ball, direct.method);

  const pieces = ifSupported(() => dissect(integral).pieces) ?? [
    { span, integrand: canonical(integrand), isReal: true },
  ];
  const share = { ...effort, milliseconds: effort.milliseconds / 2 };
  let total = Ball.ZERO;
  for (const piece of pieces) {
    for (const end of piece.span.ends) {
      const half = piece.isReal && encloseTowards(end, piece.integrand, piece.span, share);
      if (!half) return undefined;
      total = total.add(half, bitsOf(effort));
    }
  }
  return enclosed(direction < 0 ? total.neg() : total, METHOD);
}

function bitsOf({ digits }: Effort): number {
  return 4 * digits + 64;
}

/** The integral between the span's sample point and one of its ends. */
export function encloseTowards(
  { to, side }: End,
  f: Expr,
  span: Span,
  effort: Effort,
): Ball | undefined {
  const { variable, sample } = span;
  const x = sym(variable);
  const between = (g: Expr, low: Expr, high: Expr): Ball | undefined =>
    enclosedIntegral(g, variable, low, high, effort)?.claim.ball;
  const byLogarithm = (g: Expr, low: Expr, high: Expr): Ball | undefined =>
    between(mul(substitute(g, variable, exp(x)), exp(x)), ln(low), ln(high));
  const sum = (...parts: (Ball | undefined)[]): Ball | undefined =>
    parts.reduce((a, b) => a && b && a.add(b, bitsOf(effort)));

  if (plainValueAt(f, to, span)) return side > 0 ? between(f, to, sample) : between(f, sample, to);

  if (infiniteSign(to)) {
    const g = substitute(f, variable, scale(-side, x));
    const start = scale(-side, sample);
    const bend = Point.exact(start).compare(Point.exact(ONE)) > 0 ? start : ONE;
    const end = lastStretch(g, variable, true, bend, effort);
    if (!end) return undefined;
    if (end.isNear) return sum(end.ball, between(g, start, end.edge));
    return sum(end.ball, between(g, start, bend), byLogarithm(g, bend, end.edge));
  }

  const g = withSumsExpanded(substitute(f, variable, add(to, scale(side, x))));
  const length = scale(side, sub(sample, to));
  const end = lastStretch(g, variable, false, length, effort);
  return end && sum(end.ball, byLogarithm(g, end.edge, length));
}

/** The first cut beyond `start` past which the integral is negligible, or else the last one tried. */
function lastStretch(g: Expr, variable: string, isFar: boolean, start: Expr, effort: Effort) {
  const isWavering = (part: Expr): boolean =>
    isCall(part, "sin", "cos", "floor", "ceil", "round", "mod") &&
    dependsOn(part, variable) &&
    (isFar || !ifSupported(() => substitute(part, variable, ZERO)));
  const deepest = contains(g, isWavering) ? DEEPEST_WAVERING : Infinity;
  const negligible = Ball.of(effort.size * 10 ** -(effort.digits + 2));

  const worthwhile = Ball.of(effort.size * 1e-10);

  let best: { ball: Ball; edge: Expr; isNear: boolean } | undefined;
  let brief = best;
  for (const depth of DEPTHS) {
    const edge = num(Rational.of(2).pow(isFar ? depth : -depth));
    if (Point.exact(edge).compare(Point.exact(start)) !== (isFar ? 1 : -1)) continue;
    const ball = encloseEnd(g, variable, isFar, depth);
    if (ball) best = { ball, edge, isNear: depth <= DEEPEST_WAVERING };
    if (depth <= BRIEF) brief = best;
    if (ball?.abs().isBelow(negligible)) break;
    if (best && depth >= deepest)
      return best.ball.abs().isBelow(worthwhile) ? best : (brief ?? best);
  }
  return best;
}
