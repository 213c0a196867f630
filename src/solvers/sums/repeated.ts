import type { BinderExpr, Expr } from "../../expr/tree.ts";
import { provedSum, type SumTheorem } from "../../procedures/sums/index.ts";
import { partialProduct } from "./partial-products.ts";
import { partialSum } from "./partial-sums.ts";

/** Of a sum or a product. Throws `Unsupported` if nothing was found. */
export function sumTheorem(node: BinderExpr, assume: readonly Expr[], digits: number): SumTheorem {
  return provedSum(node, assume, digits, (operation, term, range) =>
    (operation === "sum" ? partialSum : partialProduct)(term, range),
  );
}
