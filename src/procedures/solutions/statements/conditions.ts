// Brief questions about lists of conditions. A question that is left open is answered no.
import { attempt, timeSlice } from "../../../base/deadline.ts";
import { withinLimits } from "../../../base/errors.ts";
import { conjunctsOf, not, notAmong } from "../../../expr/logic.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Values } from "../../../kernel/index.ts";
import { Facts } from "../../../kernel/index.ts";
import { Satisfier } from "./satisfy.ts";

/** Proposes a plainer list, of what the conditions say beyond what is given. */
export type Tidier = (
  conditions: readonly Expr[],
  given: readonly Expr[],
  values: Values,
) => Expr[];

const MILLISECONDS = 1000;
const MOST_CASES = 60;

export function isImpossible(statements: readonly Expr[], values: Values): boolean {
  const search = () => withinLimits(() => new Satisfier(values, MOST_CASES).find(statements));
  return attempt(timeSlice(MILLISECONDS), search) === "none";
}

export function follows(
  conditions: readonly Expr[],
  given: readonly Expr[],
  values: Values,
): boolean {
  const open = notAmong(conditions.flatMap(conjunctsOf), given);
  if (open.length === 0) return true;
  const facts = new Facts({ given, values, variables: values });
  return open.every((one) => facts.decide(one) || isImpossible([...given, not(one)], values));
}

/** The tidier's list if it holds at the same points, and otherwise the list as it was. */
export function checkedConditions(
  conditions: readonly Expr[],
  given: readonly Expr[],
  values: Values,
  tidy: Tidier,
): readonly Expr[] {
  const plain = tidy(conditions, given, values);
  const isSame =
    follows(conditions, [...given, ...plain], values) &&
    follows(plain, [...given, ...conditions], values);
  return isSame ? plain : conditions;
}
