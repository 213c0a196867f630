// Finds the theorems by which the sums, products and integrals in a tree are worked out.
import { Unsupported } from "../../base/errors.ts";
import { hidesVariable } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Rewrites } from "../../kernel/claims.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { plainConditions } from "../../present/plain-conditions.ts";
import type { Setting } from "../../procedures/equality/compare.ts";
import { asRewrites, gapIn, type Worked } from "../../procedures/operators/claims.ts";
import { type Finder, workOut } from "../../procedures/operators/substitute.ts";
import { antiderivativeTheorem } from "../antiderivative/find.ts";
import { definiteTheorem } from "../definite/integrate.ts";
import { sumTheorem } from "../sums/repeated.ts";

export interface WorkOptions extends Setting {
  /** How many an enclosure should aim at. */
  readonly digits?: number | undefined;
}

export function finder(digits = 15): Finder {
  return (node, assume) => {
    if (node.name !== "integral") return sumTheorem(node, assume, digits);
    if (hidesVariable(node)) return definiteTheorem(node, assume, digits);

    const found = antiderivativeTheorem(node.args[0], node.variable, assume);
    if (!found) throw new Unsupported("no antiderivative was found");
    return found;
  };
}

export function workedOut(parsed: Expr, options: WorkOptions = {}): Worked {
  return workOut(parsed, options, finder(options.digits));
}

/** Throws `Unsupported` unless every operator has one value in closed form. */
export function closedForm(parsed: Expr, setting: Setting = {}): Theorem<Rewrites> {
  const worked = workedOut(parsed, setting);
  if (worked.kind === "valueless") throw new Unsupported("a part of it has no value");
  const closed = asRewrites(worked);
  if (!closed) throw new Unsupported(gapIn(worked.claim));
  return closed;
}

export function resolve(parsed: Expr, options: WorkOptions = {}) {
  const evidence = workedOut(parsed, options);
  const { assume = [] } = options;
  const needs = evidence.provided.filter((need) => !assume.includes(need));
  const grounds = { evidence, conditions: plainConditions(needs, assume) };
  if (evidence.kind === "valueless")
    return { ...grounds, kind: evidence.claim.why, to: evidence.claim.to };
  const { to: expr, integratedBy, unresolved } = evidence.claim;
  const enclosures = new Map([...evidence.claim.enclosures].map(([name, { re }]) => [name, re]));
  return { ...grounds, kind: "resolved", expr, integratedBy, unresolved, enclosures } as const;
}
