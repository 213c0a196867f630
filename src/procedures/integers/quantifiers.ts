// Quantifiers that can be put in plainer words, and values to try for one that cannot.
import { at, uniqueBy } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, neg, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { lineIn } from "../../expr/linear.ts";
import { and, conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation, type OperationExpr } from "../../expr/operations.ts";
import { collect, freeVariables, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import { integerNames } from "./goal.ts";

export const isQuantified = (part: Expr): part is OperationExpr<"forall" | "exists"> =>
  isOperation(part, "forall", "exists");

/** The range and the claim of an `exists`, with a value for its variable. */
export function instance({ head, args }: OperationExpr, value: Expr): Expr {
  return replaceVariables(and(...args), new Map([[head.bound ?? "", value]]));
}

/** Where each relation that is linear in the variable has equal sides. */
function boundaries(relations: readonly Expr[], name: string) {
  return relations.flatMap((part) => {
    if (part.kind !== "relation" || hasObjects(part)) return [];
    const line = lineIn(sub(canonical(part.args[0]), canonical(part.args[1])), name);
    return line
      ? { op: part.op, slope: line.slope, root: neg(div(line.intercept, line.slope)) }
      : [];
  });
}

/** There is a k with 2*k = n and more, just if that holds of n/2. */
export function withoutForced(expr: Expr): Expr {
  if (expr.kind !== "logic" && !isQuantified(expr)) return expr;
  const node = mapArgs(expr, withoutForced);
  if (
    !isOperation(node, "exists") ||
    node.args.some((part) => hasObjects(part) || realConditions(part).length > 0)
  )
    return node;
  const forced = boundaries(node.args.flatMap(conjunctsOf), node.head.bound ?? "").find(
    ({ op, slope }) => op === "=" && slope.kind === "number",
  );
  return forced ? instance(node, forced.root) : node;
}

export function witnessesFor(node: OperationExpr<"exists">): Expr[] {
  const name = node.head.bound ?? "";
  const roots = boundaries(
    collect(at(node.args, 1), ({ kind }) => kind === "relation"),
    name,
  ).map(({ root }) => root);
  const isWhole = integerNames(conjunctsOf(node.args[0])).includes(name);
  const near = roots.flatMap((root) => {
    const [below, above] = isWhole ? [apply("floor", root), apply("ceil", root)] : [root, root];
    return [
      add(below, ONE),
      sub(above, ONE),
      root,
      below,
      above,
      div(root, num(2)),
      add(apply("abs", below), ONE),
    ];
  });
  const between = roots.length > 1 ? [div(add(at(roots, 0), at(roots, 1)), num(2))] : [];
  const free = freeVariables(node).flatMap((one) => [sym(one), add(apply("abs", sym(one)), ONE)]);
  return uniqueBy([...between, ...near, ZERO, ONE, ...free], ({ key }) => key);
}
