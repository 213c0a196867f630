// Multiplying out. A denominator is multiplied out on its own and then treated as an atom, so a
// quotient is spread over the terms of its numerator and nothing is put over a common denominator.

import { ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { keepingRecent } from "../../base/recent.ts";
import { mulAll, reciprocal } from "../../expr/arithmetic.ts";
import { canonical, rebuild } from "../../expr/canonical.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  infiniteSign,
  integerValue,
  piecesOf,
  termsOf,
} from "../../expr/inspect.ts";
import { type Expr, piecewiseNode } from "../../expr/tree.ts";
import type { Rewrites } from "../claims.ts";
import { proved } from "../mint.ts";
import type { Theorem } from "../theorem.ts";
import { Fraction } from "./fraction.ts";
import { MAX_DEGREE } from "./powers.ts";
import { Ring } from "./ring.ts";

/** The expanded form of any tree, equal to it wherever the tree has a value. */
export function provedExpansion(expr: Expr): Theorem<Rewrites> {
  return proved(
    { kind: "rewrites", from: expr, to: expand(canonical(expr)), values: "complex" },
    { over: "complex", method: "exact polynomial arithmetic" },
  );
}

/** For a tidy tree: products and whole powers of sums are multiplied out, in arguments too. */
export function expand(expr: Expr): Expr {
  if (expr.args.length === 0 || infiniteSign(expr)) return expr;
  if (expr.kind !== "add" && expr.kind !== "mul" && expr.kind !== "pow")
    return expandArguments(expr);
  return expandArithmetic(expr);
}

const expandArithmetic = keepingRecent((expr: Expr): Expr => {
  const ring = new Ring();
  const result = ring.toExpr(multiplyOut(expr, ring));
  // Tidying can bare new sums, as in x·sqrt(x + 1)², and bring denominators together.
  return termsOf(result).every(isMultipliedOut) ? result : expand(result);
});

function expandArguments(expr: Expr): Expr {
  if (expr.kind !== "piecewise") return rebuild(expr, expr.args.map(expand));
  return piecewiseNode(
    piecesOf(expr).map(({ value, condition }) => ({
      value: ifSupported(() => expand(canonical(value))) ?? value,
      condition,
    })),
  );
}

function multiplyOut(expr: Expr, ring: Ring): Fraction {
  if (expr.kind === "number") return Fraction.fromRational(expr.value);
  if (expr.kind === "add") return Fraction.sum(expr.args.map((term) => multiplyOut(term, ring)));

  const [below, above] = partition(factorsOf(expr), (factor) => wholePower(factor) < 0);
  const start =
    below.length === 0
      ? Fraction.ONE
      : ring.variable(reciprocal(expand(mulAll(below.map(reciprocal)))));
  return above.reduce((product, factor) => {
    const power = wholePower(factor);
    if (factor.kind === "number" || factor.kind === "add")
      return product.mul(multiplyOut(factor, ring));
    if (power > 1) return product.mul(multiplyOut(baseOf(factor), ring).pow(power));
    return product.mul(ring.variable(expandArguments(factor)));
  }, start);
}

/** The exponent of a factor, if it is whole; 0 for a high power of a single atom, which can stay. */
function wholePower(factor: Expr): number {
  const [base, exponent] = asPower(factor);
  const power = Number(integerValue(exponent) ?? 0n);
  return base.kind === "add" || Math.abs(power) <= MAX_DEGREE ? power : 0;
}

function isMultipliedOut(term: Expr): boolean {
  const factors = factorsOf(term);
  return factors.every(
    (factor) =>
      baseOf(factor).kind !== "add" ||
      wholePower(factor) === 0 ||
      (wholePower(factor) === -1 &&
        factors.every((other) => other === factor || wholePower(other) >= 0)),
  );
}
