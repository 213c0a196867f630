import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Transformed } from "../procedures/transforms/index.ts";
import { shownConditions } from "./conditions.ts";
import { insistAbout, Stated } from "./stated.ts";

export function stateTransform(asked: Expr, theorem: Theorem<Transformed>): Stated {
  insistAbout(theorem.claim.from, asked);
  const conditions = shownConditions(theorem.provided, [], theorem.over);
  return new Stated([theorem], { result: theorem.claim.to, conditions });
}
