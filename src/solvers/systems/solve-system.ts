// The methods in turn, until one has every solution.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { minBy, partition } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { FALSE, sym } from "../../expr/tree.ts";
import { described, weakest } from "../../kernel/evidence.ts";
import { nonZeroConditions, zeroCondition } from "../../procedures/equality/conditions.ts";
import type { Row } from "../../procedures/systems/system.ts";
import { exactAnswer, numericAnswer, type SystemAnswer } from "./answer.ts";
import { solveExactly } from "./exact.ts";
import { solveNumerically } from "./numeric.ts";
import { boundedMembers } from "./one-variable.ts";
import type { Problem } from "./problem.ts";
import { checkEquations, integerFacts, openConditions } from "./put-back.ts";
import { distinctRows, integersIn, tidied } from "./rows.ts";
import { solveBySubstitution } from "./substitution.ts";

const NO_METHOD = "no solution was found, which does not mean that there is none";

export function solveSystem(problem: Problem): SystemAnswer {
  let obstacle = new Unsupported(NO_METHOD);
  const answers: SystemAnswer[] = [];
  const methods = [
    () => byKernel(problem),
    () => attempt(millisecondsLeft() / 2, () => bySubstitution(problem)),
    () => attempt(0.9 * millisecondsLeft(), () => byNewton(problem)),
  ];
  for (const method of methods) {
    try {
      const answer = method();
      if (answer?.complete) return answer;
      if (answer) answers.push(answer);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      obstacle = error;
    }
  }

  const fullest =
    answers.find(({ free = [], integers = [] }) => free.length + integers.length > 0) ??
    minBy(answers, ({ rows }) => -rows.length);
  if (!fullest) throw obstacle;
  return fullest;
}

function byKernel(problem: Problem): SystemAnswer | undefined {
  const solutions = solveExactly(problem);
  if (!solutions) return undefined;

  const general = solutions.providedNonZero.flatMap(nonZeroConditions);
  const needed = openConditions(solutions.providedZero.map((expr) => zeroCondition(expr, "=")));
  const found = needed.some((condition) => same(condition, FALSE))
    ? { rows: [], provided: general }
    : { rows: membersOf(solutions.rows, problem), provided: [...general, ...needed] };
  return exactAnswer({ ...found, complete: true, evidence: solutions.evidence }, problem);
}

function membersOf(rows: readonly Row[], problem: Problem): readonly Row[] {
  const members = rows.flatMap((row) => boundedMembers(row, problem));
  const isSame = members.length === rows.length && members.every((row, k) => row === rows[k]);
  return isSame ? rows : distinctRows(members, problem.unknowns);
}

function bySubstitution(problem: Problem): SystemAnswer | undefined {
  const taken = [...problem.equations, ...problem.requirements, ...problem.unknowns.map(sym)];
  const found = solveBySubstitution({ ...problem, taken });
  if (!found) return undefined;

  const candidates = distinctRows(
    found.rows.flatMap((row) => boundedMembers(row, problem)).map((row) => row.map(tidied)),
    problem.unknowns,
  );
  const checks = candidates.map((row) => checkEquations(row, problem));
  const [first, ...others] = [
    ...checks.flatMap((check) => check?.evidence ?? []),
    ...found.evidence,
  ];
  if (!first) return undefined;

  // What a step took for granted of an integer must be true of every integer.
  const [onIntegers, provided] = partition(
    found.provided,
    (own) => integersIn([own], problem).length > 0,
  );
  const unshown = openConditions(onIntegers, { given: integerFacts(onIntegers, problem) });
  const findings = {
    rows: candidates.filter((_, k) => checks[k]?.holds),
    where: checks.flatMap((check) => (check?.holds ? [check.where] : [])),
    provided,
    complete: found.complete && checks.every(Boolean) && unshown.length === 0,
    evidence: described(
      weakest(first, ...others),
      "substitution; each solution was put back into the equations",
    ),
  };
  return exactAnswer(findings, problem);
}

function byNewton(problem: Problem): SystemAnswer | undefined {
  const solutions = solveNumerically(problem);
  return solutions && numericAnswer(solutions, problem);
}
