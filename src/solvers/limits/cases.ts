// Where the sign of a quantity in the parameters matters to the method, each sign is followed. If
// all lead to one value, that is the limit. Otherwise the refusal says what each would give.

import { Unsupported } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { and, relate } from "../../expr/logic.ts";
import { type Expr, FALSE, ZERO } from "../../expr/tree.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { isIdenticallyZero } from "../../procedures/equality/zero.ts";
import type { Target } from "../../procedures/limits/limit.ts";
import { SignMatters } from "../../procedures/series/parameters.ts";
import { toText } from "../../syntax/print-text.ts";
import { conditionalLimit } from "./conditional.ts";

type Limit = ReturnType<typeof conditionalLimit>;

interface Case {
  readonly choices: readonly Expr[];
  readonly limit: Limit | undefined;
}

const MOST_CHOICES = 3;

export function limitByCases(expr: Expr, target: Target, needs: readonly Expr[]): Limit {
  const { assume = [] } = target;
  const casesOf = (earlier: readonly Expr[], quantity: Expr): Case[] =>
    ([">", "=", "<"] as const).flatMap((op) => {
      const choices = [...earlier, relate(quantity, op, ZERO)];
      const given = [...assume, ...choices];
      if (new Facts({ given }).isEmpty || same(and(...tidyConditions(given)), FALSE)) return [];
      try {
        return { choices, limit: conditionalLimit(expr, { ...target, assume: given }, needs) };
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        const splits = error instanceof SignMatters && choices.length < MOST_CHOICES;
        return splits ? casesOf(choices, error.quantity) : { choices, limit: undefined };
      }
    });

  try {
    return conditionalLimit(expr, target, needs);
  } catch (error) {
    if (!(error instanceof SignMatters)) throw error;
    const cases = casesOf([], error.quantity);
    const common = commonLimit(cases, assume);
    if (common) return common;
    throw new Unsupported(
      `it depends on the sign of ${toText(error.quantity)}${listed(cases, assume)}: say which with \`assume\``,
    );
  }
}

function commonLimit(cases: readonly Case[], assume: readonly Expr[]): Limit | undefined {
  const first = cases[0]?.limit;
  const agrees = ({ choices, limit }: Case): boolean => {
    if (!first?.value || !limit?.value || limit.conditions.length > 0) return false;
    const isAlike =
      limit.isComplex === first.isComplex && limit.sides.length === first.sides.length;
    const areFinite = !infiniteSign(first.value) && !infiniteSign(limit.value);
    const facts = new Facts({ given: [...assume, ...choices] });
    return (
      isAlike &&
      (same(first.value, limit.value) ||
        (areFinite &&
          facts.isReal(first.value) &&
          isIdenticallyZero(sub(first.value, limit.value), [...assume, ...choices]) === true))
    );
  };
  return cases.every(agrees) ? first : undefined;
}

function listed(cases: readonly Case[], assume: readonly Expr[]): string {
  const known = cases.flatMap(({ choices, limit }) => {
    if (!limit) return [];
    const when = and(...tidyConditions([...choices, ...limit.conditions], assume));
    return `${limit.value ? toText(limit.value) : "no limit"} if ${toText(when)}`;
  });
  return known.length > 0 ? ` (${known.join("; ")})` : "";
}
