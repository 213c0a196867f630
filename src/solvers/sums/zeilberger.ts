// Zeilberger's algorithm. For a term F(n, k), Gosper's is run on c₀F(n, k) + c₁F(n + 1, k) + ... with the
// c's unknown. Summing over k turns what it finds into a recurrence for the sum.
import { ifSupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, mulAll, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { factorsOf, integerValue, isCall } from "../../expr/inspect.ts";
import { modInt } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { contains, dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, type SymbolExpr, sym } from "../../expr/tree.ts";
import { expand, Fraction, factorExpression, lcm, Poly, type Ring } from "../../kernel/index.ts";
import { inLowestTerms } from "../../procedures/series/index.ts";
import {
  piecesOfTerm,
  Range,
  type Recurrence,
  ratioFactors,
  shifted,
} from "../../procedures/sums/index.ts";
import { telescope } from "./gosper.ts";
import { partialProduct } from "./partial-products.ts";

const HIGHEST_ORDER = 3;
/** Terms at the edge of the range may vanish only from some n on. */
const DELAYS = [0n, 4n];

/** Without a guess at the value, only a recurrence of the first order is of use. */
export function* recurrencesFor(term: Expr, range: Range, guess?: Expr): Generator<Recurrence> {
  const [name, other] = freeVariables(range.to);
  if (!name || other || !dependsOn(term, name)) return;
  const n = sym(name);
  const [byIndex, byEnd] = [ratioIn(term, range.index), ratioIn(term, n)];
  if (!byIndex || !byEnd) return;

  const { ring } = byIndex;
  const step = byEnd.ring.toExpr(byEnd.ratio);
  const later = [Fraction.ONE];
  for (const order of upTo(guess ? HIGHEST_ORDER : 1)) {
    later.push(at(later, -1).mul(ring.toFraction(substitute(step, name, add(n, num(order))))));
    const found = combination(byIndex.ratio, later);
    if (!found) continue;

    const coefficients = found.weights.map((weight) => ring.toExpr(weight));
    const factored = (value: Fraction): Expr => factorExpression(ring.toExpr(value)).result;
    // The last term reaches furthest, so its factorials take in the poles of the certificate.
    const last = substitute(term, name, add(n, num(order + 1)));
    const antidifferences = [
      mul(factored(found.factor.div(at(later, -1))), last),
      mul(factored(found.factor), term),
    ];
    const start = pastRoots([at(coefficients, 0), at(coefficients, -1)], n);
    const own =
      order === 0 ? ifSupported(() => solved(term, range, n, coefficients, start)) : undefined;
    for (const value of [guess, own])
      for (const delay of DELAYS)
        if (value) yield { name, coefficients, antidifferences, value, start: start + delay };
    return;
  }
}

function ratioIn(term: Expr, variable: SymbolExpr): { ring: Ring; ratio: Fraction } | undefined {
  const [piece, other] = piecesOfTerm(term, variable);
  const ratio = piece && !other && ratioFactors(piece)?.reduce((a, b) => a.mul(b));
  return ratio ? { ring: piece.ring, ratio } : undefined;
}

/** Polynomial weights for the multiples of the term, and the multiple that is their antidifference. */
function combination(ratio: Fraction, multiples: readonly Fraction[]) {
  const cleared = (values: readonly Fraction[]) =>
    Fraction.of(values.reduce((all, { den }) => lcm(all, den), Poly.ONE));
  const below = cleared(multiples);
  const found = telescope(
    ratio.mul(below).div(shifted(below, 1n)),
    multiples.map((multiple) => multiple.mul(below)),
  );
  if (!found) return undefined;
  const times = cleared(found.weights);
  return {
    weights: found.weights.map((weight) => weight.mul(times)),
    factor: found.factor.mul(times).div(below),
  };
}

/** An n from which on no coefficient is plainly zero, and the range has room for its edges. */
function pastRoots(coefficients: readonly Expr[], n: SymbolExpr): bigint {
  const factors = coefficients.flatMap((coefficient) => factorExpression(coefficient).factors);
  const roots = factors.flatMap(({ factor }) => integerValue(sub(n, factor)) ?? []);
  return roots.reduce((start, root) => (root < start ? start : root + 1n), 2n);
}

/** The solution of c₀·S(n) + c₁·S(n + 1) = 0 that is right at the start. */
function solved(
  term: Expr,
  range: Range,
  n: SymbolExpr,
  [now, next]: readonly Expr[],
  start: bigint,
) {
  const atStart = (expr: Expr): Expr => substitute(expr, n.name, num(start));
  const [from, to] = [range.from, range.to].map((end) => integerValue(atStart(end)));
  if (from === undefined || to === undefined || !now || !next) return undefined;
  const first = inLowestTerms(add(...range.values(atStart(term), from, to + 1n)));

  const { index, parameters } = range;
  const ratio = substitute(neg(div(now, next)), n.name, sub(index, ONE));
  const steps = new Range(index.name, num(start + 1n), n, parameters.premises);
  const product = partialProduct(ratio, steps);
  if (!product) return undefined;
  const moving = factorsOf(withWholeFactorials(substitute(product, index.name, n)));
  const shape = mulAll(moving.filter((factor) => dependsOn(factor, n.name)));
  return mul(inLowestTerms(div(first, atStart(shape))), shape);
}

/** Up to a constant, gamma(u)·gamma(u + 1/q)···gamma(u + 1 − 1/q) is gamma(q·u)/q^(q·u). */
function withWholeFactorials(expr: Expr): Expr {
  const offsetIn = (node: Expr): Rational | undefined =>
    isCall(node, "factorial") && node.args[0].kind === "add"
      ? node.args[0].args.find((term) => term.kind === "number")?.value
      : undefined;
  const whole = rewrite(expr, (node) => {
    const offset = offsetIn(node);
    if (!offset || offset.isInteger || modInt(offset.num, offset.den) !== 1n) return undefined;
    const [q, u] = [Number(offset.den), at(node.args, 0)];
    const others = upTo(q - 1).map((k) => apply("factorial", add(u, num(k + 1, q))));
    const top = expand(add(scale(q, u), num(q - 1)));
    return div(apply("factorial", top), mul(pow(num(q ** q), sub(u, num(offset))), ...others));
  });
  return contains(whole, (node) => offsetIn(node)?.isInteger === false) ? expr : whole;
}
