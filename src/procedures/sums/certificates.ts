// Checks a proposed closed form for the partial sums or products, by induction on the index.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { add, mul, sub } from "../../expr/arithmetic.ts";
import { infiniteSign, isCall, isZero } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { collect, contains, dependsOn, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, INFINITY, ONE, ZERO } from "../../expr/tree.ts";
import { Facts, prove } from "../../kernel/index.ts";
import { provedLimit } from "../limits/index.ts";
import { expOf, withKnownValues } from "../series/index.ts";
import type { Finding, Operation } from "./findings.ts";
import type { Range } from "./range.ts";

/**
 * `partial` is claimed to be the result from the start of the range up to the index. The term
 * has a value all through the range. Throws `Unsupported` unless the claim is proved.
 */
export function byInduction(
  operation: Operation,
  term: Expr,
  partial: Expr,
  range: Range,
): Finding {
  const { index, from, to, parameters } = range;

  range.requireValues(partial);
  // Binomial coefficients follow the recurrences of gamma while their upper argument is not negative.
  for (const {
    args: [upper = ZERO],
  } of collect(partial, (part) => isCall(part, "binomial"))) {
    if (dependsOn(upper, index.name)) parameters.require(relate(range.at(upper, from), ">=", ZERO));
  }

  const before = range.at(partial, sub(index, ONE));
  const step = sub(partial, (operation === "sum" ? add : mul)(before, term));
  const holds =
    vanishes(withKnownValues(range.at(sub(partial, term), from)), parameters.premises) &&
    vanishes(step, [...range.premises, relate(index, ">=", add(from, ONE))]);
  if (!holds) throw new Unsupported("the closed form that was found could not be proved");

  const method = `the closed form is right at the first term, and its ${operation === "sum" ? "difference" : "ratio"} is the next`;
  if (range.isInfinite) {
    const assume = [...parameters.premises, member(index, "ZZ")];
    const { value, conditions } = provedLimit(partial, {
      variable: index.name,
      to: INFINITY,
      assume,
    }).claim;
    for (const condition of conditions) parameters.require(condition);
    const then = `${method}; then its limit`;
    return value && !infiniteSign(value)
      ? { kind: "value", value, method: then }
      : { kind: "diverges", to: value, method: then };
  }

  // The range may end just before it starts, and the closed form may be right there too.
  if (!parameters.decide(relate(to, ">=", from))) {
    const empty = operation === "sum" ? ZERO : ONE;
    const isRight = ifSupported(() => {
      const value = replaceVariables(partial, new Map([[index.name, sub(from, ONE)]]));
      range.requireValues(value);
      return vanishes(sub(withKnownValues(value), empty), parameters.premises);
    });
    if (!isRight) parameters.require(relate(to, ">=", from));
  }
  return { kind: "value", value: replaceVariables(partial, new Map([[index.name, to]])), method };
}

function vanishes(expr: Expr, given: readonly Expr[]): boolean {
  const isProved = (claim: Expr): boolean =>
    isZero(claim) || !!prove({ expr: claim, given, variables: "real", values: "complex" });
  if (isProved(expr)) return true;

  // A real sum of logarithms is 0 if the product of their arguments is 1.
  const isRealLog =
    contains(expr, (part) => isCall(part, "ln")) && new Facts({ given }).isReal(expr);
  return isRealLog && isProved(sub(expOf(expr), ONE));
}
