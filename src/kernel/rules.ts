// The rules by which anything may combine theorems.
import { canonical } from "../expr/canonical.ts";
import { same } from "../expr/inspect.ts";
import type { Expr } from "../expr/tree.ts";
import type { Rewrites } from "./claims.ts";
import { realConditions, type Values } from "./domain.ts";
import { conditionsBeyond } from "./equality/entailment.ts";
import { proved } from "./mint.ts";
import type { Theorem } from "./theorem.ts";

/** A rule was given theorems that do not fit it, which only a bug explains. */
export class Misfit extends Error {
  override readonly name = "Misfit";
}

/** What holds for complex variables holds for real ones. */
export function commonRange(theorems: readonly Theorem[]): Values {
  return theorems.every(({ over }) => over === "complex") ? "complex" : "real";
}

export function toItself(expr: Expr, values: Values): Theorem<Rewrites> {
  const claim = { kind: "rewrites", from: expr, to: expr, values } as const;
  return proved(claim, { over: "complex", method: "it is left as it is" });
}

export function toCanonical(expr: Expr, values: Values): Theorem<Rewrites> {
  const claim = { kind: "rewrites", from: expr, to: canonical(expr), values } as const;
  return proved(claim, { over: "complex", method: "exact arithmetic" });
}

/** a → b and b → c give a → c. Where the two mean different values, the gap becomes conditions. */
export function chain(first: Theorem<Rewrites>, second: Theorem<Rewrites>): Theorem<Rewrites> {
  const { from, to: middle, values } = first.claim;
  const { to } = second.claim;
  if (!same(middle, second.claim.from)) throw new Misfit("the rewrites do not meet");

  const given = [...first.provided, ...second.provided];
  const gap = (): Expr[] =>
    values === "real" ? conditionsBeyond(to, middle, given) : realConditions(middle);
  return proved(
    { kind: "rewrites", from, to, values },
    {
      over: commonRange([first, second]),
      method: first.method,
      provided: values === second.claim.values ? [] : gap(),
      from: [first, second],
    },
  );
}
