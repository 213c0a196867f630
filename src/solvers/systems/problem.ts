import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";

export function readProblem(
  equations: readonly Expr[],
  variables: readonly string[],
  domain: Values,
) {
  return { equations, variables, domain };
}
