// Some solutions, when all cannot be had: those in a bounded range, or those that an engine proposes.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { proposeThenCheck } from "../../engines/propose.ts";
import { engineProposers } from "../../engines/proposers.ts";
import { isRelation } from "../../expr/inspect.ts";
import { and, conjunctsOf } from "../../expr/logic.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, num, relationNode, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { differenceOf } from "../../kernel/index.ts";
import type { Problem } from "../../procedures/solutions/index.ts";
import {
  joined,
  onlyPoint,
  type Roots,
  realSolutions,
  rootAt,
} from "../../procedures/solutions/index.ts";
import { type Solved, withTidyRoots } from "./solve.ts";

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
    const found = attempt(millisecondsLeft() / 6, () =>
      withinLimits(() => realSolutions(and(inside, statement), variable)),
    );
    if (!found?.claim.parts.length || !found.claim.parts.every(onlyPoint)) continue;
    const note = `These are all the real solutions from ${from} to ${to}; there may be others. Bound the unknown to search another range.`;
    return { found, note };
  }
  return undefined;
}

export async function solveByEngines(problem: Problem): Promise<Solved | undefined> {
  const { statement, variable } = problem;
  const equation = conjunctsOf(statement).find(
    (part) => isRelation(part, "=") && dependsOn(part, variable),
  );
  const expr = equation?.kind === "relation" ? differenceOf(equation) : undefined;
  if (!expr) return undefined;

  const checked = new Map<Expr, Theorem<Roots> | undefined>();
  const { held } = await proposeThenCheck(
    [engineProposers({ operation: "solve", expr, variable })],
    (root) => checked.set(root, rootAt(problem, root)).get(root) ?? "unknown",
    () => 0,
  );
  const name = held[0]?.proposer;
  if (!name) return undefined;

  // Two engines write one root in two ways, so only one engine's list is kept.
  const own = held.filter(({ proposer }) => proposer === name);
  return {
    found: withTidyRoots(
      own.flatMap(({ candidate }) => checked.get(candidate) ?? []).reduce(joined),
    ),
    note: `Proposed by ${name} and put back into the statement; there may be other solutions.`,
  };
}
