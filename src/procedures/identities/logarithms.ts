// Among constants, the terms with a logarithm cancel apart from the others. Taken together, algebraic
// denominators of the others would be multiplied into them, and hide their relations.
import { partition } from "../../base/lists.ts";
import { addAll } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, termsOf } from "../../expr/inspect.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { expand, prove, type ZeroGoal } from "../../kernel/index.ts";

export function withLogarithmsApart(goal: ZeroGoal): boolean {
  if (!isConstant(goal.expr)) return false;
  const groups = partition(termsOf(expand(canonical(goal.expr))), (term) =>
    contains(term, (part) => isCall(part, "ln")),
  );
  return groups.every(
    (terms) => terms.length > 0 && prove({ ...goal, expr: addAll(terms), values: "complex" }),
  );
}
