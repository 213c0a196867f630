// The reply to a request for a series.

import { InputError } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isStatement } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { weakest } from "../../kernel/evidence.ts";
import { plainConditions } from "../../present/plain-conditions.ts";
import { seriesOf } from "../../procedures/series/series.ts";
import { type Closed, onClosedParts } from "../operators/closed-parts.ts";
import { movingVariable } from "./moving-variable.ts";

export function seriesAnswer(
  expr: Expr,
  named: string | undefined,
  degree: number,
  around: Expr = ZERO,
) {
  const variable = movingVariable(named, expr, around);
  if (isStatement(expr) || isStatement(around)) {
    throw new InputError("a series is taken of an expression, at a point; a statement is neither");
  }
  return onClosedParts(expr, variable, [], (inner) => replyFor(inner, variable, degree, around));
}

function replyFor(inner: Closed, variable: string, degree: number, around: Expr) {
  const point = canonical(around);
  const target = { variable, to: around, assume: inner.conditions };
  const series = seriesOf(inner.expr, target, Rational.of(degree));
  const { result, onlySide } = series;
  const evidence = weakest(series.evidence, inner.evidence ?? series.evidence);

  const notes = [
    infiniteSign(point) &&
      `An asymptotic series: powers of 1/${variable} up to ${degree} are kept.`,
    onlySide && `It holds to the ${onlySide > 0 ? "right" : "left"}, where the expression is real.`,
    result.kind === "piecewise" && "The two sides have different series.",
    series.dropsFlatTerms &&
      "Terms smaller than every power are left out, so the series does not sum to the function.",
  ];
  const side = onlySide ? [relate(sym(variable), onlySide > 0 ? ">" : "<", point)] : [];
  return {
    status: "solved",
    result,
    conditions: [...plainConditions([...inner.conditions, ...series.conditions]), ...side],
    evidence,
    note: notes.filter(Boolean).join(" "),
  } as const;
}
