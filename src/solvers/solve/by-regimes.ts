// Inequalities with parameters. The signs of a few quantities decide how the roots lie. For each
// choice of signs one instance is solved, its ends are read as the formulas that they come from, and
// the kernel compares that guess with the statement.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { partition, unique } from "../../base/lists.ts";
import { neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isRadical, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, or } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import {
  type Bindings,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { decideConstant, factorExpression, realConditions } from "../../kernel/index.ts";
import { tidyConditions } from "../../present/conditions.ts";
import type { Point, Problem, SameSolutions } from "../../procedures/solutions/index.ts";
import {
  allQuantities,
  alongside,
  countersBeside,
  formulasFor,
  provedByRegimes,
  realSolutions,
  statementWith,
} from "../../procedures/solutions/index.ts";

interface Case {
  readonly signs: readonly Expr[];
  readonly shape: Expr;
}

export function solveByRegimes(problem: Problem): Theorem<SameSolutions> {
  const { statement, variable } = problem;
  const [asked, given] = partition(conjunctsOf(statement), (part) => dependsOn(part, variable));
  const { roots, deciding } = rootsOf(and(...asked), variable, given);
  const usual = freeVariables(statement).flatMap((name) =>
    name === variable ? [] : [[name, ONE] as const],
  );

  return provedByRegimes(problem, deciding, (regimes) => {
    const cases = regimes.map(({ signs, instance }) => ({
      signs,
      shape: shapeAt(and(...asked), variable, roots, new Map([...usual, ...instance])),
    }));
    return gathered(cases, given);
  });
}

/** Each shape once, beside the signs that lead to it. */
function gathered(cases: readonly Case[], given: readonly Expr[]): Expr {
  const shapes = unique(cases.map(({ shape }) => shape));
  const results = shapes.map((shape) => {
    const [own, rivals] = partition(cases, (one) => same(one.shape, shape)).map((group) =>
      group.map(({ signs }) => signs),
    );
    const needed = unique((own ?? []).map((signs) => and(...telling(signs, rivals ?? []))));
    return alongside(
      ...tidyConditions(
        [...(needed.length === 1 ? needed.flatMap(realConditions) : []), or(...needed)],
        given,
      ),
      shape,
    );
  });
  return or(...results);
}

/** As few of a regime's signs as still tell it from the rival regimes. */
function telling(signs: readonly Expr[], rivals: readonly (readonly Expr[])[]): readonly Expr[] {
  const fits = (rival: readonly Expr[], some: readonly Expr[]): boolean =>
    some.every((sign) => rival.some((other) => same(sign, other)));
  return signs.reduceRight((kept, sign) => {
    const fewer = kept.filter((other) => other !== sign);
    return rivals.some((rival) => fits(rival, fewer)) ? kept : fewer;
  }, signs);
}

/** Formulas for the places where the statement can change, and the quantities that decide their order. */
function rootsOf(statement: Expr, variable: string, given: readonly Expr[]) {
  const turns = sym(countersBeside(statement).whole);
  const [varying, fixed] = partition(allQuantities(statement), (quantity) =>
    dependsOn(quantity, variable),
  );
  const formulas = varying.map((quantity) =>
    formulasFor(quantity, variable, { given, values: "real", turns }),
  );
  const roots = unique(formulas.flatMap(({ values }) => values));
  if (roots.some((root) => dependsOn(root, turns.name)))
    throw new Unsupported("periodic inequalities are solved only without parameters");

  const assumed = formulas.flatMap((own) => own.assumed);
  const quantities = [
    ...fixed,
    ...[...assumed, ...roots.flatMap(realConditions)].flatMap(allQuantities),
    ...roots.flatMap((root, k) => roots.slice(k + 1).map((other) => sub(root, other))),
    // Where the unknown drops out, the rest of a quantity decides.
    ...(assumed.length > 0 ? varying : []).flatMap(
      (quantity) => ifSupported(() => substitute(quantity, variable, ZERO)) ?? [],
    ),
  ];
  const factors = quantities
    .flatMap((quantity) =>
      factorExpression(quantity).factors.map(({ factor }) =>
        isRadical(factor) ? factor.args[0] : factor,
      ),
    )
    .filter((factor) => !isConstant(factor) && !dependsOn(factor, variable))
    .map((factor) => (leadsWithMinus(factor) ? neg(factor) : factor));
  return { roots, deciding: unique(factors) };
}

function shapeAt(
  statement: Expr,
  variable: string,
  roots: readonly Expr[],
  instance: Bindings,
): Expr {
  const { parts } = realSolutions(replaceVariables(statement, instance), variable).claim;
  const formulaOf = ({ value }: Point): Expr => {
    if (!value) throw new Unsupported("an end has no closed form");
    return (
      roots.find((formula) =>
        decideConstant(relationNode(replaceVariables(formula, instance), "=", value)),
      ) ?? value
    );
  };
  if (parts.some(({ repeat }) => repeat))
    throw new Unsupported("periodic inequalities are solved only without parameters");
  return statementWith(parts, variable, (_, point) => formulaOf(point));
}
