// Complex roots, and roots in terms of parameters.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { and, member, not, or } from "../../expr/logic.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { approximate } from "../../kernel/enclosure/approximate.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { isZeroOrNot } from "../../kernel/equality/constants.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { tidyForm } from "../../present/tidy.ts";
import { type Conditional, conditionalSolutions } from "../../procedures/solutions/conditional.ts";
import { countersBeside } from "../../procedures/solutions/describe.ts";
import { Satisfier } from "../../procedures/solutions/statements/satisfy.ts";
import { byValue } from "../roots/order.ts";
import type { Problem, Solved } from "./answer.ts";
import { alongside, DIGITS } from "./describe.ts";

const MILLISECONDS = 1000;

const NOTES = {
  assumed:
    "Where the conditions fail, the solutions may differ: substitute those values and solve again.",
  own: "Some solutions hold only under a condition of their own, which `result` shows.",
};

export function solveByFormulas({ statement, variable, domain }: Problem): Solved {
  const turns = countersBeside(statement).whole;
  const { solutions, given, assumed, evidence } = conditionalSolutions(
    statement,
    variable,
    domain,
    turns,
  );

  // What is assumed of the unknown itself, or of the turns, leaves some places unsearched.
  const [onUnknown, onParameters] = partition(
    assumed,
    (condition) => dependsOn(condition, variable) || dependsOn(condition, turns),
  );
  const general = tidyConditions(onParameters, given, domain);
  const known = [...given, ...general, member(sym(turns), "ZZ")];
  const found = distinct(
    solutions
      .map(({ value, conditions }) => ({
        value: isConstant(value) ? value : tidyForm(value),
        conditions: tidyConditions(conditions, known, domain),
      }))
      .filter(({ conditions }) => !conditions.some((condition) => same(condition, FALSE))),
    known,
    domain,
  );

  const shared = (found[0]?.conditions ?? []).filter((condition) =>
    found.every(({ conditions }) => conditions.some((other) => same(condition, other))),
  );
  const ownOf = ({ conditions }: Conditional): Expr[] =>
    conditions.filter((condition) => !shared.some((other) => same(condition, other)));
  const values = found.map(({ value }) => value);
  const areNumbers =
    values.every(isConstant) && found.every(({ conditions }) => conditions.length === 0);

  return {
    result: or(
      ...found.map((solution) =>
        alongside(relationNode(sym(variable), "=", solution.value), ...ownOf(solution)),
      ),
    ),
    domain,
    solutions: values,
    approximate: areNumbers ? values.map(decimalOfConstant) : undefined,
    integerParameters: values.some((value) => dependsOn(value, turns)) ? [turns] : undefined,
    conditions: [
      ...tidyConditions([...general, ...shared], given, domain),
      ...tidyConditions(
        onUnknown.filter((condition) => !dependsOn(condition, turns)),
        [],
        domain,
      ),
    ],
    complete: onUnknown.length === 0,
    evidence,
    note: [
      assumed.length > 0 && NOTES.assumed,
      found.some((solution) => ownOf(solution).length > 0) && NOTES.own,
    ]
      .filter(Boolean)
      .join(" "),
  };
}

export function decimalOfConstant(value: Expr): string {
  const decimal = approximate(value, DIGITS);
  if (decimal.kind === "digits") return decimal.text;
  if (isZeroOrNot(value)) return "0";
  throw new Unsupported("a root could not be given in decimals");
}

/** In order, and without those that are solutions only where they are equal to another. */
function distinct(
  solutions: readonly Conditional[],
  known: readonly Expr[],
  values: Values,
): Conditional[] {
  const sorted = byValue(solutions);
  const balls = new Map(sorted.map(({ value }) => [value, enclose(value, NO_VARIABLES, 64).ball]));

  const repeats = (own: Conditional, other: Conditional): boolean => {
    if (own.conditions.length === 0 && other.conditions.length === 0) {
      const [a, b] = [balls.get(own.value), balls.get(other.value)];
      const mayMeet = a && b && a.re.overlaps(b.re) && a.im.overlaps(b.im);
      return (
        !!mayMeet &&
        isConstant(own.value) &&
        isConstant(other.value) &&
        !!isZeroOrNot(sub(own.value, other.value))
      );
    }
    if (same(and(...own.conditions), and(...other.conditions))) return false;
    const covered = and(relationNode(own.value, "=", other.value), ...other.conditions);
    return (
      attempt(timeSlice(MILLISECONDS), () =>
        new Satisfier(values).find([...known, ...own.conditions, not(covered)]),
      ) === "none"
    );
  };

  let kept = sorted;
  for (const own of sorted.toReversed()) {
    if (kept.some((other) => other !== own && repeats(own, other)))
      kept = kept.filter((other) => other !== own);
  }
  return kept;
}
