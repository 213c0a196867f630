// Sums of any length. Two sides that are linear in their sums are equal if they are so term by term,
// so each sum is replaced by its general term, times a variable that marks its range.
import { at, partition } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  infiniteSign,
  isOne,
  same,
  termsOf,
} from "../../expr/inspect.ts";
import { dot, times } from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import { collect, contains, dependsOn, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { addNode, type BinderExpr, dummy, type Expr, sym, TWO } from "../../expr/tree.ts";
import { Ring } from "../../kernel/index.ts";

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

/** Whether two sums run over the entries of one vector to different ends, so that not both are over all. */
export function hasPartialSums(trees: readonly Expr[]): boolean {
  const reaches = trees
    .flatMap((tree) => collect(tree, isSum))
    .flatMap((sum) =>
      collect(sum.args[0], (part) => isOperation(part, "entry")).map(
        ({ args }) => [at(args, 0), at(sum.args, 2)] as const,
      ),
    );
  return reaches.some(([u, end]) => reaches.some(([v, other]) => same(u, v) && !same(end, other)));
}

/** Σ c·u_i·v_i, from 1 to a name that stands for the length, as inner products. */
export function asInnerProducts(part: Expr): Expr | undefined {
  if (!isSum(part) || !isOne(at(part.args, 1)) || part.args[2]?.kind !== "symbol") return undefined;
  const isEntry = (own: Expr) =>
    isOperation(own, "entry") && own.args.length === 2 && same(at(own.args, 1), sym(part.variable));
  const entries = collect(part.args[0], isEntry);
  if (entries.length === 0) return undefined;
  const ring = new Ring(entries);
  const body = ring.toExpr(ring.toFraction(canonical(part.args[0])));
  const terms = termsOf(body).map((term) => {
    const [varying, fixed] = partition(factorsOf(term), (own) => dependsOn(own, part.variable));
    const pair = varying.flatMap((own) =>
      same(asPower(own)[1], TWO) ? [baseOf(own), baseOf(own)] : own,
    );
    const [u, v] = pair.map(({ args }) => args[0]);
    return u && v && pair.length === 2 && pair.every(isEntry)
      ? times([...fixed, dot(u, v)])
      : undefined;
  });
  return terms.every((term) => term !== undefined) ? addNode(terms) : undefined;
}
