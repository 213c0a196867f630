// Integration by parts on unknown functions. Whatever is guessed, its derivative is taken away.

import { at } from "../base/lists.ts";
import { add, div, mul } from "../expr/arithmetic.ts";
import { replacePart } from "../expr/canonical.ts";
import { asPower, factorsOf, same } from "../expr/inspect.ts";
import { lineIn } from "../expr/linear.ts";
import { hasObjects } from "../expr/operations.ts";
import { contains, dependsOn } from "../expr/traverse.ts";
import {
  type ApplicationExpr,
  type BinderExpr,
  binderNode,
  dummy,
  type Expr,
  ONE,
} from "../expr/tree.ts";
import { ordersOf, unknownCall } from "../expr/unknowns.ts";

const INNER = dummy("inner");

/** A guess at what has the term in its derivative, beside lower ones. */
export function byParts(
  term: Expr,
  calls: readonly ApplicationExpr[],
  variable: string,
  integrate: (integral: BinderExpr) => Expr | undefined,
): Expr | undefined {
  const [leader, ...others] = calls.toSorted((a, b) => (rankOf(a) < rankOf(b) ? 1 : -1));
  const moving = leader?.args.filter((arg) => dependsOn(arg, variable)) ?? [];
  const line = moving.length === 1 ? lineIn(at(moving, 0), variable) : undefined;
  if (!leader || line?.slope.kind !== "number") return undefined;
  const orders = ordersOf(leader).map(
    (order, k) => order - Number(moving.includes(at(leader.args, k))),
  );
  if (orders.some((order) => order < 0) || !factorsOf(term).some((factor) => same(factor, leader)))
    return undefined;

  const lower = unknownCall(leader.head.name, leader.args, orders);
  if (others.some((other) => !same(other, lower) && rankOf(other, 1) >= rankOf(leader)))
    return undefined;
  const rest = replacePart(div(term, mul(leader, line.slope)), lower, INNER);
  if (contains(rest, (part) => same(part, leader))) return undefined;

  const inner = factorsOf(rest).filter((factor) => dependsOn(factor, INNER.name));
  const [base, exponent] = asPower(mul(...inner));
  if (inner.length === 0) return mul(rest, lower);
  if (same(base, INNER))
    return replacePart(div(mul(rest, INNER), add(exponent, ONE)), INNER, lower);
  if (hasObjects(rest)) return undefined;
  const found = integrate(binderNode("integral", INNER.name, [rest]));
  return found && replacePart(found, INNER, lower);
}

function rankOf(call: ApplicationExpr, further = 0): string {
  const order = ordersOf(call).reduce((a, b) => a + b, further);
  return `${order}`.padStart(4, "0") + unknownCall(call.head.name, call.args).key;
}
