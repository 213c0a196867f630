// From what the caller wrote to a system, with the statements that its solutions must also meet.

import { InputError, Unsupported } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isStatement, same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, I, type RelationExpr, relationNode, ZERO } from "../../expr/tree.ts";
import { derivativeConditions } from "../../kernel/checked-derivative.ts";
import { conditionsOf, type Values } from "../../kernel/domain.ts";
import { examine } from "../../kernel/equality/constants.ts";
import { unfold } from "../../kernel/unfold.ts";
import type { System } from "../../procedures/systems/system.ts";

export interface Problem extends System {
  /** As parsed. */
  readonly equations: readonly RelationExpr[];
  /** What the equations need in order to have a value, and the caller's other statements. */
  readonly requirements: readonly Expr[];
}

export function readProblem(
  given: readonly Expr[],
  variables: readonly string[] | undefined,
  wantedDomain: Values | undefined,
): Problem {
  const statements = given
    .flatMap((item) => workedOut(item, wantedDomain))
    .flatMap((item) => (isStatement(item) ? conjunctsOf(item) : relationNode(item, "=", ZERO)));
  const equations = statements.filter((item): item is RelationExpr => isRelation(item, "="));
  const constraints = statements.filter((item) => !isRelation(item, "="));
  if (equations.length === 0)
    throw new InputError("there is no equation; am_solve takes inequalities in one variable");

  const unknowns = variables?.length ? variables : freeVariables(...statements);
  if (unknowns.length === 0) throw new InputError("the equations have no variable to solve for");
  const repeated = unknowns.find((name, k) => unknowns.indexOf(name) < k);
  if (repeated) throw new InputError(`the variable ${repeated} is listed twice`);

  const sides = equations.flatMap(({ args }) => args);
  const hasComplexNumber = sides.some((side) => contains(side, isComplexNumber));
  const isPlain =
    sides.every((side) => isPolynomial(side, unknowns)) &&
    constraints.every((item) => isRelation(item, "!="));
  const domain = wantedDomain ?? (isPlain || hasComplexNumber ? "complex" : "real");
  if (domain === "real" && hasComplexNumber) {
    throw new Unsupported(
      "the equations hold a complex number; for real unknowns, give the real and imaginary parts as separate equations",
    );
  }

  const requirements = [...sides.flatMap((side) => conditionsOf(side, domain)), ...constraints];
  const nonZero = requirements.flatMap((item) =>
    isRelation(item, "!=") ? differenceOf(item as RelationExpr) : [],
  );
  return { zero: equations.map(differenceOf), nonZero, unknowns, domain, equations, requirements };
}

/** With its derivatives and short sums written out, and with what the derivatives need. */
function workedOut(item: Expr, domain: Values | undefined): Expr[] {
  const { valued, smooth } = derivativeConditions(item, domain);
  if (smooth.length > 0) {
    throw new Unsupported(
      "a derivative in it is of a function with a kink or a jump: split it into cases",
    );
  }
  return [unfold(item), ...valued];
}

export function isRelation(statement: Expr, op: "=" | "!="): boolean {
  return statement.kind === "relation" && statement.op === op;
}

export function differenceOf({ args: [left, right] }: RelationExpr): Expr {
  return sub(canonical(left), canonical(right));
}

function isComplexNumber(part: Expr): boolean {
  if (part.kind !== "pow" && part.kind !== "call") return same(part, I);
  if (!isConstant(part)) return false;
  const { defined, real } = examine(part);
  return defined === "everywhere" && real === "nowhere";
}

function isPolynomial(expr: Expr, unknowns: readonly string[]): boolean {
  if (expr.kind === "add" || expr.kind === "mul")
    return expr.args.every((arg) => isPolynomial(arg, unknowns));
  if (expr.kind === "pow" && (integerValue(expr.args[1]) ?? -1n) >= 0n)
    return isPolynomial(expr.args[0], unknowns);
  return expr.kind === "symbol" || !unknowns.some((name) => dependsOn(expr, name));
}
