// Derivatives for a reply: with evidence, and with the points at which they do not hold.
import { at } from "../base/lists.ts";
import { add, div } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { isCall, isZero, piecesOf } from "../expr/inspect.ts";
import { and, member, not, relate } from "../expr/logic.ts";
import { collect, dependsOn } from "../expr/traverse.ts";
import { type Expr, HALF, ZERO } from "../expr/tree.ts";
import { differentiate } from "./derivative.ts";
import { rawDifference } from "./equality/constants.ts";
import { conditionsBeyond } from "./equality/entailment.ts";
import { isFormallyZero } from "./equality/prove.ts";
import type { Evidence } from "./evidence.ts";
import { proved } from "./mint.ts";
import { differenceOf } from "./signs/facts.ts";

export interface Derivative {
  readonly result: Expr;
  readonly evidence: Evidence;
}

/** By each variable in turn. A form that `shorten` proposes is taken only if it is proved the same. */
export function provedDerivative(
  expr: Expr,
  variables: readonly string[],
  shorten: (derivative: Expr) => Expr,
): Derivative {
  let result = canonical(expr);
  for (const variable of variables) {
    if (isZero(result)) break;
    const exact = differentiate(result, variable);
    const short = shorten(exact);
    const holds =
      short !== exact &&
      isFormallyZero(rawDifference(short, exact)) &&
      conditionsBeyond(short, exact, []).length === 0;
    result = holds ? short : exact;
  }
  return { result, evidence: proved("the rules of differentiation, applied exactly") };
}

/** Off these points the expression has no kink and no jump in the variable. */
export function smoothnessConditions(expr: Expr, variable: string): Expr[] {
  return collect(canonical(expr), (part) => dependsOn(part, variable)).flatMap((part): Expr[] => {
    if (part.kind === "piecewise") {
      const relations = piecesOf(part).flatMap(({ condition }) =>
        collect(condition, (inner) => inner.kind === "relation"),
      );
      const moving = relations.filter((relation) => dependsOn(relation, variable));
      return moving
        .flatMap((relation) => differenceOf(relation) ?? [])
        .map((gap) => relate(gap, "!=", ZERO));
    }
    if (part.kind !== "call") return [];

    const [u, ...others] = part.args;
    if (isCall(part, "abs", "sign")) return [relate(u, "!=", ZERO)];
    if (isCall(part, "floor", "ceil")) return [not(member(u, "ZZ"))];
    if (isCall(part, "round")) return [not(member(add(u, HALF), "ZZ"))];
    if (isCall(part, "mod")) return [not(member(div(u, at(others, 0)), "ZZ"))];
    if (isCall(part, "atan2"))
      return [not(and(relate(u, "=", ZERO), relate(at(others, 0), "<", ZERO)))];
    return isCall(part, "arccot") ? [relate(u, "!=", ZERO)] : [];
  });
}
