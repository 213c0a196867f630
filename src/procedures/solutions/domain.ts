// Where an expression is real in every part.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { uniqueBy } from "../../base/lists.ts";
import { and, not } from "../../expr/logic.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Requirement, realConditions, requirementsOf } from "../../kernel/domain.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { trust } from "../../kernel/trust.ts";
import { unfold } from "../../kernel/unfold.ts";
import { countersBeside, countersIn, statementOf } from "./describe.ts";
import { realSolutions } from "./solution-set.ts";
import { checkedConditions, isImpossible, type Tidier } from "./statements/conditions.ts";

const { proved } = trust("solutions");

/** The expression is real in every part exactly where `domain` holds, and where all of `conditions` do. */
export interface Domain {
  readonly kind: "domain";
  readonly of: Expr;
  readonly domain: Expr;
  readonly conditions: readonly Expr[];
  /** Where it is not real, for some values of the integers, when those places repeat. */
  readonly excluded?: { readonly at: Expr; readonly integers: readonly string[] } | undefined;
  /** The requirements that were not shown always to hold. */
  readonly hazards: readonly Requirement[];
  /** What an operator needs along its own variable is left out. */
  readonly isPartial: boolean;
}

const METHOD = "what each part needs of its arguments, simplified exactly";

export function domainOf(parsed: Expr, tidy: Tidier): Theorem<Domain> {
  const expr = unfold(parsed);
  const requirements = uniqueBy(
    [...requirementsOf(parsed), ...requirementsOf(expr)],
    ({ condition }) => condition.key,
  );
  const needs = and(...requirements.map(({ condition }) => unfold(condition)));
  const conditions = checkedConditions([needs], [], "real", tidy);
  const claim = {
    kind: "domain",
    of: parsed,
    domain: and(...conditions),
    conditions,
    hazards: requirements.filter(canFail),
    isPartial: contains(expr, (part) => part.kind === "binder" && part.name !== "rootof"),
  } as const;

  const [variable, other] = freeVariables(needs);
  const solved = (statement: Expr) =>
    variable && !other
      ? attempt(millisecondsLeft() / 4, () =>
          withinLimits(() => realSolutions(statement, variable)),
        )
      : undefined;
  const inside = solved(needs);
  if (!variable || !inside) return proved(claim, { over: "real", method: METHOD });

  const counters = countersBeside(parsed);
  if (!inside.claim.parts.some(({ repeat }) => repeat)) {
    const domain = statementOf(inside.claim.parts, variable, counters);
    return proved({ ...claim, domain }, { over: "real", method: inside.method, from: [inside] });
  }

  // The domain stays a statement in the variable alone, such as cos(x) != 0.
  const outside = solved(not(needs));
  const parts = outside?.claim.parts ?? [];
  const { names, bounds } = countersIn(parts, counters);
  const excluded = outside && {
    at: and(statementOf(parts, variable, counters), ...bounds),
    integers: names,
  };
  return proved(
    { ...claim, excluded },
    { over: "real", method: METHOD, from: outside ? [outside] : [] },
  );
}

/** A requirement matters only where those inside it are met. */
function canFail({ part, condition }: Requirement): boolean {
  const inside = part.kind === "piecewise" ? [] : part.args.flatMap(realConditions);
  return !isImpossible([...inside, not(condition)], "real");
}
