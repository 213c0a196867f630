// Minimising and maximising: the most exact method that fits the problem.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import type { Theorem } from "../../kernel/index.ts";
import type { Optimum, Problem } from "../../procedures/optimum/index.ts";
import { contradictionIn, leastOnALine, linearForm } from "../../procedures/optimum/index.ts";
import type { Report } from "../report.ts";
import { certified, solveLinear } from "./linear.ts";
import { solveNonlinear } from "./nonlinear.ts";

export async function optimize(
  problem: Problem,
  start: ReadonlyMap<string, number> | undefined,
): Promise<Theorem<Optimum> | Report> {
  const stranger = [...(start?.keys() ?? [])].find((name) => !problem.names.includes(name));
  if (stranger)
    throw new InputError(`start gives ${stranger}, which is no variable of the problem`);

  const isPlainlyLinear = linearForm(problem)?.problem === problem;
  const onALine = isPlainlyLinear
    ? undefined
    : attempt(millisecondsLeft() / 4, () => leastOnALine(problem));
  const exact = onALine ?? (await solveLinear(problem));
  if (exact) return exact;
  try {
    return await solveNonlinear(problem, start);
  } catch (error) {
    const infeasible = error instanceof Unsupported && (await contradictionIn(problem, certified));
    if (infeasible) return infeasible;
    throw error;
  }
}
