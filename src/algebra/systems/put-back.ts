// Each row goes back into the statements as the caller wrote them.
import { ifSupported } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE } from "../../expr/tree.ts";
import { conditionsOf, type Values } from "../../kernel/domain.ts";
import { decideConstant } from "../../kernel/equality/constants.ts";
import { isIdenticallyZero } from "../../kernel/equality/zero.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import type { Row } from "../../kernel/systems/system.ts";
import { nonZeroConditions } from "../rewriting.ts";
import { differenceOf, type Problem } from "./problem.ts";
import { bindingsOf, freeUnknowns } from "./rows.ts";

export interface Admitted {
  readonly row: Row;
  /** What the row's own entries need in order to have a value in the domain. */
  readonly evident: readonly Expr[];
  /** What else its parameters and free unknowns must meet. */
  readonly required: readonly Expr[];
}

/** The row with its conditions, unless it is seen to break a requirement or cannot be told not to. */
export function admit(row: Row, { requirements, unknowns, domain }: Problem): Admitted | "excluded" | "undecided" {
  const values = bindingsOf(row, unknowns);
  const variables = freeUnknowns(row, unknowns).length > 0 ? domain : "real";
  const open = (statements: readonly Expr[]): Expr[] => openConditions(statements, domain, variables);

  const evident = open(row.flatMap((entry) => conditionsOf(entry, domain)));
  const all = [...evident, ...open(requirements.map((statement) => replaceVariables(statement, values)))];
  if (all.some((condition) => same(condition, FALSE))) return "excluded";
  if (all.some(isConstant)) return "undecided";
  if (all.length > 0 && new Facts({ given: all, variables, values: domain }).isEmpty) return "excluded";
  return { row, evident, required: uniqueBy(all, ({ key }) => key).slice(evident.length) };
}

/** Those not seen to hold everywhere, in plain forms. One that is seen to hold nowhere becomes `false`. */
export function openConditions(statements: readonly Expr[], values: Values, variables: Values): Expr[] {
  const holds = (statement: Expr): boolean | undefined =>
    isConstant(statement)
      ? decideConstant(statement, values)
      : new Facts({ given: [], variables, values }).decide(statement);
  const unsettled = (statement: Expr, rewrite: (open: Expr) => readonly Expr[]): readonly Expr[] => {
    const verdict = holds(statement);
    if (verdict === undefined) return isConstant(statement) ? [statement] : rewrite(statement);
    return verdict ? [] : [FALSE];
  };
  const open = statements
    .flatMap(conjunctsOf)
    .flatMap((statement) => unsettled(statement, (own) => plainForms(own).flatMap((form) => unsettled(form, (last) => [last]))));
  return uniqueBy(open, ({ key }) => key);
}

function plainForms(statement: Expr): readonly Expr[] {
  if (statement.kind !== "relation" || statement.op !== "!=") return [ifSupported(() => canonical(statement)) ?? statement];
  const difference = ifSupported(() => differenceOf(statement));
  return !difference || isIdenticallyZero(difference) ? [FALSE] : nonZeroConditions(difference);
}
