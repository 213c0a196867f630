// Limits and series of a parsed tree, with a closed form for each operator in it that needs one.

import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { isStatement, same } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, FALSE, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { requireSomePoint } from "../../procedures/equality/index.ts";
import type { Limit, Target } from "../../procedures/limits/index.ts";
import { CasesDiffer, limitByCases } from "../../procedures/limits/index.ts";
import { isOperator } from "../../procedures/operators/index.ts";
import type { Subject } from "../../procedures/series/index.ts";
import { movingVariable, provedSeries, type Series } from "../../procedures/series/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { workedOut } from "../operators/resolve.ts";

export function findLimit(
  expr: Expr,
  named: string | undefined,
  point: Omit<Target, "variable">,
): Theorem<Limit> {
  const target = { ...point, variable: movingVariable(named, expr, point.to) };
  requireExpressions("limit", expr, target.to);
  requireSomePoint(target);
  try {
    return onClosedParts(expr, target, (subject) => limitByCases(subject, target));
  } catch (error) {
    if (!(error instanceof CasesDiffer)) throw error;
    throw new Unsupported(
      `it depends on the sign of ${toText(error.quantity)}${listed(error, target)}: say which with \`assume\``,
    );
  }
}

export function findSeries(
  expr: Expr,
  named: string | undefined,
  degree: number,
  to: Expr = ZERO,
): Theorem<Series> {
  const around = { variable: movingVariable(named, expr, to), to };
  requireExpressions("series", expr, to);
  return onClosedParts(expr, around, (subject) =>
    provedSeries(subject, around, Rational.of(degree)),
  );
}

function requireExpressions(what: string, ...parts: readonly Expr[]): void {
  if (parts.some(isStatement)) {
    throw new InputError(`a ${what} is taken of an expression, at a point; a statement is neither`);
  }
}

/** Integrals that the work can take as they stand, each by itself, need no closed form. */
function onClosedParts<T>(expr: Expr, { variable, assume }: Target, work: (of: Subject) => T): T {
  const asItStands = (part: Expr) => ifSupported(() => work(part));
  const operators = collect(expr, isOperator);
  const isTaken = (part: Expr): boolean => dependsOn(part, variable) && !!asItStands(part);
  const direct = operators.length > 0 && operators.every(isTaken) ? asItStands(expr) : undefined;
  if (direct) return direct;
  if (!contains(expr, ({ kind }) => kind === "binder")) return work(expr);

  const worked = workedOut(expr, { assume });
  if (worked.kind === "valueless") throw new Unsupported("a part of it has no value");
  return work(worked);
}

function listed({ cases }: CasesDiffer, { assume = [] }: Target): string {
  const known = cases.flatMap(({ choices, limit }) => {
    const when = limit && and(...tidyConditions([...choices, ...limit.conditions], assume));
    if (!when || same(when, FALSE)) return [];
    return `${limit.value ? toText(limit.value) : "no limit"} if ${toText(when)}`;
  });
  return known.length > 0 ? ` (${known.join("; ")})` : "";
}
