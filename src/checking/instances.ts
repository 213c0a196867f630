// A closed form may hold under conditions only, or may not be found at all. With numbers for the
// variables the operators can still be worked out, and that may tell two sides apart.

import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { infiniteSign } from "../expr/inspect.ts";
import { and, member, not, relate } from "../expr/logic.ts";
import { type Bindings, collect, freeVariables, replaceVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { derivativeConditions } from "../kernel/checked-derivative.ts";
import { enclose } from "../kernel/enclosure/enclose.ts";
import { rawDifference } from "../kernel/equality/constants.ts";
import { described, type Evidence, weakest } from "../kernel/evidence.ts";
import { unfold } from "../kernel/unfold.ts";
import { guardsOf } from "../numeric/samples/breakpoints.ts";
import { searchingPoints, simplePoints } from "../numeric/samples/points.ts";
import { approximateAtMost } from "../solvers/operators/digits.ts";
import { resolve } from "../solvers/operators/resolve.ts";
import { type Counterexample, counterexampleAt } from "./difference.ts";

export interface Witness {
  readonly counterexample: Counterexample;
  readonly evidence: Evidence;
}

const MOST_POINTS = 12;
const MILLISECONDS = 3_000;
const DIGITS = 15;
const METHOD = "at an exact point, each side is worked out, and their enclosures do not meet";

/** A point at which both sides are real and differ. It is not looked for where all of `settled` hold. */
export function differingInstance(
  left: Expr,
  right: Expr,
  assume: readonly Expr[],
  settled?: readonly Expr[],
): Witness | undefined {
  const names = freeVariables(left, right, ...assume);
  const ranges = [left, right]
    .flatMap(rangeConditions)
    .filter((condition) => freeVariables(condition).every((name) => names.includes(name)));
  const { valued, smooth } = derivativeConditions(rawDifference(left, right));
  const given = [
    ...assume,
    ...ranges,
    ...valued,
    ...smooth,
    ...(settled ? [not(and(...settled))] : []),
  ];
  const space = { names, variables: "real", given } as const;

  return attempt(timeSlice(MILLISECONDS, 1 / 2), () => {
    let tried = 0;
    for (const points of [simplePoints(space), searchingPoints(space, guardsOf(given))]) {
      for (const point of points) {
        const witness = withinLimits(() => differenceAt(left, right, point));
        if (witness || ++tried === MOST_POINTS) return witness;
      }
    }
    return undefined;
  });
}

/** A formula for a sum or a product speaks of ranges that have a term. */
function rangeConditions(expr: Expr): Expr[] {
  const isRepeated = (part: Expr): boolean =>
    part.kind === "binder" && (part.name === "sum" || part.name === "product");
  return collect(expr, isRepeated).flatMap(({ args }) => {
    const ends = args.slice(1).filter((end) => !infiniteSign(end));
    const order = ends.length === 2 ? [relate(at(ends, 0), "<=", at(ends, 1))] : [];
    return [...ends.map((end) => member(end, "ZZ")), ...order];
  });
}

function differenceAt(left: Expr, right: Expr, point: Bindings): Witness | undefined {
  const a = realValueAt(left, point);
  const b = a && realValueAt(right, point);
  if (!a || !b || a.ball.overlaps(b.ball)) return undefined;

  const exact = a.exact && b.exact && counterexampleAt(a.exact, b.exact, point);
  return {
    counterexample: exact ?? { at: point, left: a.text, right: b.text },
    evidence: described(weakest(a.evidence, b.evidence), METHOD),
  };
}

function realValueAt(side: Expr, point: Bindings) {
  const found = resolve(replaceVariables(unfold(side), point));
  if (found.kind !== "resolved" || found.unresolved.length + found.integratedBy.length > 0)
    return undefined;

  const { expr, enclosures, evidence } = found;
  const isReal = !infiniteSign(expr) && enclose(expr, enclosures, 256).real === "everywhere";
  const decimal = isReal ? approximateAtMost(expr, DIGITS, enclosures) : undefined;
  if (decimal?.kind !== "digits") return undefined;
  return {
    ball: decimal.ball.re,
    text: decimal.text,
    exact: enclosures.size === 0 ? expr : undefined,
    evidence: weakest(evidence ?? decimal.evidence, decimal.evidence),
  };
}
