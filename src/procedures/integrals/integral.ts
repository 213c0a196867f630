// A definite integral as the procedure takes it, and the grounds of a theorem about one.

import { weakestLevel } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import type { Bindings } from "../../expr/traverse.ts";
import { dependsOn, freeVariables, freshName, replaceVariables } from "../../expr/traverse.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import { binderNode, sym } from "../../expr/tree.ts";
import type { Grounds, Theorem } from "../../kernel/index.ts";
import { Misfit } from "../../kernel/index.ts";
import type { Finding, Integrator } from "./claims.ts";

export interface Integral {
  /** As parsed. */
  readonly integrand: Expr;
  readonly variable: string;
  /** Tidy, in either order, and perhaps infinite. */
  readonly from: Expr;
  readonly to: Expr;
  /** About the parameters alone. */
  readonly assume: readonly Expr[];
}

/** A bound or an assumption may use the variable's name for something else, as in ∫₀ˣ x dx. */
export function posed({ args, variable }: BinderExpr, assume: readonly Expr[]): Integral {
  const [integrand, from, to] = [args[0], at(args, 1), at(args, 2)];
  const isInBounds = dependsOn(from, variable) || dependsOn(to, variable);
  const name = isInBounds ? freshName("t", integrand, from, to) : variable;
  return {
    integrand: replaceVariables(integrand, new Map([[variable, sym(name)]])),
    variable: name,
    from: canonical(from),
    to: canonical(to),
    assume: assume.flatMap(conjunctsOf).filter((part) => !dependsOn(part, name)),
  };
}

export function nodeOf({ integrand, variable, from, to, assume }: Integral): BinderExpr {
  if ([from, to, ...assume].some((part) => dependsOn(part, variable))) {
    throw new Misfit("the variable of integration is used outside the integrand");
  }
  return binderNode("integral", variable, [integrand, from, to]);
}

export function parametersIn(integral: Integral): string[] {
  return freeVariables(nodeOf(integral));
}

export function withParameters(integral: Integral, values: Bindings): Integral {
  if (values.size === 0) return integral;
  const [from, to] = [substitute(integral.from, values), substitute(integral.to, values)];
  const integrand = replaceVariables(integral.integrand, values);
  return { ...integral, integrand, from, to, assume: [] };
}

export function groundsFor(
  { assume }: Integral,
  method: string,
  conditions: readonly Expr[] = [],
  using: readonly Theorem[] = [],
): Grounds {
  return { over: "real", method, provided: [...assume, ...conditions], using };
}

/** What an integrator finds, once it is seen to be about the integral that it was given. */
export function foundBy(integrate: Integrator, integral: Integral): Finding {
  const finding = integrate(integral);
  if (!same(finding.claim.of, nodeOf(integral))) throw new Misfit("it is about another integral");
  return finding;
}

/** The one whose method speaks for them all. */
export function leastSure(findings: readonly Finding[]): Finding {
  const level = weakestLevel(findings.map((finding) => finding.level));
  return findings.find((finding) => finding.level === level) ?? at(findings, 0);
}
