// Takes from the solvers for real and complex numbers what is about integers.
import { ifSupported } from "../../base/errors.ts";
import { impliedIntegers } from "../../expr/congruence.ts";
import { isCall, isStatement } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { integerSolutions, isOverIntegers, isRecurrence } from "../../procedures/integers/index.ts";

/** Undefined leaves the statements to the other solvers. */
export async function discretely(statements: readonly Expr[], named: readonly string[] = []) {
  if (!isRecurrence(statements, named)) return inIntegers(statements, named);
  const { closedForms } = await import("./recurrences.ts");
  return closedForms(statements);
}

function inIntegers(statements: readonly Expr[], named: readonly string[]) {
  const names = freeVariables(...statements);
  const unknowns = named.length > 0 ? named : names;
  const solve = () => integerSolutions(statements, unknowns);
  // Those would take a congruence's names for real numbers, and would only restate an equation in several integers.
  if (impliedIntegers(statements).length > 0) return solve();
  if (!isOverIntegers(statements) || unknowns.length !== names.length) return undefined;
  const hasRemainder = statements.some((one) => contains(one, (part) => isCall(part, "mod")));
  const equations = statements
    .flatMap(conjunctsOf)
    .filter((part) => !isStatement(part) || (part.kind === "relation" && part.op === "="));
  if (equations.length < names.length && names.length > 1) return solve();
  return hasRemainder || names.length > 1 ? ifSupported(solve) : undefined;
}
