// That what is left of the equations, with a solution put in, is zero.
import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart, substitute } from "../../expr/canonical.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { collect, contains, freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type CallExpr, type Expr, num, ONE, ZERO } from "../../expr/tree.ts";
import { decideConstant, type Grounds, prove } from "../../kernel/index.ts";
import { compareExpressions } from "../equality/index.ts";

const EXACTLY = "the difference reduces to zero in exact arithmetic";
const TRIAL_POINTS = 150;
const TRIAL_VALUES = [3, 13, -7, 22, 1, -16, 47, 8, -2, 31, -38];

/** Grounds for a theorem, if each miss is zero wherever it is real and `assume` holds. */
export function vanishing(
  misses: readonly Expr[],
  provided: readonly Expr[],
  assume: readonly Expr[],
): Grounds | undefined {
  // A comparison first samples for values, which is slow with special functions, and needless once
  // the conditions are known to hold somewhere.
  const isInhabited = holdSomewhere(provided);
  const zeros = [];
  for (const miss of misses) {
    const expr = byOwnEquations(miss);
    const goal = { expr, given: assume, variables: "real", values: "real" } as const;
    if (isInhabited && !hasImaginaryUnit(miss) && prove(goal)) continue;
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

export function holdSomewhere(conditions: readonly Expr[]): boolean {
  const names = freeVariables(...conditions);
  return range(names.length > 0 ? TRIAL_POINTS : 1).some((trial) => {
    const values = names.map((name, k) => {
      const place =
        (trial + k * Math.ceil((trial + 1) / TRIAL_VALUES.length)) % TRIAL_VALUES.length;
      return [name, num(at(TRIAL_VALUES, place), 10 + k)] as const;
    });
    return conditions.every((condition) =>
      ifSupported(() => decideConstant(substitute(condition, new Map(values)))),
    );
  });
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
