// What stands for a vector, a matrix or an operator in a tree.
import { at, uniqueBy } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue } from "../../expr/inspect.ts";
import { isOperation } from "../../expr/operations.ts";
import { collect, contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";

export function isArray({ sort }: Expr): boolean {
  return sort === "vector" || sort === "matrix" || sort === "operator" || sort === "tuple";
}

export function isField(expr: Expr): boolean {
  return isOperation(expr, "grad", "div", "curl", "laplacian");
}

export function hasArrays(expr: Expr): boolean {
  const isOfArrays = (part: Expr) => isOperation(part, "trace", "det", "norm", "transpose", "dot");
  return contains(expr, (part) => isArray(part) || isField(part) || isOfArrays(part));
}

/** `A`, `A(t)` or `x_i`: one whose entries are not given. */
export function isUnknown(expr: Expr): boolean {
  if (expr.kind === "symbol") return isArray(expr);
  return expr.kind === "application" && expr.head.written !== "operation" && isArray(expr);
}

export function nameOf(expr: Expr): string {
  if (isOperation(expr, "symmetric")) return nameOf(expr.args[0]);
  if (expr.kind === "application") return expr.head.name;
  return expr.kind === "symbol" ? expr.name : "";
}

/** One occurrence of each name. */
export function unknownsIn(trees: readonly Expr[]): Expr[] {
  return uniqueBy(
    trees.flatMap((tree) => collect(tree, isUnknown)),
    nameOf,
  );
}

export function symmetricIn(trees: readonly Expr[]): Set<string> {
  const parts = trees.flatMap((tree) => collect(tree, (part) => isOperation(part, "symmetric")));
  return new Set(parts.map(nameOf));
}

/** The matrices whose inverses it has. */
export function invertedIn(tree: Expr): Expr[] {
  const isInverse = (part: Expr) =>
    isOperation(part, "power") && (integerValue(canonical(at(part.args, 1))) ?? 0n) < 0n;
  return collect(tree, isInverse).map(({ args }) => at(args, 0));
}

export function anyPart(trees: readonly Expr[], test: (part: Expr) => boolean): boolean {
  return trees.some((tree) => contains(tree, test));
}

export function listed(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join();
}
