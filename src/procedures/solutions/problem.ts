// What a call to solve asks: which statement, for which unknown, over which numbers.

import { InputError, ifSupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isRelation, isStatement, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, member } from "../../expr/logic.ts";
import { contains, dependsOn, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { chooseVariable } from "../../expr/variable.ts";
import type { Theorem } from "../../kernel/index.ts";
import { realConditions, type Values } from "../../kernel/index.ts";
import { unfold } from "../derivatives/index.ts";
import { hasComplexNumber } from "../systems/index.ts";
import type { Roots } from "./roots.ts";
import type { RealSolutions } from "./solution-set.ts";
import type { SameSolutions } from "./statements/compare.ts";
import { propositionsIn } from "./statements/literals.ts";

export interface Problem {
  readonly statement: Expr;
  readonly variable: string;
  readonly values: Values;
}

/** What is known of a problem's solutions. */
export type Found = Theorem<RealSolutions> | Theorem<Roots> | Theorem<SameSolutions>;

export function isEmpty({ claim }: Found): boolean {
  if (claim.kind === "same solutions") return same(claim.right, FALSE);
  return (claim.kind === "roots" ? claim.roots : claim.parts).length === 0;
}

/** A relation may fail over the reals alone, for want of a real part. Denied, it then holds there alone. */
export function staysTrueOverComplex(statement: Expr): boolean {
  return !contains(
    statement,
    (part) =>
      part.kind === "piecewise" || (part.kind === "logic" && part.op !== "and" && part.op !== "or"),
  );
}

export function hasOperator(expr: Expr): boolean {
  return contains(expr, (part) => part.kind === "binder" && part.name !== "rootof");
}

/** A bare expression is taken to equal 0. The values are complex for polynomial equations alone, or with `i`. */
export function problemOf(constraints: readonly Expr[], named?: string, values?: Values): Problem {
  const written = and(
    ...constraints.map((one) => (isStatement(one) ? one : relationNode(one, "=", ZERO))),
  );
  const variable = chooseVariable(named, unfold(written));
  const statement = withValuesPutIn(written, variable);
  if (propositionsIn(statement).length > 0) {
    throw new InputError(
      "a name stands where an equation or inequality is needed: for logic use am_truth_table",
    );
  }
  if (!dependsOn(statement, variable) && freeVariables(statement).length > 0) {
    throw new InputError(
      `${variable} does not occur in the constraints, which have ${freeVariables(statement).join(", ")}`,
    );
  }
  if (hasComplexNumber(written)) {
    // Among real values it would hold nowhere, so only its variables can be real.
    const names = values === "real" ? freeVariables(statement) : [];
    const reals = names.map((name) => member(sym(name), "RR"));
    return { statement: and(statement, ...reals), variable, values: "complex" };
  }
  const isComplex = isPolynomialEquation(unfold(statement), variable);
  return { statement, variable, values: values ?? (isComplex ? "complex" : "real") };
}

/** A constraint such as `m = 2` gives a parameter its value in all the others. */
export function withValuesPutIn(statement: Expr, variable: string): Expr {
  const parts = conjunctsOf(statement);
  for (const part of parts.filter((one) => isRelation(one, "=") && !dependsOn(one, variable))) {
    const [name, value] = part.args;
    if (name?.kind !== "symbol" || !value || dependsOn(value, name.name)) continue;
    const others = and(...parts.filter((other) => other !== part));
    // In an alternative or a piece, a value that does not exist would not make the whole false.
    const mayHide = (one: Expr) =>
      one.kind === "piecewise" || (one.kind === "logic" && one.op !== "and");
    if (realConditions(value).length > 0 && contains(others, mayHide)) continue;
    const put =
      dependsOn(others, name.name) &&
      ifSupported(() => replaceVariables(others, new Map([[name.name, value]])));
    if (put) return withValuesPutIn(put, variable);
  }
  return statement;
}

function isPolynomialEquation(statement: Expr, variable: string): boolean {
  const isPolynomial = (part: Expr): boolean => {
    if (part.kind === "symbol" || !dependsOn(part, variable)) return true;
    if (part.kind !== "pow")
      return (part.kind === "add" || part.kind === "mul") && part.args.every(isPolynomial);
    return (
      (ifSupported(() => integerValue(canonical(part.args[1]))) ?? -1n) >= 0n &&
      isPolynomial(part.args[0])
    );
  };
  if (statement.kind !== "logic")
    return isRelation(statement, "=") && statement.args.every(isPolynomial);
  return (
    (statement.op === "and" || statement.op === "or") &&
    statement.args.every((part) => isPolynomialEquation(part, variable))
  );
}
