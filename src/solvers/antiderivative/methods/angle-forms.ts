// Back from a trigonometric substitution, in the forms that a textbook gives, and without the jumps
// that a tangent would bring.

import { partition } from "../../../base/lists.ts";
import { apply, cos, ln, sin } from "../../../expr/apply.ts";
import { add, addAll, div, mul, neg, pow, scale, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isCall, isZero, same } from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { CIRCULAR, type Family, sineAndCosine } from "../../../expr/ratios.ts";
import { degreeIn, isRationalIn } from "../../../expr/shapes.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, HALF, ONE, ZERO } from "../../../expr/tree.ts";
import { Fraction } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import { secantSquared } from "../angles.ts";
import { AtomField } from "../field/atom-field.ts";
import { constantRatio, inLowestTerms, together } from "../field/forms.ts";
import { polesOf } from "../field/reduction.ts";
import type { IntegralSearch } from "../search.ts";
import { mapSummands, summandsOf } from "../shapes.ts";

export function backFromSine(
  found: Expr,
  family: Family,
  angle: Expr,
  search: IntegralSearch,
): Expr {
  const of = (ratio: "cos" | "sec" | "tan") => apply(family[ratio], angle);
  const paired =
    family === CIRCULAR
      ? pairLogarithms(found, of("cos"), add(of("sec"), of("tan")), 1, search)
      : found;
  return substitute(paired, search.t.name, apply(family.sin, angle));
}

export function backFromCosine(
  found: Expr,
  family: Family,
  angle: Expr,
  search: IntegralSearch,
): Expr {
  const half =
    family === CIRCULAR
      ? sub(apply("csc", angle), apply("cot", angle))
      : apply("tanh", mul(HALF, angle));
  const paired = pairLogarithms(found, apply(family.sin, angle), half, -1, search);
  return substitute(paired, search.t.name, apply(family.cos, angle));
}

/** ln(1 ± t) = ln(mean) ± sign·ln(ratio), if both are there. */
function pairLogarithms(
  found: Expr,
  mean: Expr,
  ratio: Expr,
  sign: 1 | -1,
  { t }: IntegralSearch,
): Expr {
  const sideOf = (core: Expr): number => {
    const line = isCall(core, "ln") ? lineIn(core.args[0], t.name) : undefined;
    if (line && same(line.slope, line.intercept)) return 1;
    return line && same(line.slope, neg(line.intercept)) ? -1 : 0;
  };
  const sides = summandsOf(found, t).map(({ core }) => sideOf(core));
  if (!sides.includes(1) || !sides.includes(-1)) return found;

  return mapSummands(found, t, (core) => {
    const side = sideOf(core);
    return side === 0 ? undefined : add(ln(mean), scale(side * sign, ln(ratio)));
  });
}

export function backFromTangent(
  found: Expr,
  family: Family,
  angle: Expr,
  search: IntegralSearch,
): Expr {
  return substitute(unwound(found, family, angle, search), search.t.name, apply(family.tan, angle));
}

/** A rational part that is finite where tan(θ/2) is not is written in sin θ and cos θ. */
export function backFromHalfTangent(
  found: Expr,
  family: Family,
  angle: Expr,
  search: IntegralSearch,
): Expr {
  const { t } = search;
  const summands = summandsOf(found, t);
  const [fractions, others] = partition(summands, ({ core }) => isRationalIn(core, t));
  const sumOf = (parts: typeof summands) =>
    addAll(parts.map(({ weight, core }) => mul(weight, core)));
  const half = mul(HALF, angle);
  if (fractions.every(({ core }) => Number.isFinite(degreeIn(core, t)))) {
    return backFromTangent(found, family, half, search);
  }

  const rational = inFullAngle(sumOf(fractions), family, angle, search);
  return add(rational, backFromTangent(sumOf(others), family, half, search));
}

/** Over (1 + εt²)^n, a polynomial of degree 2n in t = tan(θ/2) is one in sin θ and cos θ. */
function inFullAngle(rational: Expr, family: Family, angle: Expr, { t, x }: IntegralSearch): Expr {
  const field = new AtomField(t, rational);
  const [top, bottom] = field.quotient(field.read(rational));
  const [whole, rest] = top.divide(bottom);
  const padding = bottom.degree % 2 === 0 ? bottom.like(Fraction.ONE) : oddFactor(field, bottom);
  const degree = (bottom.degree + padding.degree) / 2;

  const { sine, cosine } = sineAndCosine(family, angle);
  const [even, odd] = [add(ONE, cosine), scale(family.epsilon, sub(ONE, cosine))];
  const convert = (poly: Univariate): Expr =>
    addAll(
      poly.mul(padding).coefficients.map((value, k) => {
        const powers = [pow(sine, k % 2), pow(odd, k >> 1), pow(even, degree - ((k + 1) >> 1))];
        return mul(field.write(value), ...powers);
      }),
    );
  const polynomial = substitute(field.write(whole), t.name, apply(family.tan, mul(HALF, angle)));
  return add(polynomial, together(div(convert(rest), convert(bottom)), x));
}

/** A factor of odd degree, whose zeros are poles already. */
function oddFactor(field: AtomField, poly: Univariate): Univariate {
  return polesOf(field, poly).find(({ pole }) => pole.degree % 2 === 1)?.pole ?? poly;
}

/** Logarithms and arctangents of t = tan θ, in θ itself. */
function unwound(found: Expr, family: Family, angle: Expr, search: IntegralSearch): Expr {
  const { t } = search;
  const { sine, cosine } = sineAndCosine(family, angle);
  const isSecant = (core: Expr) =>
    isCall(core, "ln") && constantRatio(core.args[0], secantSquared(family, t), t) !== undefined;
  const cores = summandsOf(found, t).map(({ core }) => core);
  const hasSecant = cores.some(isSecant);
  const jumpsAnyway = cores.some((core) => isCall(core, "arctan") && !lineIn(core.args[0], t.name));

  return mapSummands(found, t, (core) => {
    if (isSecant(core)) return scale(-2, ln(cosine));
    const line = isCall(core, "ln", "arctan") ? lineIn(core.args[0], t.name) : undefined;
    if (!line) return undefined;

    const { slope, intercept } = line;
    if (isCall(core, "arctan")) {
      if (family !== CIRCULAR || (jumpsAnyway && !same(core.args[0], t))) return undefined;
      return continuousArctangent(slope, intercept, angle, search);
    }
    if (family !== CIRCULAR && (same(slope, intercept) || same(slope, neg(intercept)))) {
      return sub(mul(div(slope, intercept), angle), ln(cosine));
    }
    const homogeneous = add(mul(slope, sine), mul(intercept, cosine));
    return hasSecant ? sub(ln(homogeneous), ln(cosine)) : undefined;
  });
}

/**
 * arctan(a·tan θ + b), less its jumps. For a > 0 it is the argument of A·e^(iθ) + B·e^(-iθ) with
 * |B| < |A|, which is θ + arg(1 + (B/A)·e^(-2iθ)) and a constant.
 */
function continuousArctangent(
  a: Expr,
  b: Expr,
  angle: Expr,
  search: IntegralSearch,
): Expr | undefined {
  const { x, signs } = search;
  const sign = isConstant(a) ? signs.known(a) : 0;
  if (sign === 0 || !isConstant(b)) return undefined;
  if (sign < 0) return neg(continuousArctangent(neg(a), neg(b), angle, search) ?? ZERO);

  const size = add(pow(add(ONE, a), 2), pow(b, 2));
  const p = inLowestTerms(div(add(sub(ONE, pow(a, 2)), pow(b, 2)), size), x);
  const q = inLowestTerms(div(scale(2, mul(a, b)), size), x);
  if (isZero(p) && isZero(q)) return angle;

  const [s, c] = [sin(scale(2, angle)), cos(scale(2, angle))];
  const unit = isZero(q) ? p : q;
  const part = (value: Expr) => inLowestTerms(div(value, scale(signs.known(unit), unit)), x);
  const rise = sub(mul(part(q), c), mul(part(p), s));
  return add(angle, apply("arctan", div(rise, add(part(ONE), mul(part(p), c), mul(part(q), s)))));
}
