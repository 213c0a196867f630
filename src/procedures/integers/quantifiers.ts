// Quantifiers that can be put in plainer words.
import { at } from "../../base/lists.ts";
import { div, neg } from "../../expr/arithmetic.ts";
import { gapOf } from "../../expr/canonical.ts";
import { lineIn } from "../../expr/linear.ts";
import { and, conjunctsOf, not, OPPOSITE } from "../../expr/logic.ts";
import { hasObjects, isOperation, type OperationExpr, operation } from "../../expr/operations.ts";
import { mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";

export const isQuantified = (part: Expr): part is OperationExpr<"forall" | "exists"> =>
  isOperation(part, "forall", "exists");

/** The range and the claim of an `exists`, with a value for its variable. */
export function instance({ head, args }: OperationExpr, value: Expr): Expr {
  return replaceVariables(and(...args), new Map([[head.bound ?? "", value]]));
}

/** Its opposite, with the denial moved inside the quantifiers. Undefined if a part may lack a value. */
export function denialOf(statement: Expr): Expr | undefined {
  if (isQuantified(statement)) {
    const [range, claim] = [statement.args[0], at(statement.args, 1)];
    const isTotal =
      isQuantified(claim) || (!hasObjects(claim) && realConditions(claim).length === 0);
    const denied = isTotal && !hasObjects(range) && denialOf(claim);
    const name = statement.head.name === "forall" ? "exists" : "forall";
    return denied ? operation(name, "statement", [range, denied], statement.head.bound) : undefined;
  }
  if (hasObjects(statement)) return undefined;
  if (statement.kind === "relation")
    return relationNode(statement.args[0], OPPOSITE[statement.op], statement.args[1]);
  return statement.kind === "logic" && realConditions(statement).length > 0
    ? undefined
    : not(statement);
}

/** Where each relation that is linear in the variable has equal sides. */
export function boundaries(relations: readonly Expr[], name: string) {
  return relations.flatMap((part) => {
    if (part.kind !== "relation" || hasObjects(part)) return [];
    const line = lineIn(gapOf(part), name);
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
