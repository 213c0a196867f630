// In working, `x = pi/6 + 2*pi*k` means "for some integer k", and not that k is a second unknown.
import { neg } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf, connect, member } from "../../expr/logic.ts";
import { collect, contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, PI, sym, TRUE } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/domain.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { Ring } from "../../kernel/poly/ring.ts";
import { differenceOf } from "../../kernel/signs/facts.ts";

const USUAL_NAMES = ["k", "n", "m"];

/** The line with each integer that the first line lacks solved for: `(x - pi/6)/(2*pi) in ZZ`. */
export function withoutCounters(line: Expr, first: Expr, assume: readonly Expr[]): Expr {
  const said = [line, ...assume].flatMap(conjunctsOf);
  const isCounter = (name: string): boolean =>
    !dependsOn(first, name) &&
    (said.some((part) => same(part, member(sym(name), "ZZ"))) ||
      (USUAL_NAMES.includes(name) &&
        collect(line, (part) => part.kind === "mul" && dependsOn(part, name)).some(hasPi)));

  return freeVariables(line)
    .filter(isCounter)
    .reduce((statement, name) => forSome(statement, name) ?? statement, line);
}

function hasPi(part: Expr): boolean {
  return contains(part, (inner) => same(inner, PI));
}

function forSome(statement: Expr, counter: string): Expr | undefined {
  if (!dependsOn(statement, counter)) return statement;
  const isWhole = member(sym(counter), "ZZ");

  if (statement.kind === "logic") {
    const parts =
      statement.op === "and"
        ? conjunctsOf(statement).filter((part) => !same(part, isWhole))
        : statement.args;
    const users = parts.filter((part) => dependsOn(part, counter));
    if (statement.op !== "or" && !(statement.op === "and" && users.length < 2)) return undefined;
    const solved = parts.flatMap((part) => forSome(part, counter) ?? []);
    return solved.length === parts.length ? connect(statement.op, solved) : undefined;
  }
  if (same(statement, isWhole)) return TRUE;

  const difference =
    statement.kind === "relation" && statement.op === "=" && differenceOf(statement);
  if (!difference || realConditions(statement).some((need) => !isConstant(need))) return undefined;
  const ring = new Ring([sym(counter)]);
  const { num } = ring.toFraction(difference);
  const isLinear =
    num.degree(0) === 1 && !ring.atoms.slice(1).some((atom) => dependsOn(atom, counter));
  if (!isLinear || !isConstant(ring.toExpr(num.coefficient(0)))) return undefined;
  return member(neg(ring.toExpr(Fraction.of(num.coefficient(0, 0), num.coefficient(0)))), "ZZ");
}
