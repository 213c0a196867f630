// Sums of any length. Two sides that are linear in their sums are equal if they are so term by term,
// so each sum is replaced by its general term, times a variable that marks its range.
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { times } from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import { contains, dependsOn, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, dummy, type Expr } from "../../expr/tree.ts";

function isSum(part: Expr): part is BinderExpr {
  return part.kind === "binder" && part.name === "sum" && !part.args.slice(1).some(infiniteSign);
}

/** A sum that the tree is not linear in stays. */
export function termByTerm(tree: Expr): Expr {
  const holders = tree.args.filter((arg) => contains(arg, isSum));
  if (isSum(tree)) {
    const [body, ...ends] = tree.args;
    const range = ends.map((end) => canonical(end).key).join();
    const term = replaceVariables(body, new Map([[tree.variable, dummy("index", range)]]));
    return times([dummy("range", range), term]);
  }
  const isAdditive = tree.kind === "add" || isOperation(tree, "plus", "transpose", "trace");
  const isProduct = tree.kind === "mul" || isOperation(tree, "times", "dot", "commutator");
  const isSlope =
    isOperation(tree, "gradient") &&
    tree.args[1]?.kind === "symbol" &&
    !holdsInRange(tree.args[0], tree.args[1].name);
  return isAdditive || isSlope || (isProduct && holders.length === 1)
    ? mapArgs(tree, termByTerm)
    : tree;
}

function holdsInRange(tree: Expr, name: string): boolean {
  return contains(
    tree,
    (part) => isSum(part) && part.args.slice(1).some((end) => dependsOn(end, name)),
  );
}
