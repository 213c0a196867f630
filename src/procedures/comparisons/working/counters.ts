// In working, `x = pi/6 + 2*pi*k` means "for some integer k", and not that k is a second unknown.

import { partition } from "../../../base/lists.ts";
import { div, neg } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { isEquation, same } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { and, conjunctsOf, member, or } from "../../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { type Expr, PI, sym, TRUE } from "../../../expr/tree.ts";
import { differenceOf, expand, realConditions } from "../../../kernel/index.ts";

const USUAL_NAMES = ["k", "n", "m"];

/** The line with each integer that the `earlier` lines lack solved for: `(x - pi/6)/(2*pi) in ZZ`. */
export function withoutCounters(line: Expr, earlier: Expr, assume: readonly Expr[]): Expr {
  const said = [line, ...assume].flatMap(conjunctsOf);
  const isCounter = (name: string): boolean =>
    !dependsOn(earlier, name) &&
    (said.some((part) => same(part, member(sym(name), "ZZ"))) ||
      (USUAL_NAMES.includes(name) &&
        collect(line, (part) => part.kind === "mul" && dependsOn(part, name)).some(hasPi)));

  const boundsOn = (name: string): Expr[] =>
    assume.flatMap(conjunctsOf).filter((part) => freeVariables(part).join() === name);

  return freeVariables(line)
    .filter(isCounter)
    .reduce((statement, name) => forSome(statement, name, boundsOn(name)) ?? statement, line);
}

function hasPi(part: Expr): boolean {
  return contains(part, (inner) => same(inner, PI));
}

/** That the statement holds for some whole value of the counter within its bounds. */
function forSome(statement: Expr, counter: string, bounds: readonly Expr[]): Expr | undefined {
  if (!dependsOn(statement, counter)) return statement;
  if (same(statement, member(sym(counter), "ZZ"))) return TRUE;

  if (statement.kind === "logic" && statement.op === "or") {
    const solved = statement.args.flatMap((part) => forSome(part, counter, bounds) ?? []);
    return solved.length === statement.args.length ? or(...solved) : undefined;
  }
  if (statement.kind === "logic" && statement.op === "and") {
    const [users, others] = partition(conjunctsOf(statement), (part) => dependsOn(part, counter));
    const setter = users.find((part) => contains(part, isEquation));
    const limits = [...bounds, ...users.filter((part) => part !== setter)];
    const solved = setter && forSome(setter, counter, limits);
    return solved && and(solved, ...others);
  }

  const value = counterIn(counter, statement);
  if (!value) return undefined;
  const put = (bound: Expr): Expr => replaceVariables(bound, new Map([[counter, value]]));
  return and(member(value, "ZZ"), ...bounds.map(put));
}

/** What an equation that is linear in the counter makes it. */
function counterIn(counter: string, statement: Expr): Expr | undefined {
  const difference = isEquation(statement) && differenceOf(statement);
  if (!difference || realConditions(statement).some((need) => !isConstant(need))) return undefined;

  const line = lineIn(expand(canonical(difference)), counter);
  return line && isConstant(line.slope) ? neg(div(line.intercept, line.slope)) : undefined;
}
