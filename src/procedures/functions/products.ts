// Products over a range, and their logarithms.

import { abs, ln } from "../../expr/apply.ts";
import { addAll, mul, mulAll, pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isCall, isExp, isOne } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ZERO } from "../../expr/tree.ts";
import { factorExpression } from "../../kernel/index.ts";
import { countOf, shifted, spread } from "./linear.ts";
import { closedForm } from "./normal.ts";
import { closed, isEndless, isRanged, plain, type Range } from "./ranges.ts";
import type { Scope } from "./scope.ts";

/** Of a body in normal form: the product of those of its factors. */
export function multiplied(range: Range, body: Expr, scope: Scope, mayShift = true): Expr {
  if (isEndless(range)) return closed(range, plain(body));
  const moves = (part: Expr): boolean => dependsOn(part, range.variable);

  const ofFactor = (factor: Expr): Expr => {
    if (!moves(factor)) return pow(factor, countOf(range, scope));
    const [base, exponent] = asPower(factor);
    if (!moves(base)) return pow(base, spread({ ...range, kind: "sum" }, exponent, scope));
    // A real power has a base that is not negative, or a whole exponent.
    const comesOut = scope.work.values === "real" || integerValue(exponent) !== undefined;
    if (!isOne(exponent) && !moves(exponent) && comesOut)
      return pow(multiplied(range, base, scope, mayShift), exponent);
    if (!hasObjects(factor)) return closedForm(closed(range, factor), scope);
    const moved = mayShift && shifted(range, factor, scope);
    return moved ? multiplied(...moved, scope, false) : closed(range, plain(factor));
  };
  return mulAll(factorsOf(canonical(body)).flatMap(factored).map(ofFactor));
}

function factored(expr: Expr): readonly Expr[] {
  return expr.kind === "add" ? factorsOf(factorExpression(expr).result) : [expr];
}

/**
 * The logarithm of the size of a tidy real tree, which is its own logarithm wherever that is real.
 * Unlike that, it always splits over factors.
 */
export function logOfSize(expr: Expr, scope: Scope): Expr {
  if (isExp(expr)) return expr.args[1];
  if (isCall(expr, "abs")) return logOfSize(expr.args[0], scope);
  if (expr.kind === "pow") {
    const [base, exponent] = expr.args;
    if (exponent.kind !== "number") scope.require(relate(base, "!=", ZERO));
    return mul(exponent, logOfSize(base, scope));
  }
  if (isRanged(expr) && expr.name === "product" && !isEndless(scope.open(expr)[0])) {
    const [range, body] = scope.open(expr);
    return spread(
      { ...range, kind: "sum" },
      logOfSize(canonical(body), scope.within(range)),
      scope,
    );
  }
  const factors = factorsOf(expr).flatMap(factored);
  const [only = expr] = factors;
  if (factors.length === 1 && only.kind !== "pow") return ln(abs(plain(only)));
  return addAll(factors.map((factor) => logOfSize(factor, scope)));
}
