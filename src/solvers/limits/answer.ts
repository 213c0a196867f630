// The reply to a request for a limit.

import { InputError } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isStatement } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { weakest } from "../../kernel/evidence.ts";
import { plainConditions } from "../../present/plain-conditions.ts";
import { readable } from "../../present/readable.ts";
import { requireSomePoint } from "../../procedures/equality/compare.ts";
import type { Limit, Target } from "../../procedures/limits/limit.ts";
import { type Closed, onClosedParts } from "../operators/closed-parts.ts";
import { limitByCases } from "./cases.ts";
import { movingVariable } from "./moving-variable.ts";

interface LimitRequest extends Omit<Target, "variable"> {
  readonly variable: string | undefined;
}

export function limitAnswer(expr: Expr, request: LimitRequest) {
  const target = { ...request, variable: movingVariable(request.variable, expr, request.to) };
  if (isStatement(expr) || isStatement(target.to)) {
    throw new InputError("a limit is taken of an expression, at a point; a statement is neither");
  }
  requireSomePoint(target);
  return onClosedParts(expr, target.variable, target.assume ?? [], (inner) =>
    replyFor(inner, target),
  );
}

function replyFor(inner: Closed, target: Target) {
  const [own, outer] = partition(inner.conditions, (need) => dependsOn(need, target.variable));
  const limit = limitByCases(
    inner.expr,
    { ...target, assume: [...(target.assume ?? []), ...outer] },
    own,
  );

  const evidence = weakest(limit.evidence, inner.evidence ?? limit.evidence);
  const conditions = plainConditions([...outer, ...limit.conditions], target.assume);
  const shown = (value: Expr | undefined) =>
    value && readable(value, [...(target.assume ?? []), ...conditions]);
  const common = { status: "solved", conditions, evidence, note: noteOn(limit, target) } as const;
  if (limit.value) return { ...common, result: shown(limit.value) };

  const from = (side: number) => shown(limit.sides.find((found) => found.side === side)?.value);
  return { ...common, exists: false, left: from(-1), right: from(1) };
}

function noteOn({ value, sides, isComplex }: Limit, target: Target): string | undefined {
  const askedBoth = !target.side && !infiniteSign(canonical(target.to));
  const side = at(sides, 0).side > 0 ? "right" : "left";
  const notes = [
    askedBoth &&
      sides.length === 1 &&
      `Only the ${side} side is real and allowed, so this is the limit from the ${side}.`,
    isComplex && "The expression is not real nearby: principal complex values were taken.",
    !value && sides.some((found) => !found.value) && "It oscillates without settling.",
  ];
  return notes.filter(Boolean).join(" ");
}
