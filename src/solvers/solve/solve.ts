// Statements solved for one unknown.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isStatement, same } from "../../expr/inspect.ts";
import { and, conjunctsOf } from "../../expr/logic.ts";
import {
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, FALSE, relationNode, ZERO } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { compareStatements } from "../../procedures/solutions/statements/compare.ts";
import {
  isRelation,
  propositionsIn,
  sideConditions,
} from "../../procedures/solutions/statements/literals.ts";
import { chooseVariable } from "../variable.ts";
import type { Problem, Solved } from "./answer.ts";
import { solveByFormulas } from "./by-formulas.ts";
import { solveByParts } from "./by-parts.ts";
import { solveByRegimes } from "./by-regimes.ts";
import { solveOnLine } from "./on-line.ts";

const REAL_ONLY = "Only the real solutions were found.";

/** A bare expression is taken to equal 0. The domain is complex for polynomial equations alone, or with `i`. */
export function problemOf(constraints: readonly Expr[], named?: string, domain?: Values): Problem {
  const written = and(
    ...constraints.map((one) => (isStatement(one) ? one : relationNode(one, "=", ZERO))),
  );
  const variable = chooseVariable(named, written);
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
  const isComplex = isPolynomialEquation(statement, variable) || hasImaginaryUnit(statement);
  return { statement, variable, domain: domain ?? (isComplex ? "complex" : "real") };
}

/** A constraint such as `m = 2` gives a parameter its value in all the others. */
function withValuesPutIn(statement: Expr, variable: string): Expr {
  const parts = conjunctsOf(statement);
  for (const part of parts.filter((one) => isRelation(one, "=") && !dependsOn(one, variable))) {
    const [name, value] = part.args;
    if (name?.kind !== "symbol" || !value || dependsOn(value, name.name)) continue;
    const others = and(...parts.filter((other) => other !== part));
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

/** By the kernel's methods alone, without waiting for anything. Throws `Unsupported` if none applies. */
export function solveExactly(problem: Problem): Solved {
  const hasParameters = freeVariables(problem.statement).some((name) => name !== problem.variable);
  const methods =
    problem.domain === "complex"
      ? [solveByFormulas, solveByParts, solveIdentity]
      : hasParameters
        ? [solveByFormulas, solveByRegimes, solveIdentity]
        : [solveOnLine, solveByFormulas];

  let reason: Unsupported | undefined;
  for (const method of methods) {
    try {
      return method(problem);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      if (!reason || method === solveByRegimes) reason = error;
    }
  }
  throw reason;
}

/** What holds wherever it has a value. */
function solveIdentity({ statement, domain }: Problem): Solved {
  const needs = conjunctsOf(statement).flatMap((part) => sideConditions(part, domain));
  const result = and(...tidyConditions(needs, [], domain));
  for (const guess of [result, FALSE]) {
    const comparison = compareStatements(statement, guess, { domain });
    if (comparison.kind !== "equal") continue;
    const none = guess === FALSE ? [] : undefined;
    return {
      result: guess,
      domain,
      solutions: none,
      approximate: none,
      complete: true,
      evidence: comparison.evidence,
    };
  }
  throw new Unsupported("it is neither always true nor never");
}

/** Every solution if that can be shown, and otherwise some. */
export async function solve(
  constraints: readonly Expr[],
  variable?: string,
  domain?: Values,
): Promise<Solved> {
  const problem = problemOf(constraints, variable, domain);
  let reason = "it took too long";
  const exactly = (asked: Problem): Solved | undefined =>
    attempt(millisecondsLeft() * 0.7, () => {
      try {
        return solveExactly(asked);
      } catch (error) {
        if (error instanceof Unsupported) reason = error.message;
        throw error;
      }
    });

  const complete = exactly(problem);
  if (complete) return complete;

  const mayBeReal = !hasImaginaryUnit(problem.statement);
  const real =
    problem.domain === "complex" && mayBeReal ? exactly({ ...problem, domain: "real" }) : undefined;
  if (real && !same(real.result, FALSE))
    return { ...real, domain: "complex", complete: false, note: REAL_ONLY };

  const { solveByEngines, solveInRange } = await import("./partial.ts");
  const some =
    (problem.domain === "real" ? solveInRange(problem) : undefined) ??
    (await solveByEngines(problem));
  if (some) return some;
  throw new Unsupported(
    `No solution was found, which does not mean that there is none: ${reason}. Bounding the unknown, or giving the parameters values, may help.`,
  );
}
