// Rows of solutions: which repeat others, and how they are best written.

import { ifSupported } from "../../base/errors.ts";
import { at, uniqueBy, zipMap } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { type Bindings, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import {
  conditionsBeyond,
  conditionsOf,
  decideConstantZero,
  entailmentBy,
  isFormallyZero,
  type Values,
} from "../../kernel/index.ts";
import type { Problem } from "./problem.ts";
import type { Row, System } from "./system.ts";

/** Proposes a shorter form of a value. */
export type Tidier = (value: Expr) => Expr;

export function bindingsOf(row: Row, unknowns: readonly string[]): Bindings {
  return zipMap(unknowns, row);
}

export function freeUnknowns(row: Row, unknowns: readonly string[]): string[] {
  return unknowns.filter((name, k) => same(at(row, k), sym(name)));
}

/** Without the rows that are instances of others. */
export function distinctRows(rows: readonly Row[], system: System): Row[] {
  const freedom = (row: Row): number => freeUnknowns(row, system.unknowns).length;
  const kept: Row[] = [];
  for (const row of uniqueBy(rows, (own) => own.map(({ key }) => key).join()).sort(
    (a, b) => freedom(b) - freedom(a),
  )) {
    if (!kept.some((general) => ifSupported(() => isInstance(row, general, system))))
      kept.push(row);
  }
  return kept;
}

function isInstance(row: Row, general: Row, { unknowns, domain }: System): boolean {
  const values = bindingsOf(row, unknowns);
  const isSame = general.every((entry, k) => {
    const difference = sub(substitute(entry, values), at(row, k));
    return isConstant(difference) ? decideConstantZero(difference) : isFormallyZero(difference);
  });
  if (!isSame) return false;

  // z·sqrt(y) is 0 at z = 0, but not real there for every y.
  const needs = (entry: Expr): Expr[] => conditionsOf(entry, domain);
  const given = row.flatMap(needs);
  const follows = entailmentBy({ given, variables: domain, values: domain });
  return general
    .flatMap((entry) => needs(replaceVariables(entry, values)))
    .every((need) => given.some((own) => same(own, need)) || follows(need));
}

/** The names that a solver brought in, each of which stands for any integer. */
export function integersIn(
  entries: readonly Expr[],
  { equations, requirements, unknowns }: Problem,
): string[] {
  const given = [...unknowns, ...freeVariables(...equations, ...requirements)];
  return freeVariables(...entries).filter((name) => !given.includes(name));
}

/** The tidier's form, if it is the same by algebra alone and has a value wherever this has one. */
export function tidied(value: Expr, tidy: Tidier, domain: Values, over = domain): Expr {
  const form = tidy(value);
  const holds = () =>
    isFormallyZero(sub(form, value)) &&
    conditionsBeyond(form, value, [], domain, over).length === 0;
  return same(form, value) || ifSupported(holds) ? form : value;
}
