import { ifSupported } from "../../base/errors.ts";
import { proposeThenCheck } from "../../engines/propose.ts";
import { engineProposers } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, same } from "../../expr/inspect.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { costOf } from "../../present/forms/cost.ts";
import { isBeyondRational } from "../../present/forms/search.ts";
import { type Simplified, type SimplifyOptions, simplify } from "../../present/simplify.ts";
import { provedRewrite, valuesOf } from "../../procedures/equality/index.ts";

/** A tree that costs less than this is not worth an engine's loading. */
const SMALLEST_FOR_ENGINES = 16;

const isSpecial = (part: Expr): boolean =>
  isCall(part, "gamma", "factorial", "binomial", "digamma", "polygamma", "zeta", "lambertw");

/** As `simplify`; where that gets nowhere with functions, the engines have a turn. */
export async function simplifyWithEngines(
  parsed: Expr,
  options: SimplifyOptions = {},
): Promise<Simplified> {
  const assume = options.assume ?? [];
  const first = simplify(parsed, options);
  const own = contains(first.result, isSpecial)
    ? (await import("./special.ts")).withSpecialFunctions(parsed, first, assume)
    : first;
  const stuck = same(own.result, canonical(parsed)) && contains(own.result, isBeyondRational);
  if (!stuck || costOf(own.result) < SMALLEST_FOR_ENGINES || freeVariables(parsed).length === 0)
    return own;

  const values = valuesOf(parsed, assume);
  const { best } = await proposeThenCheck(
    [engineProposers({ operation: "simplify", expr: own.result })],
    (form) =>
      (costOf(form) < costOf(own.result) && provedRewrite(parsed, form, assume, values)) ||
      "refuted",
    costOf,
  );
  const result = best && ifSupported(() => canonical(best.candidate));
  const evidence = result && provedRewrite(parsed, result, assume, values);
  return evidence ? { ...own, result, evidence } : own;
}
