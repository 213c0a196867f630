// From what the caller wrote to a system, with the statements that its solutions must also meet.

import { InputError, Unsupported } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isEquation, isRelation, isStatement, same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { degreeIn } from "../../expr/shapes.ts";
import { contains, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, I, type RelationExpr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { conditionsOf, examine, type Values } from "../../kernel/index.ts";
import { unfold, unfoldExactly } from "../derivatives/index.ts";
import type { System } from "./system.ts";

/** The arguments of `am_solve_system`, as parsed. */
export interface Question {
  readonly equations: readonly Expr[];
  readonly variables?: readonly string[] | undefined;
  readonly domain?: Values | undefined;
}

export class Problem implements System {
  readonly #question: Question;
  readonly zero: readonly Expr[];
  readonly nonZero: readonly Expr[];
  readonly unknowns: readonly string[];
  readonly domain: Values;
  /** As parsed. */
  readonly equations: readonly RelationExpr[];
  /** The caller's other statements, and what they and the equations need in order to have a value. */
  readonly requirements: readonly Expr[];

  constructor(question: Question) {
    const { variables } = question;
    if (!statementsIn(question.equations).some((item) => isRelation(item, "=")))
      throw new InputError("there is no equation; am_solve takes inequalities in one variable");
    const unknowns = variables?.length ? variables : freeVariables(...question.equations);
    if (unknowns.length === 0) throw new InputError("the equations have no variable to solve for");
    const repeated = unknowns.find((name, k) => unknowns.indexOf(name) < k);
    if (repeated) throw new InputError(`the variable ${repeated} is listed twice`);

    const domain = domainOf(question, unknowns);
    const statements = statementsIn(question.equations.map((item) => unfoldExactly(item, domain)));
    const equations = statements.filter(isEquation);
    const constraints = statements.filter((item) => !isRelation(item, "="));
    // An alternative needs a value only where it is the one that holds.
    const needs = statements.flatMap((item) =>
      item.kind === "logic" ? [] : conditionsOf(item, domain),
    );
    this.#question = question;
    this.unknowns = unknowns;
    this.domain = domain;
    this.equations = equations;
    this.requirements = [...needs, ...constraints];
    this.zero = equations.map(differenceOf);
    this.nonZero = this.requirements.flatMap((item) =>
      isRelation(item, "!=") ? differenceOf(item) : [],
    );
  }

  get question(): Question {
    return this.#question;
  }
}

function statementsIn(items: readonly Expr[]): Expr[] {
  return items.flatMap((item) =>
    isStatement(item) ? conjunctsOf(item) : relationNode(item, "=", ZERO),
  );
}

function domainOf(question: Question, unknowns: readonly string[]): Values {
  const statements = statementsIn(question.equations.map((item) => unfold(item)));
  const sides = statements.flatMap((item) => (isRelation(item, "=") ? item.args : []));
  const isComplex = statements.some(hasComplexNumber);
  if (question.domain === "real" && isComplex) {
    throw new Unsupported(
      "the equations hold a complex number; for real unknowns, give the real and imaginary parts as separate equations",
    );
  }
  const isPlain =
    sides.every((side) => unknowns.every((name) => Number.isFinite(degreeIn(side, sym(name))))) &&
    statements.every((item) => isRelation(item, "=") || isRelation(item, "!="));
  return question.domain ?? (isPlain || isComplex ? "complex" : "real");
}

export function differenceOf({ args: [left, right] }: RelationExpr): Expr {
  return sub(canonical(left), canonical(right));
}

export const hasComplexNumber = (expr: Expr): boolean => contains(expr, isComplexNumber);

function isComplexNumber(part: Expr): boolean {
  if (part.kind !== "pow" && part.kind !== "call") return same(part, I);
  if (!isConstant(part)) return false;
  const { defined, real } = examine(part);
  return defined === "everywhere" && real === "nowhere";
}
