import type { BinderExpr, Expr } from "../../expr/tree.ts";
import { provedSum, type SumTheorem } from "../../procedures/sums/sum.ts";
import { partialProduct } from "./partial-products.ts";
import { partialSum } from "./partial-sums.ts";

/** Of a sum or a product. Throws `Unsupported` if nothing was found. */
export function sumTheorem(node: BinderExpr, assume: readonly Expr[], digits: number): SumTheorem {
  return provedSum(node, assume, digits, (operation, term, range) =>
    (operation === "sum" ? partialSum : partialProduct)(term, range),
  );
}

export function repeatedOutcome(node: BinderExpr, assume: readonly Expr[], digits: number) {
  const evidence = sumTheorem(node, assume, digits);
  const { claim } = evidence;
  const grounds = {
    evidence,
    conditions: evidence.provided.filter((need) => !assume.includes(need)),
  };
  if (claim.kind === "rewrites") return { kind: "value", value: claim.to, ...grounds } as const;
  if (claim.kind === "encloses") return { kind: "enclosed", ball: claim.ball, ...grounds } as const;
  return { kind: claim.why, to: claim.to, ...grounds };
}
