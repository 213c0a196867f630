// Takes from the solvers for real and complex numbers what is about integers.
import { ifSupported } from "../../base/errors.ts";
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
  if (!isOverIntegers(statements)) return undefined;
  const hasRemainder = statements.some((one) => contains(one, (part) => isCall(part, "mod")));
  if (unknowns.length !== names.length) return hasRemainder ? solve() : undefined;
  if (names.length === 1) return hasRemainder ? ifSupported(solve) : undefined;
  const equations = statements
    .flatMap(conjunctsOf)
    .filter((part) => !isStatement(part) || (part.kind === "relation" && part.op === "="));
  // The other solvers could only restate too few equations.
  return hasRemainder || equations.length < names.length ? solve() : ifSupported(solve);
}
