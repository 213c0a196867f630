// Sets of values of the parameters, given by statements. Each test is true only if it is proved.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { and, conjunctsOf, not } from "../../expr/logic.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { entailmentBy, Facts, realConditions } from "../../kernel/index.ts";
import { realSolutions } from "../solutions/index.ts";

const MILLISECONDS = 1000;

export function isImpossible(given: readonly Expr[]): boolean {
  if (new Facts({ given }).isEmpty) return true;
  const statements = given.flatMap(conjunctsOf);
  return freeVariables(...given).some((name) => {
    const own = statements.filter((statement) => freeVariables(statement).join() === name);
    const set =
      own.length > 0 &&
      attempt(timeSlice(MILLISECONDS), () => withinLimits(() => realSolutions(and(...own), name)));
    return !!set && set.claim.parts.length === 0;
  });
}

export function areEquivalent(
  some: readonly Expr[],
  others: readonly Expr[],
  assume: readonly Expr[],
): boolean {
  return implies([...assume, ...some], others) && implies([...assume, ...others], some);
}

/** A statement that cannot be false may still lack a meaning, so its sides must be real too. */
function implies(given: readonly Expr[], statements: readonly Expr[]): boolean {
  const known = new Set(given.flatMap(conjunctsOf).map(({ key }) => key));
  const open = statements.flatMap(conjunctsOf).filter(({ key }) => !known.has(key));
  if (open.length === 0) return true;

  const entails = entailmentBy({ given });
  const follows = (need: Expr): boolean => entails(need) || isImpossible([...given, not(need)]);
  return open.every((one) => entails(one) || [...realConditions(one), one].every(follows));
}
