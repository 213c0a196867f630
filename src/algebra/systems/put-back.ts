// Each row goes back into the statements as the caller wrote them.
import { ifSupported } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf, member } from "../../expr/logic.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, sym } from "../../expr/tree.ts";
import { conditionsOf } from "../../kernel/domain.ts";
import { decideConstant, rawDifference } from "../../kernel/equality/constants.ts";
import { isIdenticallyZero, testZero } from "../../kernel/equality/zero.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { Facts, type Premises } from "../../kernel/signs/facts.ts";
import type { Row } from "../../kernel/systems/system.ts";
import { nonZeroConditions } from "../rewriting.ts";
import { differenceOf, type Problem } from "./problem.ts";
import { bindingsOf, freeUnknowns, integersIn } from "./rows.ts";

export interface Admitted {
  readonly row: Row;
  /** What the row's own entries need in order to have a value in the domain. */
  readonly evident: readonly Expr[];
  /** What else its parameters and free unknowns must meet. */
  readonly required: readonly Expr[];
}

const ON_PARAMETERS: Premises = { given: [], variables: "real", values: "complex" };

function integerFacts(row: Row, problem: Problem): Expr[] {
  return integersIn(row, problem).map((name) => member(sym(name), "ZZ"));
}

/** Whether a candidate meets the equations wherever they have a value; undefined if that is not known. */
export function checkEquations(
  row: Row,
  problem: Problem,
): { holds: boolean; evidence?: Evidence | undefined } | undefined {
  if (admit(row, problem) === "excluded") return { holds: false };
  const values = bindingsOf(row, problem.unknowns);
  const setting = { assume: integerFacts(row, problem) };

  let weakestSoFar: Evidence | undefined;
  for (const equation of problem.equations) {
    const residual = replaceVariables(rawDifference(...equation.args), values);
    const test = testZero(residual, setting);
    if (test.kind === "unknown") return undefined;
    // A family that fails at one point may still hold at another.
    if (test.kind === "nonzero") {
      const never =
        isConstant(residual) || new Facts({ given: setting.assume }).isNonZero(canonical(residual));
      return never ? { holds: false, evidence: test.evidence } : undefined;
    }
    weakestSoFar = weakest(weakestSoFar ?? test.evidence, test.evidence);
  }
  return { holds: true, evidence: weakestSoFar };
}

/** The row with its conditions, unless it is seen to break a requirement or cannot be told not to. */
export function admit(row: Row, problem: Problem): Admitted | "excluded" | "undecided" {
  const { requirements, unknowns, domain } = problem;
  const values = bindingsOf(row, unknowns);
  const given = integerFacts(row, problem);
  const premises = {
    given,
    values: domain,
    variables: freeUnknowns(row, unknowns).length > 0 ? domain : "real",
  };

  const evident = openConditions(
    row.flatMap((entry) => conditionsOf(entry, domain)),
    premises,
  );
  const asked = openConditions(
    requirements.map((statement) => replaceVariables(statement, values)),
    premises,
  );
  const all = uniqueBy([...evident, ...asked], ({ key }) => key);
  if (all.some((condition) => same(condition, FALSE))) return "excluded";
  if (all.some(isConstant)) return "undecided";
  if (all.length > 0 && new Facts({ ...premises, given: [...given, ...all] }).isEmpty)
    return "excluded";
  return { row, evident, required: all.slice(evident.length) };
}

/** Those not seen to hold everywhere, in plain forms. One that is seen to hold nowhere becomes `false`. */
export function openConditions(
  statements: readonly Expr[],
  premises: Premises = ON_PARAMETERS,
): Expr[] {
  const settled = (statement: Expr): Expr[] => {
    const holds = isConstant(statement)
      ? decideConstant(statement, premises.values)
      : new Facts(premises).decide(statement);
    if (holds === undefined) return [statement];
    return holds ? [] : [FALSE];
  };
  const open = statements
    .flatMap(conjunctsOf)
    .flatMap(settled)
    .flatMap((statement) =>
      isConstant(statement) ? statement : plainForms(statement).flatMap(settled),
    );
  return uniqueBy(open, ({ key }) => key);
}

function plainForms(statement: Expr): readonly Expr[] {
  if (statement.kind !== "relation" || statement.op !== "!=") {
    return [ifSupported(() => canonical(statement)) ?? statement];
  }
  const difference = ifSupported(() => differenceOf(statement));
  return !difference || isIdenticallyZero(difference) ? [FALSE] : nonZeroConditions(difference);
}
