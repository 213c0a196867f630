// The slope of an integral is its integrand at the moving ends, but only where the integral converges.
// The line falls into reaches, along which the integrand can be integrated. Both ends must lie in one.

import { Unsupported } from "../../base/errors.ts";
import { add, sub } from "../../expr/arithmetic.ts";
import { infiniteSign, isUnworked, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, notAmong, or, relate } from "../../expr/logic.ts";
import {
  contains,
  dependsOn,
  hasImaginaryUnit,
  hidesVariable,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import type { Expr, RelationOp } from "../../expr/tree.ts";
import { FALSE, INFINITY, MINUS_INFINITY, num, TRUE, truth, ZERO } from "../../expr/tree.ts";
import { decideConstant, realConditions } from "../../kernel/index.ts";
import { isProper } from "../derivatives/index.ts";
import { SignMatters } from "../series/index.ts";
import { isImpossible } from "../solutions/index.ts";
import { convergenceOf } from "./convergence.ts";
import type { Integral } from "./integral.ts";
import { nodeOf, posed } from "./integral.ts";
import { dissect } from "./pieces.ts";

interface Reach {
  readonly from: Expr;
  readonly to: Expr;
  /** Whether it converges right up to that end. */
  readonly includes: readonly [from: boolean, to: boolean];
}

/** Where singular points are endless, only those this near to a fixed end are looked at. */
const WINDOW = num(16);
const MOST_SIGNS = 2;

/** Where the definite integrals in a tree have a slope. Throws `Unsupported` if no such point is found. */
export function slopeConditions(
  expr: Expr,
  variable: string,
  assume: readonly Expr[] = [],
): Expr[] {
  if (expr.kind !== "binder" || !hidesVariable(expr)) {
    return expr.args.flatMap((arg) => slopeConditions(arg, variable, assume));
  }
  const inner = expr.args.flatMap((arg, k) =>
    k === 0 && expr.name === "integral" ? [] : slopeConditions(arg, variable, assume),
  );
  if (expr.name !== "integral") {
    if (!inner.some((need) => dependsOn(need, expr.variable))) return inner;
    throw new Unsupported(`an integral inside this ${expr.name} was not shown to converge`);
  }

  const integral = posed(expr, assume);
  const ends = [integral.from, integral.to];
  if (isProper(nodeOf(integral), integral.assume)) return inner;

  const moving = ends.filter((end) => dependsOn(end, variable));
  const region = regionOf(integral, moving, 0) ?? FALSE;
  const atEnds = moving.flatMap((end) =>
    realConditions(replaceVariables(integral.integrand, new Map([[integral.variable, end]]))),
  );
  if (isImpossible([...assume, region, ...atEnds], "real")) {
    throw new Unsupported(
      "an integral diverges, or was not shown to converge, so no slope is given",
    );
  }
  return [...inner, ...conjunctsOf(region), ...atEnds];
}

/** A statement under which it converges, if one is found. Each sign that matters is followed. */
function regionOf(integral: Integral, moving: readonly Expr[], depth: number): Expr | undefined {
  const { integrand, from, to, assume } = integral;
  if (hasImaginaryUnit(integrand) || contains(integrand, isUnworked)) return undefined;
  if (moving.length === 0) {
    const fixed = convergenceOf(integral);
    return fixed.kind === "converges" ? and(...notAmong(fixed.provided, assume)) : undefined;
  }

  const anchor = [from, to].find((end) => isConstant(end) && !infiniteSign(end)) ?? ZERO;
  for (const range of [
    { from: MINUS_INFINITY, to: INFINITY },
    { from: sub(anchor, WINDOW), to: add(anchor, WINDOW) },
    { from: anchor, to: INFINITY },
  ]) {
    try {
      const needs: Expr[] = [];
      const reaches = reachesOf({ ...integral, ...range }, [from, to], needs);
      const inside = (reach: Reach) =>
        and(...[from, to].map((end) => liesIn(end, reach, moving.includes(end))));
      const possible = reaches
        .map(inside)
        .filter((both) => !isImpossible([...assume, both], "real"));
      return and(...needs, or(...possible));
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      if (error instanceof SignMatters) return bySigns(integral, moving, error.quantity, depth);
    }
  }
  return undefined;
}

function bySigns(integral: Integral, moving: readonly Expr[], quantity: Expr, depth: number) {
  if (depth === MOST_SIGNS) return undefined;
  const regions = ([">", "<", "="] as const).flatMap((op) => {
    const sign = relate(quantity, op, ZERO);
    const assume = [...integral.assume, sign];
    const region = isImpossible(assume, "real")
      ? undefined
      : regionOf({ ...integral, assume }, moving, depth + 1);
    return region ? and(sign, region) : [];
  });
  return regions.length > 0 ? or(...regions) : undefined;
}

/** An infinity is looked at only if it is among the `bounds`. */
function reachesOf(range: Integral, bounds: readonly Expr[], needs: Expr[]): Reach[] {
  const { pieces, conditions } = dissect(range);
  needs.push(...conditions);
  const reaches: Reach[] = [];

  for (const { span } of pieces.filter(({ isReal }) => isReal)) {
    const convergesAt = (to: Expr): boolean => {
      if (infiniteSign(to) && !bounds.some((bound) => same(bound, to))) return false;
      const behaviour = convergenceOf({ ...range, from: span.sample, to });
      needs.push(...notAmong(behaviour.provided, range.assume));
      return behaviour.kind === "converges";
    };
    const [first, last] = [convergesAt(span.from), convergesAt(span.to)];
    const before = reaches.at(-1);
    if (first && before?.includes[1] && same(before.to, span.from)) {
      reaches.splice(-1, 1, { ...before, to: span.to, includes: [before.includes[0], last] });
    } else {
      reaches.push({ from: span.from, to: span.to, includes: [first, last] });
    }
  }
  return reaches;
}

/** An end that moves needs room on both sides. */
function liesIn(end: Expr, { from, to, includes }: Reach, moves: boolean): Expr {
  if (infiniteSign(end))
    return truth((same(end, from) && includes[0]) || (same(end, to) && includes[1]));
  const limit = (edge: Expr, op: RelationOp): Expr => {
    if (infiniteSign(edge)) return TRUE;
    const statement = relate(end, op, edge);
    const holds = isConstant(statement) ? decideConstant(statement) : undefined;
    return holds === undefined ? statement : truth(holds);
  };
  return and(
    limit(from, includes[0] && !moves ? ">=" : ">"),
    limit(to, includes[1] && !moves ? "<=" : "<"),
  );
}
