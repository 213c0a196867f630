import { dependsOn } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import {
  fieldsOf,
  ONE_INTERVAL,
  type Solves,
  type SolvesImplicitly,
} from "../procedures/ode/index.ts";
import { shownConditions } from "./conditions.ts";
import { insist, Stated } from "./stated.ts";

interface Asked {
  readonly equations: readonly string[];
  readonly conditions?: readonly string[] | undefined;
  readonly variable?: string | undefined;
  /** Text, like that of the equations, is parsed by the tool. */
  readonly parameters?: ReadonlyMap<string, Expr | string> | undefined;
}

export function state(asked: Asked, theorem: Theorem<Solves | SolvesImplicitly>): Stated {
  const { question, constants } = theorem.claim;
  const { notated, parameters, variable, unknowns } = question;
  const given = [...(asked.parameters ?? [])];
  const isKept = ([name, value]: [string, Expr | string]) =>
    typeof value === "string" ? parameters.has(name) : parameters.get(name)?.key === value.key;
  insist(
    notated.equations.length === asked.equations.length &&
      notated.conditions.length === (asked.conditions?.length ?? 0) &&
      variable === (asked.variable ?? variable) &&
      parameters.size === given.length &&
      given.every(isKept),
    "it is about another problem",
  );

  const conditions = shownConditions(theorem.provided, [], "real");
  return new Stated([theorem], {
    ...fieldsOf(theorem.claim),
    constants: constants.length > 0 ? constants : undefined,
    conditions,
    note: conditions.some((one) => [variable, ...unknowns].some((name) => dependsOn(one, name)))
      ? ONE_INTERVAL
      : undefined,
  });
}
