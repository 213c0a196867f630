// Proposes a closed form for the product up to the index. The kernel checks it.

import { ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, mulAll, neg, pow, sub } from "../../expr/arithmetic.ts";
import { asPower, factorsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { isRationalIn } from "../../expr/shapes.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import { Fraction, type Poly, Ring } from "../../kernel/index.ts";
import { inLowestTerms } from "../../procedures/series/index.ts";
import { offsetOf, type Range, shifted } from "../../procedures/sums/index.ts";
import { partialSum } from "./partial-sums.ts";
import { gosperForm, movingFactors } from "./shifts.ts";

export function partialProduct(term: Expr, range: Range): Expr | undefined {
  const { index, from } = range;
  if (ifSupported(() => range.at(term, from))?.key === ZERO.key) return ZERO;

  const [rational, others] = partition(factorsOf(term), (factor) => isRationalIn(factor, index));
  const powers = others.map(asPower).map(([base, exponent]) => {
    if (dependsOn(base, index.name) && dependsOn(exponent, index.name)) return undefined;
    if (!dependsOn(base, index.name)) {
      const total = partialSum(exponent, range);
      return total && pow(base, total);
    }
    const inner = isRationalIn(base, index) ? ofRational(base, range) : undefined;
    return inner && pow(inner, exponent);
  });
  const factors = [ofRational(mulAll(rational), range), ...powers];
  return factors.every((factor) => !!factor) ? mulAll(factors) : undefined;
}

/** Factors that are shifts of one another cancel, and each line that is left gives a factorial. */
function ofRational(term: Expr, range: Range): Expr | undefined {
  const { index, from, to } = range;
  const ring = new Ring([index]);
  const upwards = gosperForm(ring.toFraction(term));
  const downwards = gosperForm(upwards.rest.inverse());
  const telescoping = upwards.weight.div(downwards.weight);
  const rest = downwards.rest.inverse();

  const [above, below] = [movingFactors(rest.num), movingFactors(rest.den)];
  if ([...above, ...below].some((line) => line.degree(0) > 1)) return undefined;

  const count = add(sub(index, from), ONE);
  const ofLine = (line: Poly): Expr => {
    const offset = ring.toExpr(offsetOf(line));
    const factorial = (place: Expr): Expr => apply("factorial", place);
    const staysNegative =
      !range.isInfinite &&
      (range.parameters.decide(relate(add(to, offset), "<", ZERO)) ??
        (!isConstant(offset) && leadsWithMinus(offset)));
    if (!staysNegative)
      return div(factorial(add(index, offset)), factorial(add(from, offset, neg(ONE))));
    const falling = div(factorial(neg(add(from, offset))), factorial(neg(add(index, offset, ONE))));
    return mul(pow(neg(ONE), count), falling);
  };

  const lead = ring.toExpr(Fraction.of(rest.num.coefficient(0), rest.den.coefficient(0)));
  const ends = div(ring.toExpr(shifted(telescoping, 1n)), range.at(ring.toExpr(telescoping), from));
  return mul(
    inLowestTerms(ends),
    pow(lead, count),
    div(mulAll(above.map(ofLine)), mulAll(below.map(ofLine))),
  );
}
