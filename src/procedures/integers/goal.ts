// What the methods of proof share.

import { at } from "../../base/lists.ts";
import { isCall, isZero } from "../../expr/inspect.ts";
import { floorDiv } from "../../expr/integers.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { contains, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dividesMonomial, Poly, realConditions } from "../../kernel/index.ts";

/** The claim is true wherever all that is given is. Every part of both has a real value there. */
export interface Goal {
  readonly claim: Expr;
  readonly given: readonly Expr[];
}

/** A proof in words. */
export type Lines = readonly string[];

/** Proves a goal that another one comes down to. */
export type Show = (goal: Goal) => Lines | undefined;

/** The statements whose parts surely have values: under a connective, one may be false for want of one. */
export function usable(statements: readonly Expr[]): Expr[] {
  const isPlain = (part: Expr) =>
    !contains(part, ({ kind }) => kind === "application") &&
    (part.kind !== "logic" || realConditions(part).length === 0);
  return statements.flatMap(conjunctsOf).filter(isPlain);
}

/** The names that are said to be integers. */
export function integerNames(given: readonly Expr[]): string[] {
  const names = given.flatMap((part) =>
    part.kind === "member" && part.set === "ZZ" && part.args[0].kind === "symbol"
      ? part.args[0].name
      : [],
  );
  return [...new Set(names)].sort();
}

/** The outermost part that passes the test, outside all binders. */
export function firstPart(expr: Expr, test: (part: Expr) => boolean): Expr | undefined {
  if (test(expr)) return expr;
  if (expr.kind === "binder") return undefined;
  for (const arg of expr.args) {
    const found = firstPart(arg, test);
    if (found) return found;
  }
  return undefined;
}

/** Outside all binders, and without tidying. */
export function replaced(expr: Expr, part: Expr, by: Expr): Expr {
  if (expr.key === part.key) return by;
  return expr.kind === "binder" ? expr : mapArgs(expr, (arg) => replaced(arg, part, by));
}

/** Takes whole multiples of the divisor away, term by term: poly = quotient·divisor + rest. */
export function divided(poly: Poly, divisor: Poly, isWhole: (variable: number) => boolean) {
  const [lead] = divisor.terms;
  let [quotient, rest] = [Poly.ZERO, poly];
  for (let step = 0; lead && step < 200; step++) {
    const [multiple] = rest.terms.flatMap(({ coefficient, exponents }) => {
      if (!dividesMonomial(lead.exponents, exponents)) return [];
      const powers = exponents.map((power, k) => power - (lead.exponents[k] ?? 0));
      const term = Poly.term(floorDiv(coefficient, lead.coefficient), powers);
      return !term.isZero && term.variables.every(isWhole) ? [term] : [];
    });
    if (!multiple) break;
    [quotient, rest] = [quotient.add(multiple), rest.sub(multiple.mul(divisor))];
  }
  return { quotient, rest };
}

/** The value and the modulus of `mod(value, modulus) = 0`. */
export function asDivisibility(statement: Expr): readonly [Expr, Expr] | undefined {
  if (statement.kind !== "relation" || statement.op !== "=") return undefined;
  const [left, right] = statement.args;
  return isCall(left, "mod") && isZero(right) ? [left.args[0], at(left.args, 1)] : undefined;
}

export function withValue({ claim, given }: Goal, name: string, value: Expr): Goal {
  const put = (expr: Expr) => replaceVariables(expr, new Map([[name, value]]));
  return { claim: put(claim), given: given.map(put) };
}
