import type { Expr } from "../expr/tree.ts";
import type { Rewrites, Theorem } from "../kernel/index.ts";
import { hiddenConditions } from "../procedures/equality/index.ts";
import { onlyReordered } from "../syntax/reordering.ts";
import { shownConditions } from "./conditions.ts";
import { insistAbout, Stated } from "./stated.ts";

export function state({ expression }: { expression: Expr }, theorem: Theorem<Rewrites>): Stated {
  const { from, to } = theorem.claim;
  insistAbout(from, expression);
  return new Stated([theorem], {
    status: onlyReordered(from, to) ? "unchanged" : "solved",
    result: to,
    conditions: [
      ...shownConditions(theorem.provided, [], theorem.over),
      ...hiddenConditions(from, to),
    ],
  });
}
