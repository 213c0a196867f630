// Derivatives for a reply: with evidence, and with the points at which they do not hold.

import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { add, div } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { isCall, piecesOf, same } from "../expr/inspect.ts";
import { and, member, not, relate } from "../expr/logic.ts";
import { collect, contains, dependsOn, replaceVariables } from "../expr/traverse.ts";
import { type BinderExpr, type Expr, HALF, I, ZERO } from "../expr/tree.ts";
import { conditionsOf, realConditions, type Values } from "./domain.ts";
import { differenceOf } from "./signs/facts.ts";
import { unfold } from "./unfold.ts";

/** Off these points the expression has no kink and no jump in the variable. */
export function smoothnessConditions(expr: Expr, variable: string): Expr[] {
  return collect(canonical(expr), (part) => dependsOn(part, variable)).flatMap((part): Expr[] => {
    if (part.kind === "piecewise") {
      return piecesOf(part).flatMap(({ condition }) => offEdgesOf(condition, variable));
    }
    if (part.kind === "binder" && part.name === "integral") {
      const [integrand, ...ends] = part.args;
      const moving = ends.filter((end) => dependsOn(end, variable));
      return moving.flatMap((end) =>
        smoothnessConditions(
          replaceVariables(integrand, new Map([[part.variable, end]])),
          variable,
        ),
      );
    }
    if (part.kind !== "call") return [];

    const [u, ...others] = part.args;
    if (isCall(part, "abs", "sign")) return [relate(u, "!=", ZERO)];
    if (isCall(part, "min", "max")) {
      return part.args.flatMap((a, k) => part.args.slice(k + 1).map((b) => relate(a, "!=", b)));
    }
    if (isCall(part, "floor", "ceil")) return [not(member(u, "ZZ"))];
    if (isCall(part, "round")) return [not(member(add(u, HALF), "ZZ"))];
    if (isCall(part, "mod")) return [not(member(div(u, at(others, 0)), "ZZ"))];
    if (isCall(part, "atan2"))
      return [not(and(relate(u, "=", ZERO), relate(at(others, 0), "<", ZERO)))];
    return isCall(part, "arccot") ? [relate(u, "!=", ZERO)] : [];
  });
}

/** Near a point that meets these, a statement is true throughout or false throughout. */
function offEdgesOf(statement: Expr, variable: string): Expr[] {
  if (!dependsOn(statement, variable)) return [];
  const inner =
    statement.kind === "logic" ? statement.args : statement.args.flatMap(realConditions);
  const edges = inner.flatMap((part) => offEdgesOf(part, variable));

  if (statement.kind === "member") {
    if (statement.set === "QQ") throw new Unsupported("a piece on the rationals has no derivative");
    return statement.set === "ZZ" ? [...edges, not(statement)] : edges;
  }
  const gap = statement.kind === "relation" && differenceOf(statement);
  return gap ? [...edges, relate(gap, "!=", ZERO)] : edges;
}

/**
 * Where the `derivative` nodes of a tree are what the rules make of them: 1/x is the slope of ln(x)
 * only where both have a value, and sign(x) is that of abs(x) only off its kink.
 */
export function derivativeConditions(
  expr: Expr,
  domain: Values = "real",
): { valued: Expr[]; smooth: Expr[] } {
  const values = contains(expr, (part) => same(part, I)) ? "complex" : domain;
  const nodes = freeDerivatives(expr);
  const bodyOf = ({ args }: BinderExpr): Expr => unfold(args[0]);
  const trees = nodes.flatMap((node) => [bodyOf(node), unfold(node)]);
  return {
    valued: trees.flatMap((tree) => conditionsOf(tree, values)),
    smooth: nodes.flatMap((node) => smoothnessConditions(bodyOf(node), node.variable)),
  };
}

/** Those under a sum, an integral or a limit are not asked about at any one point. */
function freeDerivatives(expr: Expr): BinderExpr[] {
  if (expr.kind !== "binder") return expr.args.flatMap(freeDerivatives);
  return expr.name === "derivative" ? [expr, ...freeDerivatives(expr.args[0])] : [];
}
