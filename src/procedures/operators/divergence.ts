// A tree has no value if a part of it has none, but the part's reason is seldom the whole's.
import { infiniteSign } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, INFINITY, MINUS_INFINITY, ZERO } from "../../expr/tree.ts";
import type { Facts, Valueless } from "../../kernel/index.ts";
import { conditionsOf } from "../../kernel/index.ts";

export type Lack = Pick<Valueless, "why" | "to">;

/**
 * For a node with arguments that lack a value, and `others` that do not. Only adding a number, or
 * multiplying by one that is not zero, keeps the reason, and infinities must not cancel.
 */
export function lackOf(
  node: Expr,
  lacks: readonly Lack[],
  others: readonly Expr[],
  facts: Facts,
): Lack {
  const isNumber = (part: Expr): boolean =>
    !contains(part, (inner) => inner.kind === "binder" || infiniteSign(inner) !== 0) &&
    conditionsOf(part, "complex").every((need) => facts.decide(need));
  const holds = (part: Expr, op: "<" | ">" | "!="): boolean =>
    !!facts.decide(relate(part, op, ZERO));
  const keepsReason =
    others.every(isNumber) &&
    (node.kind === "add" || (node.kind === "mul" && others.every((part) => holds(part, "!="))));
  if (!keepsReason) return { why: "undefined" };

  const signs: number[] = lacks.map(({ to }) => (to ? infiniteSign(to) : 0));
  const sign =
    node.kind === "add"
      ? others.every((part) => facts.isReal(part)) && signs.reduce((a, b) => (a === b ? a : 0))
      : others
          .map((part) => (holds(part, ">") ? 1 : holds(part, "<") ? -1 : 0))
          .reduce<number>(
            (a, b) => a * b,
            signs.reduce((a, b) => a * b),
          );
  if (sign) return { why: "diverges", to: sign > 0 ? INFINITY : MINUS_INFINITY };
  const [only, another] = lacks;
  return { why: only && !another ? only.why : "undefined" };
}
