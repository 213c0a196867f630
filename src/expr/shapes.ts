// What a tidy tree is made of as it is written, and its terms in other groupings.

import { checkDeadline } from "../base/deadline.ts";
import { Unsupported } from "../base/errors.ts";
import { partition } from "../base/lists.ts";
import { addAll, mul, mulAll, pow } from "./arithmetic.ts";
import { factorsOf, integerValue, termsOf } from "./inspect.ts";
import { commonDenominator, gcdInt } from "./integers.ts";
import { Rational } from "./rational.ts";
import { dependsOn } from "./traverse.ts";
import { type Expr, type NumberExpr, ONE, type PowExpr, type SymbolExpr } from "./tree.ts";

export type Radical = PowExpr & { readonly args: readonly [Expr, NumberExpr] };

/** Multiplying out stops here. */
const MOST_TERMS = 400;

/** A product as its factors that are free of `x`, and the others. */
export function splitConstant(expr: Expr, x: SymbolExpr): [constant: Expr, rest: Expr] {
  const [varying, fixed] = partition(factorsOf(expr), (factor) => dependsOn(factor, x.name));
  return fixed.length === 0 ? [ONE, expr] : [mulAll(fixed), mulAll(varying)];
}

/** Whether sums, products and whole powers make the tree from `x`, constants and admitted parts. */
export function isRationalIn(expr: Expr, x: SymbolExpr, admits?: (part: Expr) => boolean): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, x.name)) return true;
  if (expr.kind === "add" || expr.kind === "mul" || isWholePower(expr)) {
    return expr.args.every((arg) => isRationalIn(arg, x, admits));
  }
  return admits?.(expr) ?? false;
}

export function isWholePower(expr: Expr): expr is Radical {
  return expr.kind === "pow" && integerValue(expr.args[1]) !== undefined;
}

/** The degree as written, or infinity for what is no polynomial. */
export function degreeIn(expr: Expr, x: SymbolExpr): number {
  if (!dependsOn(expr, x.name)) return 0;
  if (expr.kind === "symbol") return 1;
  if (expr.kind === "add") return Math.max(...expr.args.map((term) => degreeIn(term, x)));
  if (expr.kind === "mul") return expr.args.reduce((sum, factor) => sum + degreeIn(factor, x), 0);
  if (!isWholePower(expr) || expr.args[1].value.sign < 0) return Number.POSITIVE_INFINITY;
  return degreeIn(expr.args[0], x) * expr.args[1].value.toNumber();
}

/** Multiplies out the sums that pass the test, and their positive whole powers. */
export function distribute(expr: Expr, opens: (sum: Expr) => boolean = () => true): Expr {
  const termsIn = (part: Expr): readonly Expr[] => {
    if (part.kind === "add") return opens(part) ? part.args.flatMap(termsIn) : [part];
    if (part.kind === "mul") return part.args.map(termsIn).reduce(multiplied);
    if (!isWholePower(part) || part.args[0].kind !== "add" || !opens(part.args[0])) return [part];

    const times = part.args[1].value.toNumber();
    if (times < 0) return [part];
    const terms = termsIn(part.args[0]);
    let product = terms;
    for (let done = 1; done < times; done++) product = multiplied(product, terms);
    return product;
  };
  return addAll(termsOf(expr).flatMap(termsIn));
}

function multiplied(left: readonly Expr[], right: readonly Expr[]): readonly Expr[] {
  checkDeadline();
  if (left.length * right.length > MOST_TERMS) throw new Unsupported("too many terms");
  const products = left.flatMap((a) => right.map((b) => mul(a, b)));
  return left.length > 1 && right.length > 1 ? termsOf(addAll(products)) : products;
}

/** The largest positive rational of which each is a whole multiple. */
export function commonMeasure(values: readonly Rational[]): Rational {
  return Rational.of(
    values.reduce((divisor, { num }) => gcdInt(divisor, num), 0n),
    commonDenominator(values),
  );
}

/** Adds up the first parts of the terms whose second parts are the same. */
export function groupTerms(
  terms: readonly Expr[],
  split: (term: Expr) => [Expr, Expr],
): [sum: Expr, shared: Expr][] {
  const groups = new Map<string, { shared: Expr; parts: Expr[] }>();
  for (const [own, shared] of terms.map(split)) {
    if (!groups.get(shared.key)?.parts.push(own)) groups.set(shared.key, { shared, parts: [own] });
  }
  return [...groups.values()].map(({ shared, parts }) => [addAll(parts), shared]);
}

/** From its coefficients, the constant first. */
export function polynomialOf(terms: readonly Expr[], unknown: Expr): Expr {
  return addAll(terms.map((term, power) => mul(term, pow(unknown, power))));
}
