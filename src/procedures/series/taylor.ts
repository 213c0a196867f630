// Taylor coefficients at a regular point, by repeated differentiation.

import { at } from "../../base/lists.ts";
import { keepingRecent } from "../../base/recent.ts";
import { addAll, mul, scale } from "../../expr/arithmetic.ts";
import { isHigher } from "../../expr/higher/names.ts";
import { factorialInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type CallExpr, callNode, dummy, type Expr, sym } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { AUXILIARIES, type AuxiliaryName } from "./auxiliary.ts";
import { inLowestTerms } from "./coefficients.ts";
import type { Coefficients } from "./truncated.ts";
import { withKnownValues } from "./values.ts";

const POINT = dummy("centre");

/** The derivatives of a function are the same wherever it is expanded. */
const slopeOf = keepingRecent((expr: Expr) => differentiate(expr, POINT.name));

/** The place of the argument in which a function is expanded. Any other is constant. */
export function mainArgument({ name, args }: CallExpr): number {
  if (isHigher(name)) return args.length - 1;
  return name === "polylog" || name === "polygamma" ? 1 : 0;
}

export function taylorOfCall(call: CallExpr, point: Expr): Coefficients {
  const start = callNode(call.name, call.args.with(mainArgument(call), POINT));
  const atPoint = new Map([[POINT.name, point]]);
  const coefficients = fromDerivatives(start, slopeOf, (expr) => replaceVariables(expr, atPoint));
  // The table of functions has no name for the derivative of zeta.
  return (k) => (call.name === "zeta" && k > 0 ? undefined : coefficients(k));
}

/** `valueOf` gives each auxiliary function at the point. */
export function taylorOfAuxiliary(
  name: AuxiliaryName,
  point: Expr,
  valueAt: (name: AuxiliaryName) => Expr,
): Coefficients {
  const namesIn = (expr: Expr) =>
    freeVariables(expr).filter((other) => other !== POINT.name) as AuxiliaryName[];
  const derive = (expr: Expr): Expr => {
    const chained = namesIn(expr).map((other) =>
      mul(differentiate(expr, other), AUXILIARIES[other].slope(POINT, sym)),
    );
    return inLowestTerms(addAll([differentiate(expr, POINT.name), ...chained]));
  };
  return fromDerivatives(sym(name), derive, (expr) => {
    const values = new Map<string, Expr>(namesIn(expr).map((other) => [other, valueAt(other)]));
    return replaceVariables(expr, values.set(POINT.name, point));
  });
}

type Change = (expr: Expr) => Expr;

function fromDerivatives(start: Expr, derive: Change, evaluate: Change): (k: number) => Expr {
  const derivatives = [start];
  return (k) => {
    while (derivatives.length <= k) derivatives.push(derive(at(derivatives, -1)));
    const value = withKnownValues(evaluate(at(derivatives, k)));
    return inLowestTerms(scale(Rational.of(1n, factorialInt(BigInt(k))), value));
  };
}
