import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { add, scale } from "../../expr/arithmetic.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { freshName, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, INFINITY, num, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { entailmentBy, Facts } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { provedLimit } from "../limits/index.ts";
import { Point } from "../solutions/index.ts";
import { directionsIn } from "./hessian.ts";
import type { Optimum, Problem } from "./problem.ts";

const { proved } = trust("optimum");

/**
 * Follows simple rays from a point, each feasible in the end. Along one the cost may fall without
 * bound, or to a limit above which it is seen to stay everywhere.
 */
export function fallAlongARay(
  problem: Problem,
  origin: readonly Expr[],
): Theorem<Optimum> | undefined {
  const { cost, names, constraints } = problem;
  const t = sym(freshName("t", cost, ...constraints));
  const holdsFarOut = entailmentBy({ given: [relate(t, ">", num(10 ** 6))] });
  const facts = new Facts({ given: constraints, real: [cost] });

  for (const direction of directionsIn(names.length)) {
    const ray = new Map(
      names.map((name, k) => [name, add(at(origin, k), scale(at(direction, k), t))]),
    );
    const along = (tree: Expr): Expr => replaceVariables(tree, ray);
    const limit = attempt(millisecondsLeft() / 20, () =>
      constraints.map(along).every(holdsFarOut)
        ? provedLimit(along(cost), { variable: t.name, to: INFINITY })
        : undefined,
    );
    const value = limit?.claim.isComplex === false && limit.claim.value;
    if (!value || infiniteSign(value) > 0) continue;

    const grounds = { over: "real", method: limit.method, from: [limit] } as const;
    const claim = { kind: "optimum", of: problem } as const;
    if (infiniteSign(value) < 0) return proved({ ...claim, outcome: "unbounded" }, grounds);
    if (facts.decide(relate(cost, ">", value)))
      return proved({ ...claim, outcome: "approached", cost: Point.exact(value) }, grounds);
  }
  return undefined;
}
