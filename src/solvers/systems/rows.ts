// Rows of solutions: which repeat others, and how they are best written.
import { ifSupported } from "../../base/errors.ts";
import { at, uniqueBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { type Bindings, freeVariables, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { isZeroOrNot } from "../../kernel/equality/constants.ts";
import { isFormallyZero } from "../../kernel/equality/prove.ts";
import { normalForm } from "../../kernel/normal/normal-form.ts";
import { cheapest } from "../../present/forms/rational.ts";
import { tidyForm } from "../../present/tidy.ts";
import type { Row } from "../../procedures/systems/system.ts";
import type { Problem } from "./problem.ts";

const LARGEST_TIDIED = 400;

export function bindingsOf(row: Row, unknowns: readonly string[]): Bindings {
  return new Map(unknowns.map((name, k) => [name, at(row, k)]));
}

export function freeUnknowns(row: Row, unknowns: readonly string[]): string[] {
  return unknowns.filter((name, k) => same(at(row, k), sym(name)));
}

/** Without the rows that are instances of others. */
export function distinctRows(rows: readonly Row[], unknowns: readonly string[]): Row[] {
  const freedom = (row: Row): number => freeUnknowns(row, unknowns).length;
  const kept: Row[] = [];
  for (const row of uniqueBy(rows, (own) => own.map(({ key }) => key).join()).sort(
    (a, b) => freedom(b) - freedom(a),
  )) {
    if (!kept.some((general) => ifSupported(() => isInstance(row, general, unknowns))))
      kept.push(row);
  }
  return kept;
}

function isInstance(row: Row, general: Row, unknowns: readonly string[]): boolean {
  const values = bindingsOf(row, unknowns);
  return general.every((entry, k) => {
    const difference = sub(substitute(entry, values), at(row, k));
    if (isConstant(difference)) return isZeroOrNot(difference) === true;
    return isFormallyZero(difference);
  });
}

/** The names that a solver brought in, each of which stands for any integer. */
export function integersIn(
  entries: readonly Expr[],
  { equations, requirements, unknowns }: Problem,
): string[] {
  const given = [...unknowns, ...freeVariables(...equations, ...requirements)];
  return freeVariables(...entries).filter((name) => !given.includes(name));
}

/** The shorter of a value and its normal form, each in its neatest shape. */
export function tidied(value: Expr): Expr {
  if (value.args.length === 0 || value.kind === "binder" || nodeCount(value) > LARGEST_TIDIED)
    return value;
  const form = ifSupported(() => normalForm(value));
  const reduced = form?.tower.takenNonZero.length === 0 ? form.tower.toExpr(form.value) : value;
  return cheapest(value, ...uniqueBy([value, reduced], ({ key }) => key).map(tidyForm));
}
