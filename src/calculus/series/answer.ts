// The reply to a request for a series.

import { InputError } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isStatement } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { seriesOf } from "../../kernel/series/series.ts";
import { plainConditions } from "../conditions.ts";
import { movingVariable } from "../moving-variable.ts";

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
  const point = canonical(around);
  const series = seriesOf(expr, { variable, to: around }, Rational.of(degree));
  const { result, onlySide, evidence } = series;

  const notes = [
    infiniteSign(point) &&
      `An asymptotic series: powers of 1/${variable} up to ${degree} are kept.`,
    onlySide && `The expression is real only to the ${onlySide > 0 ? "right" : "left"}.`,
    result.kind === "piecewise" && "The two sides have different series.",
    series.dropsFlatTerms &&
      "Terms smaller than every power are left out, so the series does not sum to the function.",
  ];
  const side = onlySide ? [relate(sym(variable), onlySide > 0 ? ">" : "<", point)] : [];
  return {
    status: "solved",
    result,
    conditions: [...plainConditions(series.conditions), ...side],
    evidence,
    note: notes.filter(Boolean).join(" "),
  } as const;
}
