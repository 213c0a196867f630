// Shorter forms by the functional equations of special functions, which the search does not know.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add } from "../../expr/arithmetic.ts";
import { isCall, termsOf } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, ONE } from "../../expr/tree.ts";
import { normalFormUnder, type Values } from "../../kernel/index.ts";
import { costOf } from "../../present/forms/cost.ts";
import { type Simplified, simplify } from "../../present/simplify.ts";
import { provedRewrite, valuesOf } from "../../procedures/equality/index.ts";
import { byIdentities, formsByFormulas } from "../../procedures/identities/index.ts";

const MILLISECONDS = 2_000;

export function withSpecialFunctions(parsed: Expr, own: Simplified, assume: readonly Expr[]) {
  const values = valuesOf(parsed, assume);
  const search = (): Simplified | undefined => {
    for (const result of candidates(own.result, assume, values)) {
      if (costOf(result) >= costOf(own.result)) continue;
      const evidence = provedRewrite(parsed, result, assume, values, "real", byIdentities);
      if (evidence) return { ...own, result, evidence };
    }
    return undefined;
  };
  return attempt(timeSlice(MILLISECONDS, 1 / 2), () => withinLimits(search)) ?? own;
}

function* candidates(expr: Expr, assume: readonly Expr[], values: Values): Generator<Expr> {
  // Pascal's rule.
  for (const term of expr.kind === "add" ? termsOf(expr) : [])
    if (isCall(term, "binomial")) yield apply("binomial", add(term.args[0], ONE), at(term.args, 1));

  const names = freeVariables(expr);
  for (const form of formsByFormulas({ expr, given: assume, variables: "real", values })) {
    const normal = normalFormUnder(form);
    const plain = normal?.tower.toExpr(normal.value);
    if (!plain || freeVariables(plain).some((name) => !names.includes(name))) continue;
    if (costOf(plain) <= 2 * costOf(expr)) yield simplify(plain, { assume, values }).result;
  }
}
