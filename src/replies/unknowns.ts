// An answer that was found in symbols for functions, sums and means, told in what they stand for.

import { isExpr, same } from "../expr/inspect.ts";
import { replaceVariables } from "../expr/traverse.ts";
import { tupleNode } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import { entailmentBy } from "../kernel/index.ts";
import type { Asked, InAtoms } from "../procedures/functions/index.ts";
import { shownConditions } from "./conditions.ts";
import { type Fields, insist, Stated } from "./stated.ts";

/** `state` states the answer for the trees in symbols. */
export function throughAtoms(
  { trees, assume = [], at }: Asked,
  theorem: Theorem<InAtoms>,
  state: (claim: InAtoms) => Stated,
): Stated {
  const { asked, meanings } = theorem.claim;
  const [used, given] = [
    [...asked.trees, ...(asked.assume ?? [])],
    [...trees, ...assume],
  ];
  insist(
    same(tupleNode(used), tupleNode(given)) && asked.trees.length === trees.length,
    "it is about other expressions",
  );
  insist(asked.at === at || !(asked.at?.size || at?.size), "it is at other values");

  const shown = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(shown);
    return isExpr(value) ? replaceVariables(value, meanings) : value;
  };
  const stated = state(theorem.claim);
  const fields: Fields = Object.fromEntries(
    Object.entries(stated.fields).map(([name, value]) => [name, shown(value)]),
  );
  const isKnown = entailmentBy({ given: theorem.claim.given });
  const own = (stated.fields.conditions ?? [])
    .filter((need) => !isKnown(need))
    .map((need) => replaceVariables(need, meanings));
  const conditions = [...shownConditions(theorem.provided, assume, "real"), ...own];
  return new Stated([theorem, ...stated.theorems], {
    ...fields,
    method: `${theorem.method}; ${fields.method}`,
    conditions,
  });
}
