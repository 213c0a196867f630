// The methods in turn, until one has every solution.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { minBy } from "../../base/lists.ts";
import { described, weakest } from "../../kernel/evidence.ts";
import { exactAnswer, numericAnswer, type SystemAnswer } from "./answer.ts";
import { solveExactly } from "./exact.ts";
import { solveNumerically } from "./numeric.ts";
import type { Problem } from "./problem.ts";
import { checkEquations } from "./put-back.ts";
import { distinctRows, tidied } from "./rows.ts";
import { solveBySubstitution } from "./substitution.ts";

const NO_METHOD = "no solution was found, which does not mean that there is none";

export function solveSystem(problem: Problem): SystemAnswer {
  const answers: SystemAnswer[] = [];
  let obstacle = new Unsupported(NO_METHOD);
  for (const method of [byKernel, bySubstitution, byNewton]) {
    try {
      const answer = method(problem);
      if (answer?.complete) return answer;
      if (answer) answers.push(answer);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      if (method === byKernel) obstacle = error;
    }
  }

  const fullest = minBy(
    answers,
    ({ rows, free = [], integers = [] }) => -rows.length - 1000 * (free.length + integers.length),
  );
  if (!fullest) throw obstacle;
  return fullest;
}

function byKernel(problem: Problem): SystemAnswer | undefined {
  const solutions = solveExactly(problem);
  return solutions && exactAnswer(solutions, problem);
}

function bySubstitution(problem: Problem): SystemAnswer | undefined {
  return attempt(millisecondsLeft() / 2, () => {
    const found = solveBySubstitution({
      ...problem,
      taken: [...problem.equations, ...problem.requirements],
    });
    if (!found) return undefined;

    const candidates = distinctRows(
      found.rows.map((row) => row.map(tidied)),
      problem.unknowns,
    );
    const checks = candidates.map((row) => checkEquations(row, problem));
    const [first, ...others] = [
      ...checks.flatMap((check) => check?.evidence ?? []),
      ...found.evidence,
    ];
    if (!first) return undefined;
    const solutions = {
      rows: candidates.filter((_, k) => checks[k]?.holds),
      providedNonZero: found.providedNonZero,
      providedZero: [],
      evidence: described(
        weakest(first, ...others),
        "substitution; each solution was put back into the equations",
      ),
    };
    return exactAnswer(solutions, problem, found.complete && checks.every(Boolean));
  });
}

function byNewton(problem: Problem): SystemAnswer | undefined {
  const solutions = solveNumerically(problem);
  return solutions && numericAnswer(solutions, problem);
}
