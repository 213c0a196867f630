// Integrands with a floor. It is a constant n on each step; where the rest is a polynomial, the jumps
// between steps are one too, and their sum is put back.

import { at, range } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, scale, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isCall, same } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { Rational } from "../../../expr/rational.ts";
import { degreeIn, distribute } from "../../../expr/shapes.ts";
import { type CallExpr, dummy, type Expr, num, ONE, type SymbolExpr } from "../../../expr/tree.ts";
import type { Method } from "../search.ts";
import { swap, varies, varyingParts } from "../shapes.ts";

const HIGHEST_DEGREE = 12;

export const byStepping: Method = (f, search) => {
  const { x } = search;
  const g = withFloorsOnly(f, x);
  const [step] = varyingParts(g, x, (part): part is CallExpr => isCall(part, "floor"));
  if (!step) return undefined;

  const n = dummy("whole", step.key);
  const found = search.integrate(swap(g, (part) => (same(part, step) ? n : undefined)));
  if (!found) return undefined;

  const line = lineIn(step.args[0], x.name);
  const edge = line && div(sub(n, line.intercept), line.slope);
  const jump = edge && substitute(sub(found, substitute(found, n.name, sub(n, ONE))), x.name, edge);
  const isSummable = jump && degreeIn(jump, n) <= HIGHEST_DEGREE;
  return substitute(isSummable ? sub(found, sumUpTo(jump, n)) : found, n.name, step);
};

function withFloorsOnly(expr: Expr, x: SymbolExpr): Expr {
  return swap(expr, (part) => {
    if (!isCall(part, "ceil", "mod") || !varies(part, x)) return undefined;
    const [a, b] = part.args.map((arg) => withFloorsOnly(arg, x)) as [Expr, Expr?];
    return b ? sub(a, mul(b, apply("floor", div(a, b)))) : neg(apply("floor", neg(a)));
  });
}

/** p(1) + ... + p(n), by Newton's forward differences. */
function sumUpTo(polynomial: Expr, n: SymbolExpr): Expr {
  let values = range(degreeIn(polynomial, n) + 1).map((k) =>
    substitute(polynomial, n.name, num(k + 1)),
  );
  const terms: Expr[] = [];
  while (values.length > 0) {
    const falling = range(terms.length + 1).map((k) =>
      scale(Rational.of(1, k + 1), add(n, num(-k))),
    );
    terms.push(mulAll([at(values, 0), ...falling]));
    values = values.slice(1).map((value, k) => sub(value, at(values, k)));
  }
  return distribute(addAll(terms));
}
