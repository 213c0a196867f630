// Each row goes back into the statements as the caller wrote them.

import { ifSupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf, member, OPPOSITE } from "../../expr/logic.ts";
import { collect, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym, TWO, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  conditionsOf,
  decideConstant,
  Facts,
  isFormallyZero,
  type Premises,
  rawDifference,
  type Values,
} from "../../kernel/index.ts";
import {
  compareExpressions,
  decideIdenticallyZero,
  nonZeroConditions,
  proveEqual,
} from "../equality/index.ts";
import { countersBeside, realSolutions, statementOf } from "../solutions/index.ts";
import { differenceOf, type Problem } from "./problem.ts";
import { bindingsOf, freeUnknowns, integersIn } from "./rows.ts";
import type { Row } from "./system.ts";

export interface Admitted {
  readonly row: Row;
  /** What the row's own entries need in order to have a value in the domain. */
  readonly evident: readonly Expr[];
  /** What else its parameters and free unknowns must meet. */
  readonly required: readonly Expr[];
}

const ON_PARAMETERS: Premises = { given: [], variables: "real", values: "complex" };

/** Parameters are real; only free unknowns can be complex. */
function rangeOfVariables(row: Row, { unknowns, domain }: Problem): Values {
  return freeUnknowns(row, unknowns).length > 0 ? domain : "real";
}

export function integerFacts(row: Row, problem: Problem): Expr[] {
  return integersIn(row, problem).map((name) => member(sym(name), "ZZ"));
}

export interface Check {
  readonly holds: boolean;
  /** It holds exactly where these do. */
  readonly where: readonly Expr[];
  readonly lemmas: readonly Theorem[];
}

/** Whether a candidate meets the equations wherever they have a value; undefined if that is not known. */
export function checkEquations(row: Row, problem: Problem): Check | undefined {
  if (admit(row, problem) === "excluded") return { holds: false, where: [], lemmas: [] };
  const values = bindingsOf(row, problem.unknowns);
  const setting = { assume: integerFacts(row, problem), domain: rangeOfVariables(row, problem) };

  const checks = problem.equations.map((equation) =>
    checkResidual(
      replaceVariables(rawDifference(...equation.args), values),
      setting,
      problem.domain,
    ),
  );
  const refuted = checks.find((check) => check?.holds === false);
  if (refuted || !checks.every((check) => check !== undefined)) return refuted;
  return {
    holds: true,
    where: checks.flatMap(({ where }) => where),
    lemmas: checks.flatMap(({ lemmas }) => lemmas),
  };
}

function checkResidual(
  residual: Expr,
  setting: { assume: Expr[]; domain: Values },
  values: Values,
): Check | undefined {
  // The tests below look only where every part is real.
  const isReal =
    values === "real" ||
    (setting.domain === "real" && new Facts({ given: setting.assume }).isReal(residual));
  if (!isReal && !isConstant(residual)) {
    const zero = proveEqual(residual, ZERO, setting, values);
    return zero && { holds: true, where: [], lemmas: [zero] };
  }

  const test = compareExpressions(residual, ZERO, setting);
  if (test.kind === "unknown") return undefined;
  if (test.kind === "equal" || isConstant(residual)) {
    return { holds: test.kind === "equal", where: [], lemmas: [test.evidence] };
  }

  // A family that fails at one point may still hold at others.
  const isNonZeroIf = (...given: Expr[]): boolean => {
    const facts = new Facts({ given: [...setting.assume, ...given] });
    return (
      facts.isNonZero(canonical(residual)) || !!facts.decide(relationNode(residual, "!=", ZERO))
    );
  };
  if (isNonZeroIf()) return { holds: false, where: [], lemmas: [test.evidence] };

  // Squaring gains the solutions on one side of a sign change.
  for (const base of collect(canonical(residual), isSquare).map(({ args }) => at(args, 0))) {
    for (const op of [">=", "<="] as const) {
      const side = relationNode(base, op, ZERO);
      const there = compareExpressions(residual, ZERO, { assume: [...setting.assume, side] });
      if (there.kind !== "equal" || !isNonZeroIf(relationNode(base, OPPOSITE[op], ZERO))) continue;
      return { holds: true, where: [side], lemmas: [there.evidence] };
    }
  }
  return setting.assume.length === 0 ? whereZero(residual) : undefined;
}

/** A family in one variable may hold along some intervals of it, as it does with absolute values. */
function whereZero(residual: Expr): Check | undefined {
  const [variable, other] = freeVariables(residual);
  if (!variable || other) return undefined;
  const set = ifSupported(() => realSolutions(relationNode(residual, "=", ZERO), variable));
  if (set?.level !== "proved" || set.claim.parts.some(({ repeat }) => repeat)) return undefined;
  const where = statementOf(set.claim.parts, variable, countersBeside(residual));
  return { holds: set.claim.parts.length > 0, where: [where], lemmas: [set] };
}

function isSquare(part: Expr): boolean {
  return part.kind === "pow" && same(part.args[1], TWO);
}

/** The row with its conditions, unless it is seen to break a requirement or cannot be told not to. */
export function admit(
  row: Row,
  problem: Problem,
  where: readonly Expr[] = [],
): Admitted | "excluded" | "undecided" {
  const { requirements, unknowns, domain } = problem;
  const values = bindingsOf(row, unknowns);
  const given = integerFacts(row, problem);
  const premises = {
    given,
    values: domain,
    variables: rangeOfVariables(row, problem),
  };

  const evident = openConditions(
    row.flatMap((entry) => conditionsOf(entry, domain)),
    premises,
  );
  const asked = openConditions(
    requirements.map((statement) => replaceVariables(statement, values)),
    premises,
  );
  const all = unique([...evident, ...asked, ...where]);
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
      isConstant(statement) ? statement : plainForms(statement, premises).flatMap(settled),
    );
  return unique(open);
}

function plainForms(statement: Expr, { variables, values = "real" }: Premises): readonly Expr[] {
  // Tidying would lose what each alternative needs in order to have a value.
  if (statement.kind === "logic" && conditionsOf(statement, values).length > 0) return [statement];
  if (statement.kind !== "relation" || statement.op !== "!=") {
    return [ifSupported(() => canonical(statement)) ?? statement];
  }
  const difference = ifSupported(() => differenceOf(statement));
  const isZero = variables === "complex" ? isFormallyZero : decideIdenticallyZero;
  return !difference || isZero(difference) ? [FALSE] : nonZeroConditions(difference);
}
