import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { add, scale } from "../../expr/arithmetic.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { freshName, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, INFINITY, num, ONE, sym } from "../../expr/tree.ts";
import { entailmentBy } from "../../kernel/equality/entailment.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { limitOf } from "../../procedures/limits/limit.ts";
import { directionsIn } from "../../procedures/optimum/hessian.ts";
import type { Problem } from "./problem.ts";

/** Evidence that the cost falls without bound along a simple ray, which in the end is feasible. */
export function fallsAlongARay({ cost, names, constraints }: Problem): Evidence | undefined {
  const t = sym(freshName("t", cost, ...constraints));
  const holdsFarOut = entailmentBy({ given: [relate(t, ">", num(10 ** 6))] });

  for (const direction of directionsIn(names.length)) {
    const ray = new Map(names.map((name, k) => [name, add(ONE, scale(at(direction, k), t))]));
    const along = (tree: Expr): Expr => replaceVariables(tree, ray);
    const limit = attempt(millisecondsLeft() / 20, () =>
      constraints.map(along).every(holdsFarOut)
        ? limitOf(along(cost), { variable: t.name, to: INFINITY })
        : undefined,
    );
    if (limit?.value && !limit.isComplex && infiniteSign(limit.value) < 0) return limit.evidence;
  }
  return undefined;
}
