import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { collect, contains, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type CallExpr, type Expr, num, ONE, ZERO } from "../../expr/tree.ts";
import { type Grounds, prove } from "../../kernel/index.ts";
import { guardsOf } from "../../numeric/samples/breakpoints.ts";
import { genericPoints, searchingPoints } from "../../numeric/samples/points.ts";
import { compareExpressions, meets } from "../equality/index.ts";

const EXACTLY = "the difference reduces to zero in exact arithmetic";

/** Grounds for a theorem, if each miss is zero wherever it is real and `assume` holds. The caller sees that `provided` can hold. */
export function vanishing(
  misses: readonly Expr[],
  provided: readonly Expr[],
  assume: readonly Expr[],
): Grounds | undefined {
  const zeros = [];
  for (const miss of misses) {
    const expr = byOwnEquations(miss);
    const goal = { expr, given: assume, variables: "real", values: "real" } as const;
    // A comparison first samples for values, which is slow with special functions.
    if (!hasImaginaryUnit(miss) && prove(goal)) continue;
    const outcome = compareExpressions(miss, ZERO, { assume });
    if (outcome.kind !== "equal") return undefined;
    zeros.push(outcome.evidence);
  }
  const { method = EXACTLY } = zeros.find(({ level }) => level === "tested") ?? zeros.at(-1) ?? {};
  return {
    over: "real",
    method: `put back into the equations and conditions: ${method}`,
    provided,
    using: zeros,
  };
}

/** Whether a point is found that meets them all. Under conditions that none meets, anything is a solution. */
export function holdSomewhere(given: readonly Expr[]): boolean {
  const space = { names: freeVariables(...given), variables: "real", given } as const;
  const [point] = genericPoints(space);
  const [found] = point ? [point] : searchingPoints(space, guardsOf(given));
  return !!found && meets(space, found);
}

/**
 * A derivative raises each parameter of a hypergeometric function by one. Its differential equation
 * so gives F in terms of F₁ and F₂, raised once and twice, wherever those have values:
 *   1F1:  c·F = (c − z)·F₁ + z·(a + 1)/(c + 1)·F₂
 *   2F1:  c·F = (c − (a + b + 1)·z)·F₁ + z·(1 − z)·(a + 1)·(b + 1)/(c + 1)·F₂
 */
function byOwnEquations(miss: Expr): Expr {
  const isHypergeometric = (part: Expr): part is CallExpr => isCall(part, "hyp1f1", "hyp2f1");
  if (!contains(miss, isHypergeometric)) return miss;

  const tidy = canonical(miss);
  return collect(tidy, isHypergeometric).reduce((expr, call) => {
    const [above, c, z] = [call.args.slice(0, -2), at(call.args, -2), at(call.args, -1)];
    const raised = (by: number) =>
      apply(call.name, ...[...above, c].map((part) => add(part, num(by))), z);
    const isPresent = (by: number) => contains(tidy, (part) => same(part, raised(by)));
    if (!isPresent(1) || !isPresent(2)) return expr;

    const [drift, reach] =
      call.name === "hyp2f1" ? [add(...above, ONE), mul(z, sub(ONE, z))] : [ONE, z];
    const growth = div(mulAll(above.map((part) => add(part, ONE))), add(c, ONE));
    const sum = add(mul(sub(c, mul(drift, z)), raised(1)), mul(reach, growth, raised(2)));
    return replacePart(expr, call, div(sum, c));
  }, tidy);
}
