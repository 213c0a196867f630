// Solving statements that have sums, integrals or limits in them.

import { Unsupported } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { weakest } from "../../kernel/evidence.ts";
import type { Solved } from "./answer.ts";
import { solve } from "./solve.ts";

export async function resolveAndSolve(
  constraints: readonly Expr[],
  variable?: string,
  domain?: Values,
): Promise<Solved> {
  const hasOperator = (one: Expr): boolean =>
    contains(one, (part) => part.kind === "binder" && part.name !== "rootof");
  if (!constraints.some(hasOperator)) return solve(constraints, variable, domain);

  const { resolve } = await import("../operators/resolve.ts");
  const assume = constraints.filter((one) => isStatement(one) && !hasOperator(one));
  const resolved = constraints.map((one) => {
    const outcome = resolve(one, { assume, domain });
    if (
      outcome.kind !== "resolved" ||
      outcome.integratedBy.length > 0 ||
      outcome.enclosures.size > 0
    ) {
      throw new Unsupported(
        "a sum, an integral or a limit in it has no single value in closed form",
      );
    }
    return outcome;
  });

  const needs = resolved.flatMap(({ conditions }) => conditions);
  const answer = await solve([...resolved.map(({ expr }) => expr), ...needs], variable, domain);
  return {
    ...answer,
    conditions: [...needs, ...(answer.conditions ?? [])],
    evidence: weakest(answer.evidence, ...resolved.flatMap(({ evidence }) => evidence ?? [])),
  };
}
