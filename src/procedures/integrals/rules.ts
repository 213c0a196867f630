// Other ways to put a theorem about an integral. Anything may propose one.

import { same } from "../../expr/inspect.ts";
import { notAmong } from "../../expr/logic.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import type { Claim, Encloses, Rewrites, Theorem, Valueless } from "../../kernel/index.ts";
import { Misfit } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Exact, Integrator } from "./claims.ts";
import { foundBy, posed } from "./integral.ts";

const { proved } = trust("integrals");

/** The same claim under another account of how it was found. */
export function withMethod<C extends Claim>(theorem: Theorem<C>, method: string): Theorem<C> {
  return proved(theorem.claim, { over: theorem.over, method, from: [theorem] });
}

/** With its value rewritten. */
export function withValue(theorem: Theorem<Exact>, step: Theorem<Rewrites>): Theorem<Exact> {
  const { claim, method } = theorem;
  const { from, to, values } = step.claim;
  if (!same(from, claim.value) || values !== "complex")
    throw new Misfit("it rewrites another value");
  if (same(from, to)) return theorem;
  return proved({ ...claim, value: to }, { over: "real", method, from: [theorem, step] });
}

/** In the terms that all operators share, and about the node as it was written. */
export function ofNode(
  node: BinderExpr,
  assume: readonly Expr[],
  integrate: Integrator,
): Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless> {
  const finding = foundBy(integrate, posed(node, assume));
  const provided = [...assume, ...notAmong(finding.provided, assume)];
  const grounds = { over: "real", method: finding.method, provided, using: [finding] } as const;
  const { claim } = finding;
  if (claim.kind === "value") {
    const values = claim.isComplex ? "complex" : "real";
    return proved({ kind: "rewrites", from: node, to: claim.value, values }, grounds);
  }
  return claim.kind === "enclosed"
    ? proved({ kind: "encloses", of: node, ball: claim.ball, imaginary: claim.imaginary }, grounds)
    : proved({ kind: "valueless", of: node, why: "diverges", to: claim.to }, grounds);
}
