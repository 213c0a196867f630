// The methods in turn, until one has every solution.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { minBy, uniqueBy } from "../../base/lists.ts";
import { nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { normalForm } from "../../kernel/index.ts";
import { cheapest } from "../../present/forms/rational.ts";
import { tidyForm } from "../../present/tidy.ts";
import {
  byElimination,
  bySubstitution,
  freeUnknowns,
  integersIn,
  Problem,
  type Question,
  type SystemSolutions,
} from "../../procedures/systems/index.ts";
import { byNewton } from "./numeric.ts";

const LARGEST_TIDIED = 400;

export function systemSolutions(question: Question): Theorem<SystemSolutions> {
  const problem = new Problem(question);
  let obstacle = new Unsupported("no solution was found, which does not mean that there is none");
  const partial: Theorem<SystemSolutions>[] = [];
  const methods = [
    () => byElimination(problem, shortForm),
    () => attempt(millisecondsLeft() / 2, () => bySubstitution(problem, shortForm)),
    () => attempt(0.9 * millisecondsLeft(), () => byNewton(problem)),
  ];
  for (const method of methods) {
    try {
      const found = method();
      if (found?.claim.complete) return found;
      if (found) partial.push(found);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      obstacle = error;
    }
  }

  const isFamily = ({ row }: SystemSolutions["rows"][number]): boolean =>
    freeUnknowns(row, problem.unknowns).length + integersIn(row, problem).length > 0;
  const fullest =
    partial.find(({ claim }) => claim.rows.some(isFamily)) ??
    minBy(partial, ({ claim }) => -claim.rows.length - claim.boxes.length);
  if (!fullest) throw obstacle;
  return fullest;
}

/** The shorter of a value and its normal form, each in its neatest shape. */
function shortForm(value: Expr): Expr {
  if (value.args.length === 0 || value.kind === "binder" || nodeCount(value) > LARGEST_TIDIED)
    return value;
  const form = ifSupported(() => normalForm(value));
  const reduced = form?.tower.takenNonZero.length === 0 ? form.tower.toExpr(form.value) : value;
  return cheapest(value, ...uniqueBy([value, reduced], ({ key }) => key).map(tidyForm));
}
