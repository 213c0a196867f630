// Other ways to put a theorem about an integral. Anything may propose one.

import { same } from "../../expr/inspect.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import type { Encloses, Rewrites, Valueless } from "../../kernel/claims.ts";
import type { Claim, Theorem } from "../../kernel/theorem.ts";
import { trust } from "../../kernel/trust.ts";
import { provedRewrite } from "../equality/rewrite.ts";
import type { Exact, Finding, Integrator } from "./claims.ts";
import { foundBy, needsOf, posed } from "./integral.ts";
import { areEquivalent } from "./regions.ts";

const { proved } = trust("integrals");

/** The same claim under another account of how it was found. */
export function withMethod<C extends Claim>(theorem: Theorem<C>, method: string): Theorem<C> {
  return proved(theorem.claim, { over: theorem.over, method, from: [theorem] });
}

/** With its value in another form, if that is proved, and otherwise as it was. */
export function withValue(theorem: Theorem<Exact>, value: Expr): Theorem<Exact> {
  const { claim, method, provided } = theorem;
  if (same(value, claim.value)) return theorem;
  const step = provedRewrite(claim.value, value, provided, "complex");
  if (!step) return theorem;
  return proved({ ...claim, value }, { over: "real", method, from: [theorem, step] });
}

/** Under other conditions, if they hold at the same points, and otherwise as it was. */
export function withConditions<T extends Finding>(
  theorem: T,
  assume: readonly Expr[],
  conditions: readonly Expr[],
): T {
  if (!areEquivalent(needsOf(theorem, assume), conditions, assume)) return theorem;
  const { claim, method } = theorem;
  const provided = [...assume, ...conditions];
  return proved(claim, { over: "real", method, provided, using: [theorem] }) as T;
}

/** In the terms that all operators share, and about the node as it was written. */
export function ofNode(
  node: BinderExpr,
  assume: readonly Expr[],
  integrate: Integrator,
): Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless> {
  const finding = foundBy(integrate, posed(node, assume));
  const grounds = { over: "real", method: finding.method, from: [finding] } as const;
  const { claim } = finding;
  if (claim.kind === "value") {
    const values = claim.isComplex ? "complex" : "real";
    return proved({ kind: "rewrites", from: node, to: claim.value, values }, grounds);
  }
  return claim.kind === "enclosed"
    ? proved({ kind: "encloses", of: node, ball: claim.ball, imaginary: claim.imaginary }, grounds)
    : proved({ kind: "valueless", of: node, why: "diverges", to: claim.to }, grounds);
}
