import type { Expr } from "../expr/tree.ts";
import type { Theorem } from "../kernel/index.ts";
import type { Domain } from "../procedures/solutions/index.ts";
import { insistAbout, Stated } from "./stated.ts";

export function state({ expression }: { expression: Expr }, theorem: Theorem<Domain>): Stated {
  const { of, domain, excluded, conditions, hazards } = theorem.claim;
  insistAbout(of, expression);
  return new Stated([theorem], {
    domain,
    excluded: excluded?.at,
    conditions,
    hazards: hazards.map(({ part, risk }) => ({ in: part, risk })),
    integer_parameters: excluded?.integers,
  });
}
