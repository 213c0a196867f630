// The mean of a random tree, in moments. Sums and integrals come out of it, and it splits over
// factors only where they are assumed independent.

import { at, partition } from "../../base/lists.ts";
import { add, addAll, exp, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { factorsOf, isExp, isOne, termsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { collect } from "../../expr/traverse.ts";
import { type ApplicationExpr, type Expr, ONE } from "../../expr/tree.ts";
import {
  expectation,
  isRandom,
  isRandomVariable,
  kronecker,
  OUTCOME,
} from "../../expr/unknowns.ts";
import { opened } from "./linear.ts";
import { normal } from "./normal.ts";
import { isRanged, over } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { termsAlong } from "./terms.ts";
import { valueBy } from "./written.ts";

/** Of a body in normal form. */
export function mean(body: Expr, scope: Scope): Expr {
  const terms = termsAlong(canonical(body), OUTCOME.name, scope);
  return addAll(terms.map(({ fixed, moving }) => mul(fixed, canonical(moment(moving, scope)))));
}

function moment(term: Expr, scope: Scope): Expr {
  if (isOne(term)) return ONE;
  const [ranges, rest] = opened(term, scope);
  if (ranges.some(({ from, to }) => isRandom(from) || isRandom(to))) return expectation(term);
  if (ranges.length > 0)
    return normal(
      ranges.reduceRight((inner, range) => over(range, inner), expectation(rest)),
      scope,
    );
  const known = byAssumptions(term, scope);
  if (known) return known;

  // Two members of one sequence are the same variable where their indices meet.
  const [first, second, third] = variablesIn(term);
  const isPair =
    first &&
    second &&
    !third &&
    first.head.name === second.head.name &&
    first.args.length === 2 &&
    second.args.length === 2;
  if (!isPair || collect(term, isRanged).length > 0) return expectation(term);
  const [i, j] = [at(first.args, 1), at(second.args, 1)];
  const apart = byAssumptions(term, scope.assuming(relate(i, "!=", j), relate(j, "!=", i)));
  if (!apart) return expectation(term);
  const together = mean(replacePart(term, second, first), scope);
  return add(apart, mul(canonical(normal(kronecker(i, j), scope)), sub(together, apart)));
}

function byAssumptions(term: Expr, scope: Scope): Expr | undefined {
  const value = valueBy(scope.work.rules, expectation(term), scope);
  if (value) return canonical(normal(value, scope));

  const variables = variablesIn(term);
  if (variables.length < 2 || collect(term, isRanged).length > 0) return undefined;
  const factors = factorsOf(term).flatMap((factor) =>
    isExp(factor) ? termsOf(factor.args[1]).map(exp) : factor,
  );
  for (const one of variables) {
    const [own, others] = partition(factors, (factor) =>
      variablesIn(factor).some(({ key }) => key === one.key),
    );
    if (own.every((factor) => variablesIn(factor).length === 1) && areIndependent(variables, scope))
      return mul(mean(mulAll(own), scope), mean(mulAll(others), scope));
  }
  return undefined;
}

function variablesIn(expr: Expr): ApplicationExpr[] {
  return collect(expr, isRandomVariable);
}

/** All are distinct, and one assumption names them all. `X_i` there stands for every member. */
function areIndependent(variables: readonly ApplicationExpr[], scope: Scope): boolean {
  const differ = (a: ApplicationExpr, b: ApplicationExpr): boolean =>
    a.head.name !== b.head.name ||
    a.args.some((index, k) => k > 0 && scope.holds(relate(index, "!=", b.args[k] ?? index)));
  const covers = (named: Expr, variable: ApplicationExpr): boolean =>
    named.key === variable.key ||
    (isRandomVariable(named) &&
      named.head.name === variable.head.name &&
      named.args.length > 1 &&
      named.args.every(({ kind }) => kind === "symbol"));
  // `X_i` and `Y_i` independent says nothing of X_1 and X_2.
  const namesAll = (group: readonly Expr[]): boolean =>
    variables.every((one) => group.some((named) => covers(named, one))) &&
    (group.length === 1 || variables.every((one) => group.some(({ key }) => key === one.key)));
  return (
    scope.work.independent.some(namesAll) &&
    variables.every((a, k) => variables.slice(0, k).every((b) => differ(a, b)))
  );
}
