import { attempt, timeSlice } from "../base/deadline.ts";
import { minBy } from "../base/lists.ts";
import { rewrite } from "../expr/canonical.ts";
import { type Bindings, nodeCount, replaceVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { proved } from "../kernel/labels.ts";
import { Ring } from "../kernel/poly/ring.ts";

const EXPANSION_MILLISECONDS = 500;

export function substituted(expr: Expr, bindings: Bindings) {
  const evidence = proved("each free name is replaced in the tree, all at once");
  return { result: replaceVariables(expr, bindings), evidence };
}

/** The tidy tree, with each sum or product multiplied out where that makes it smaller. */
export function compacted(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (node.kind !== "add" && node.kind !== "mul") return node;
    const ring = new Ring();
    const expanded = attempt(timeSlice(EXPANSION_MILLISECONDS), () =>
      ring.toExpr(ring.toFraction(node)),
    );
    return minBy([node, expanded ?? node], nodeCount);
  });
}
