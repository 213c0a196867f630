// Some solutions, when all cannot be had: those in a bounded range, or those that an engine proposes.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { proposeThenCheck, type Verdict } from "../../engines/propose.ts";
import { engineProposers } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { and, conjunctsOf, or } from "../../expr/logic.ts";
import { dependsOn, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, num, relationNode, sym, TRUE } from "../../expr/tree.ts";
import { conditionsOf } from "../../kernel/domain.ts";
import { weakest } from "../../kernel/evidence.ts";
import { differenceOf } from "../../kernel/signs/facts.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { onlyPoint } from "../../procedures/solutions/chart.ts";
import { solutionSet } from "../../procedures/solutions/solution-set.ts";
import { compareStatements } from "../../procedures/solutions/statements/compare.ts";
import { isRelation } from "../../procedures/solutions/statements/literals.ts";
import type { Problem, Solved } from "./answer.ts";
import { decimalOfConstant } from "./by-formulas.ts";
import { answerOf } from "./on-line.ts";

/** Ranges to search, as [from, to]; those that keep clear of 0 serve when it is singular. */
const RANGES = [
  [-10, 10],
  [0.1, 10],
  [-100, 100],
  [10, 1000],
] as const;

/** Every real solution in the first range that has any and can be searched in full. */
export function solveInRange(problem: Problem): Solved | undefined {
  const { statement, variable } = problem;
  if (freeVariables(statement).length > 1) return undefined;

  for (const [from, to] of RANGES) {
    const x = sym(variable);
    const inside = and(relationNode(num(from * 10, 10), "<=", x), relationNode(x, "<=", num(to)));
    const set = attempt(millisecondsLeft() / 6, () =>
      withinLimits(() => solutionSet(and(inside, statement), variable)),
    );
    if (!set || set.parts.length === 0 || !set.parts.every(onlyPoint)) continue;
    const note = `These are all the real solutions from ${from} to ${to}; there may be others. Bound the unknown to search another range.`;
    return { ...answerOf(set, problem), complete: false, note };
  }
  return undefined;
}

export async function solveByEngines({
  statement,
  variable,
  domain,
}: Problem): Promise<Solved | undefined> {
  const equation = conjunctsOf(statement).find(
    (part) => isRelation(part, "=") && dependsOn(part, variable),
  );
  const expr = equation?.kind === "relation" ? differenceOf(equation) : undefined;
  if (!expr) return undefined;

  const given = conjunctsOf(statement).filter((part) => !dependsOn(part, variable));
  const check = (root: Expr): Verdict => {
    if (dependsOn(root, variable)) return "refuted";
    const there = replaceVariables(statement, new Map([[variable, root]]));
    const needs = conditionsOf(root, domain);
    const assume = [...given, ...needs];
    const holds = compareStatements(there, TRUE, { assume, domain });
    const isSomewhere = compareStatements(and(...assume), FALSE, { domain }).kind === "different";
    return holds.kind === "equal" && isSomewhere ? holds.evidence : "unknown";
  };
  const { held } = await proposeThenCheck(
    [engineProposers({ operation: "solve", expr, variable })],
    check,
    () => 0,
  );
  const [first] = held;
  if (!first) return undefined;

  // Two engines write one root in two ways, so only one engine's list is kept.
  const own = held.filter(({ proposer }) => proposer === first.proposer);
  const solutions = uniqueBy(
    own.map(({ candidate }) => canonical(candidate)),
    ({ key }) => key,
  );
  return {
    result: or(...solutions.map((root) => relationNode(sym(variable), "=", root))),
    domain,
    solutions,
    approximate: solutions.every(isConstant) ? solutions.map(decimalOfConstant) : undefined,
    conditions: tidyConditions(
      own.flatMap(({ candidate }) => conditionsOf(candidate, domain)),
      given,
      domain,
    ),
    complete: false,
    evidence: weakest(first.evidence, ...own.map(({ evidence }) => evidence)),
    note: `Proposed by ${first.proposer} and put back into the statement; there may be other solutions.`,
  };
}
