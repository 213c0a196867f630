// Where the sign of a quantity in the parameters matters to the method, each sign is followed. If
// all lead to one value, that is the limit. Otherwise the refusal holds what each would give.

import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Facts } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { opened, SignMatters, type Subject, sortAssumptions } from "../series/index.ts";
import { conditionalLimit, type Limit, type Target } from "./limit.ts";

interface Case {
  readonly choices: readonly Expr[];
  readonly limit: Limit | undefined;
}

export class CasesDiffer extends SignMatters {
  readonly cases: readonly Case[];

  constructor(quantity: Expr, cases: readonly Case[]) {
    super(quantity);
    this.cases = cases;
  }
}

const MOST_CHOICES = 3;

const { proved } = trust("limits");

export function limitByCases(subject: Subject, target: Target): Theorem<Limit> {
  const { of, form, needs, using } = opened(subject, target.assume);
  const [own, outer] = partition(needs, (need) => dependsOn(need, target.variable));
  const assume = [...(target.assume ?? []), ...outer];
  const under = (choices: readonly Expr[]) =>
    conditionalLimit(form, { ...target, assume: [...assume, ...choices] }, own);

  const casesOf = (earlier: readonly Expr[], quantity: Expr): Case[] =>
    ([">", "=", "<"] as const).flatMap((op) => {
      const choices = [...earlier, relate(quantity, op, ZERO)];
      if (new Facts({ given: [...assume, ...choices] }).isEmpty) return [];
      try {
        return { choices, limit: under(choices).claim };
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        const splits = error instanceof SignMatters && choices.length < MOST_CHOICES;
        const isTotal =
          splits && new Facts({ given: [...assume, ...choices] }).isReal(error.quantity);
        return isTotal ? casesOf(choices, error.quantity) : { choices, limit: undefined };
      }
    });
  const concluded = (limit: Limit, method: string): Theorem<Limit> => {
    const conditions = [...outer, ...limit.conditions];
    const provided = [...sortAssumptions(target).onParameters, ...conditions];
    return proved({ ...limit, of, target, conditions }, { over: "real", method, provided, using });
  };

  try {
    const { claim, method } = under([]);
    return concluded(claim, method);
  } catch (error) {
    if (!(error instanceof SignMatters)) throw error;
    const cases = casesOf([], error.quantity);
    // The three signs cover every case only if the quantity is real.
    const common =
      new Facts({ given: assume }).isReal(error.quantity) && commonLimit(cases, assume);
    if (!common) throw new CasesDiffer(error.quantity, cases);
    return concluded(common, "exact expansions give this limit for each sign of the parameters");
  }
}

function commonLimit(cases: readonly Case[], assume: readonly Expr[]): Limit | undefined {
  const first = cases[0]?.limit;
  const manner = ({ isComplex, sides }: Limit) => `${isComplex} ${sides.map(({ side }) => side)}`;
  const agrees = ({ choices, limit }: Case): boolean => {
    if (!first?.value || !limit?.value || limit.conditions.length > 0) return false;
    if (manner(limit) !== manner(first)) return false;
    if (same(first.value, limit.value)) return true;
    const given = [...assume, ...choices];
    return (
      !infiniteSign(limit.value) &&
      new Facts({ given }).isReal(first.value) &&
      decideIdenticallyZero(sub(first.value, limit.value), given) === true
    );
  };
  return cases.every(agrees) ? first : undefined;
}
