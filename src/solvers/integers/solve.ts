// Takes from the solvers for real and complex numbers what is about integers.
import { ifSupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { isCall, isStatement } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { collect, contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { integerSolutions, isMember, isOverIntegers } from "../../procedures/integers/index.ts";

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

/** Whether a sequence is at two places that vary, and nothing but sequences is asked for. */
function isRecurrence(statements: readonly Expr[], asked: readonly string[]): boolean {
  if (statements.some((one) => contains(one, ({ kind }) => kind === "binder"))) return false;
  const members = unique(statements.flatMap((one) => collect(one, isMember)));
  const moving = members.filter(({ args }) => !isConstant(args[0]));
  const names = new Set(moving.map(({ head }) => head.name));
  const isSequence = (name: string) =>
    names.has(name.replace(/[_(].*/, "")) || moving.some(({ args }) => dependsOn(args[0], name));
  // With no first value, a(n) may be asked for in terms of a(n - 1).
  const isAsked = (name: string) =>
    names.has(name) || (isSequence(name) && moving.length < members.length);
  return names.size < moving.length && asked.every(isAsked);
}
