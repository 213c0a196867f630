import { canonical } from "../expr/canonical.ts";
import { infiniteSign } from "../expr/inspect.ts";
import { Rational } from "../expr/rational.ts";
import { type Expr, ZERO } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Series } from "../procedures/series/index.ts";
import { movingVariable } from "../procedures/series/index.ts";
import { shownConditions } from "./conditions.ts";
import { insist, insistAbout, Stated } from "./stated.ts";

interface Asked {
  readonly expression: Expr;
  readonly variable?: string | undefined;
  readonly degree: number;
  readonly around?: Expr | undefined;
}

export function state(asked: Asked, theorem: Theorem<Series>): Stated {
  const { expression, around = ZERO } = asked;
  const { of, variable, to, degree, result, onlyWhere, dropsFlatTerms } = theorem.claim;
  insistAbout(of, expression);
  insistAbout(to, around);
  insist(variable === movingVariable(asked.variable, expression, around), "another variable moves");
  insist(degree.equals(Rational.of(asked.degree)), "it is of another degree");

  const notes = [
    infiniteSign(canonical(to)) &&
      `An asymptotic series: powers of 1/${variable} up to ${degree} are kept.`,
    onlyWhere &&
      `It holds to the ${onlyWhere.op === ">" ? "right" : "left"}, where the expression is real.`,
    result.kind === "piecewise" && "The two sides have different series.",
    dropsFlatTerms &&
      "Terms smaller than every power are left out, so the series does not sum to the function.",
  ];
  return new Stated([theorem], {
    result,
    conditions: [
      ...shownConditions(theorem.provided, [], "real"),
      ...(onlyWhere ? [onlyWhere] : []),
    ],
    note: notes.filter(Boolean).join(" "),
  });
}
