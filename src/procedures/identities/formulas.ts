// Special functions, brought to as few as their functional equations allow.
import { uniqueBy } from "../../base/lists.ts";
import { canonical, rewrite } from "../../expr/canonical.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { collect, contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { prove, type ZeroGoal } from "../../kernel/index.ts";
import { withKnownValues } from "../series/index.ts";
import { type Family, familyOf } from "./families.ts";
import { withLogarithmsApart } from "./logarithms.ts";
import { premisesOf } from "./premises.ts";
import { atRationalPoints } from "./rational-points.ts";
import { isMeromorphicIn, Region } from "./region.ts";
import { multiplied, reflected } from "./symmetries.ts";
import { ANY_POSITIVE, hasFormula, inPlainerFunctions } from "./table.ts";

export function byFormulas(goal: ZeroGoal): boolean {
  for (const form of formsByFormulas(goal))
    if (prove(form) || withLogarithmsApart(form)) return true;
  return false;
}

/** Goals from each of which this one follows. */
export function* formsByFormulas(goal: ZeroGoal): Generator<ZeroGoal> {
  const tidy = canonical(goal.expr);
  if (!contains(tidy, (part) => hasFormula(part) || !!familyOf(part))) return;

  const premises = premisesOf(goal);
  const smooth = freeVariables(tidy).filter((name) => isMeromorphicIn(tidy, name));
  const free = smooth.filter((name) => !freeVariables(...goal.given).includes(name));
  for (const moving of uniqueBy([smooth, free, []], String)) {
    const region = new Region(premises, goal.variables, moving);
    const expr = reduced(tidy, region);
    const given = [...region.given, ANY_POSITIVE];
    if (!same(expr, tidy)) yield { expr, given, variables: goal.variables, values: "complex" };
  }
}

function reduced(tidy: Expr, region: Region): Expr {
  const plain = rewrite(tidy, (node) => inPlainerFunctions(node, region));
  const calls = collect(plain, (part) => isCall(part, "gamma", "digamma", "polygamma", "zeta"));
  const families = uniqueBy(
    calls.flatMap((call): Family | [] => familyOf(call) ?? []),
    ({ key }) => key,
  );
  return families.reduce(
    (expr, family) => atRationalPoints(reflected(multiplied(expr, family), family, region), family),
    withKnownValues(plain),
  );
}
