// Solutions as formulas, each with the conditions under which it is one. A formula is put back
// into the statement, and what is left of the statement is its condition.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, isRelation, isZero, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, connect, member, or, relate } from "../../expr/logic.ts";
import {
  contains,
  dependsOn,
  isConstant,
  nodeCount,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, FALSE, type RelationExpr, sym, truth, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  conditionsOf,
  decideConstant,
  differenceOf,
  expand,
  Facts,
  Fraction,
  hasCases,
  isFormallyZero,
  prove,
  Ring,
  rawDifference,
  readRootof,
  type Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { unfoldExactly } from "../derivatives/index.ts";
import { type FormulaSetting, type Formulas, formulasFor } from "./formulas.ts";
import type { Problem } from "./problem.ts";
import { quantityOf } from "./quantities.ts";
import { givenBy, type Root, type Roots, turnsIn } from "./roots.ts";
import { isImpossible } from "./statements/conditions.ts";
import { sideConditions } from "./statements/literals.ts";
import { rangeOf } from "./zeros/inverses.ts";

const { proved } = trust("solutions");

const MILLISECONDS = 1000;
const LARGEST_EXPANDED = 60;
const METHOD = "exact solving gives every root, and each was put back into the statement";

/** For a statement that has an equation. */
export function rootsByFormulas(problem: Problem): Theorem<Roots> {
  const { variable, values } = problem;
  const turns = turnsIn(problem);
  const statement = unfoldExactly(problem.statement, values);
  const parts = conjunctsOf(statement);
  const given = givenBy({ ...problem, statement });
  const sides = given.flatMap((part) =>
    part.kind === "relation" ? sideConditions(part, values) : [],
  );
  const fixed = decideConstant(and(...[...given, ...sides].filter(isConstant)), values);
  if (fixed === undefined) throw new Unsupported("a constraint on constants could not be decided");

  const { values: formulas, assumed } = candidatesOf(statement, variable, {
    given: parts,
    values,
    turns: sym(turns),
  });

  // Quantities with cases may each be other than zero, and yet never together.
  const mayClash =
    assumed.length > 1 && assumed.some((one) => contains(one, (part) => hasCases(part)));
  if (mayClash && isImpossible([...given, ...assumed], values))
    throw new Unsupported("no values of the parameters meet all that its formulas need");

  const roots = (fixed ? formulas : []).flatMap((value): Root[] => {
    const whole = dependsOn(value, turns) ? [member(sym(turns), "ZZ")] : [];
    const put = (tree: Expr): Expr => replaceVariables(tree, new Map([[variable, value]]));
    const known = [
      ...given,
      ...assumed.filter((part) => !dependsOn(part, turns)).map(put),
      ...whole,
    ];
    const check = new Check(variable, put, values, [...known, ...conditionsOf(value, values)]);

    const left = parts
      .filter((part) => !given.includes(part))
      .map((part) => check.remainderOf(part));
    const conditions = [...conditionsOf(value, values), ...left]
      .map((part) => check.settled(part))
      .flatMap(conjunctsOf);
    if (conditions.some(isConstant) && !conditions.some((part) => same(part, FALSE))) {
      throw new Unsupported("a root could be neither confirmed nor refuted");
    }
    return hasNoPoint([...known, ...conditions], values) ? [] : [{ value, conditions }];
  });

  // What is assumed of the unknown itself, or of the turns, leaves some places unsearched.
  const complete = !assumed.some((one) => dependsOn(one, variable) || dependsOn(one, turns));
  const usual = assumed.filter((one) => !dependsOn(one, turns));
  const provided = [...given, ...usual.flatMap((one) => [...sideConditions(one, values), one])];
  return proved(
    { ...problem, kind: "roots", roots, complete, isGeneric: assumed.length > 0 },
    { over: values, method: METHOD, provided },
  );
}

function vanishesWhenExpanded(residual: Expr): boolean {
  return (
    nodeCount(residual) <= LARGEST_EXPANDED &&
    !!withinLimits(() => isZero(expand(canonical(residual))))
  );
}

function hasNoPoint(statements: readonly Expr[], values: Values): boolean {
  if (statements.some((part) => same(part, FALSE))) return true;
  const hasEquation = statements.some((part) => isRelation(part, "="));
  if (!hasEquation)
    return (
      statements.length > 0 && new Facts({ given: statements, values, variables: values }).isEmpty
    );
  return isImpossible(statements, values);
}

/** Those of any one equation that must hold, or those of every alternative. */
function candidatesOf(statement: Expr, variable: string, setting: FormulaSetting): Formulas {
  if (isRelation(statement, "=") && dependsOn(statement, variable)) {
    const difference = quantityOf(statement);
    return difference ? formulasFor(difference, variable, setting) : { values: [], assumed: [] };
  }
  if (statement.kind === "logic" && statement.op === "or") {
    const all = statement.args.map((part) => candidatesOf(part, variable, setting));
    const joined = (field: keyof Formulas): Expr[] => unique(all.flatMap((own) => own[field]));
    return { values: joined("values"), assumed: joined("assumed") };
  }
  for (const part of statement.kind === "logic" && statement.op === "and" ? statement.args : []) {
    const found = ifSupported(() => candidatesOf(part, variable, setting));
    if (found) return found;
  }
  throw new Unsupported("no equation could be solved for the unknown");
}

class Check {
  readonly #variable: string;
  readonly #put: (tree: Expr) => Expr;
  readonly #values: Values;
  readonly #known: readonly Expr[];

  constructor(variable: string, put: (tree: Expr) => Expr, values: Values, known: readonly Expr[]) {
    this.#variable = variable;
    this.#put = put;
    this.#values = values;
    this.#known = known;
  }

  settled(statement: Expr): Expr {
    if (statement.kind === "logic")
      return connect(
        statement.op,
        statement.args.map((part) => this.settled(part)),
      );
    if (!isConstant(statement)) {
      const gap = isRelation(statement, "!=", "<", ">") && rawDifference(...statement.args);
      return gap && (vanishesWhenExpanded(gap) || isFormallyZero(gap)) ? FALSE : statement;
    }
    const holds = decideConstant(statement, this.#values);
    return holds === undefined ? statement : truth(holds);
  }

  /** The statement at the value, less what is proved. */
  remainderOf(statement: Expr): Expr {
    if (statement.kind === "logic")
      return connect(
        statement.op,
        statement.args.map((part) => this.remainderOf(part)),
      );
    const there = this.#put(statement);
    const needs = sideConditions(there, this.#values);
    if (!isRelation(statement, "=") || !isRelation(there, "=")) return and(...needs, there);
    const residual = rawDifference(...there.args);
    if (this.#isRootByName(statement) || vanishesWhenExpanded(residual)) return and(...needs);
    if (isConstant(there)) return there;
    if (isFormallyZero(residual)) return and(...needs);
    const ranges = this.#values === "real" ? this.#rangeConditions(statement) : [];
    const claim = {
      expr: residual,
      given: [...this.#known, ...ranges],
      values: this.#values,
      variables: this.#values,
    };
    return and(
      ...needs,
      ...ranges,
      ...(attempt(timeSlice(MILLISECONDS), () => prove(claim)) ? [] : [there]),
    );
  }

  /** `rootof(p, x, k)` is a root of every multiple of p. */
  #isRootByName(equation: RelationExpr): boolean {
    const value = this.#put(sym(this.#variable));
    const difference = value.kind === "binder" && value.name === "rootof" && differenceOf(equation);
    if (!difference) return false;
    const ring = new Ring([sym(this.#variable)]);
    const { num } = ring.toFraction(difference);
    return ring.atoms.length === 1 && num.divide(readRootof(value).poly.primitive()) !== undefined;
  }

  /** Where the equation gives a function of the unknown a value, that value is in its range. */
  #rangeConditions(equation: RelationExpr): Expr[] {
    const ring = new Ring();
    const { num } = ring.toFraction(differenceOf(equation) ?? ZERO);
    const facts = new Facts({ given: this.#known });

    return num.variables.flatMap((k) => {
      // A sine is in its range already if its arcsine is real.
      const atom = ring.atom(k);
      if (num.degree(k) !== 1 || !dependsOn(atom, this.#variable) || isCall(atom, "sin", "cos"))
        return [];
      const slope = num.coefficient(k, 1);
      const level = neg(ring.toExpr(Fraction.of(num.coefficient(k, 0), slope)));
      const idle = this.#put(relate(ring.toExpr(slope), "=", ZERO));
      const inRange = this.#put(rangeOf(ring.atom(k), level));
      return facts.decide(idle) === false ? inRange : or(idle, inRange);
    });
  }
}
