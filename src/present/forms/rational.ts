// Rewrites that treat every function as an opaque variable.
import { minBy, partition } from "../../base/lists.ts";
import { addAll, div, mul, mulAll, neg, pow } from "../../expr/arithmetic.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  integerValue,
  isRadical,
  termsOf,
} from "../../expr/inspect.ts";
import { groupTerms, isWholePower } from "../../expr/shapes.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { expand, factorExpression, Ring } from "../../kernel/index.ts";
import { costOf } from "./cost.ts";
import { isSettled } from "./settled.ts";

/** A form with more terms than this will not be the shortest. */
const MOST_TERMS = 2_000;

/** An upper bound on the number of terms above and below the line once it is multiplied out. */
function termsWhenExpanded(expr: Expr): number {
  if (expr.kind === "add")
    return expr.args.reduce((total, term) => total + termsWhenExpanded(term), 0);
  if (expr.kind === "mul")
    return expr.args.reduce((total, part) => total * termsWhenExpanded(part), 1);
  if (expr.kind !== "pow" || expr.args[1].kind !== "number") return 1;

  const [terms, power] = [termsWhenExpanded(expr.args[0]), Math.abs(expr.args[1].value.toNumber())];
  let count = 1;
  for (let k = 1; k < terms && count < MOST_TERMS ** 2; k++) count *= (power + k) / k;
  return count;
}

export function isExpandable(expr: Expr): boolean {
  return termsWhenExpanded(expr) <= MOST_TERMS;
}

export function cheapest(first: Expr, ...others: readonly Expr[]): Expr {
  return minBy([first, ...others], costOf) ?? first;
}

/** Over one denominator, in lowest terms. */
export function together(expr: Expr): Expr {
  const ring = new Ring();
  return ring.toExpr(
    ring.toFraction(expr, function readAtom(atom) {
      if (!isRadical(atom)) return ring.variable(atom);
      // x^(3/2) is x·sqrt(x), so that like roots meet.
      const [base, { value }] = atom.args;
      const { num: above, den: below } = value.abs();
      const root = ring.variable(pow(base, num(above % below, below)));
      return root.mul(ring.toFraction(base, readAtom).pow(Number(above / below))).pow(value.sign);
    }),
  );
}

export function factored(expr: Expr): Expr {
  return withFewestMinuses(factorExpression(expr).result);
}

/** The numerator and the denominator each in whichever of its two forms is shorter. */
export function shortQuotient(expr: Expr): Expr {
  const factors = factorsOf(factored(expr));
  const side = (below: boolean): Expr => {
    const own = factors.filter((part) => hasMinusSign(asPower(part)[1]) === below);
    const product = mulAll(own.map((part) => (below ? pow(part, -1) : part)));
    return !isSettled(product) && isExpandable(product)
      ? cheapest(product, expand(product))
      : product;
  };
  return withFewestMinuses(div(side(false), side(true)));
}

/** −(x − 1)/y as (1 − x)/y. */
function withFewestMinuses(product: Expr): Expr {
  if (!hasMinusSign(product)) return product;
  const flipped = factorsOf(product).flatMap((part) => {
    const [base, exponent] = asPower(part);
    const isOdd = (integerValue(exponent) ?? 0n) % 2n !== 0n;
    return base.kind === "add" && isOdd
      ? mul(neg(product), pow(part, -1), pow(neg(base), exponent))
      : [];
  });
  return cheapest(product, ...flipped.filter((form) => !hasMinusSign(form)));
}

/** Terms with the same functions in them are gathered, and each coefficient is shortened. */
export function collected(expr: Expr): Expr {
  const isPlain = (part: Expr): boolean =>
    part.args.length === 0 ||
    ((part.kind === "add" || part.kind === "mul") && part.args.every(isPlain)) ||
    (isWholePower(part) && isPlain(part.args[0]));

  const groups = groupTerms(termsOf(expand(expr)), (term) => {
    const [plain, shared] = partition(factorsOf(term), isPlain);
    return [mulAll(plain), mulAll(shared)];
  });
  if (groups.length < 2) return expr;
  return addAll(
    groups.map(([sum, shared]) =>
      mul(shared, isSettled(sum) ? sum : cheapest(sum, shortQuotient(sum))),
    ),
  );
}
