import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, sym } from "../../expr/tree.ts";
import { provedSum, type Range, type SumTheorem } from "../../procedures/sums/index.ts";
import { partialProduct } from "./partial-products.ts";
import { partialSum } from "./partial-sums.ts";
import { knownSeries } from "./shifts.ts";
import { recurrencesFor } from "./zeilberger.ts";

/** Of a sum or a product, with a guess at its value if there is one. Throws `Unsupported` if nothing was found. */
export function sumTheorem(
  node: BinderExpr,
  assume: readonly Expr[],
  digits: number,
  guess?: Expr,
): SumTheorem {
  return provedSum(node, assume, digits, {
    series: knownSeries,
    partial: (operation, term, range) =>
      (operation === "sum" ? partialSum : partialProduct)(term, range) ??
      (guess && upToIndex(guess, term, range)),
    recurrences: (term, range) => recurrencesFor(term, range, guess),
  });
}

/** The value of the whole, where the end is n plus a number and the term has no n. */
function upToIndex(value: Expr, term: Expr, { index, to }: Range): Expr | undefined {
  const [name, other] = freeVariables(to);
  if (!name || other || dependsOn(term, name)) return undefined;
  const offset = sub(to, sym(name));
  return offset.kind === "number" ? substitute(value, name, sub(index, offset)) : undefined;
}
