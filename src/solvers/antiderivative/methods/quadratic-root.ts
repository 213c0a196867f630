// R(x)/w with w² = Q, a quadratic. Reduction leaves a constant and simple poles over w, and each of
// those is an arcsine, an arctangent or a logarithm.

import { at } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { add, addAll, div, mul, neg, scale, sub } from "../../../expr/arithmetic.ts";
import { type Expr, TWO } from "../../../expr/tree.ts";
import { constantOf, Fraction } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored, written } from "../field/forms.ts";
import { type PartialFraction, reduce, writeFractions } from "../field/reduction.ts";
import type { IntegralSearch } from "../search.ts";
import type { Curve } from "./curve.ts";
import { lowRoots, realFactorsOf } from "./real-factors.ts";

export function overQuadraticRoot(
  rational: Fraction,
  curve: Curve,
  search: IntegralSearch,
): Expr | undefined {
  const { field, w, radicand } = curve;
  const logSlope = radicand.derivative(0).div(radicand).mul(constantOf(-1, 2));
  const { exact, polynomial, simple } = reduce(field, rational, logSlope);

  const poles = search.sum(simple, (fraction) => overPole(fraction, curve, search));
  if (!poles) return undefined;

  const algebraic = mul(
    writeFractions(field, exact, (top) => top.div(radicand)),
    w,
  );
  const weight = written(field, polynomial.leading);
  return add(algebraic, poles, polynomial.isZero ? weight : mul(weight, overRoot(curve, search)));
}

/** The integral of 1/w. */
function overRoot({ field, w, radicand }: Curve, { signs }: IntegralSearch): Expr {
  const quadratic = field.polynomial(radicand);
  const slope = factored(field, quadratic.derivative().toFraction());
  const leading = field.write(quadratic.leading);

  const { sign, root } = signs.root(leading);
  if (sign > 0) return div(ln(add(slope, scale(2, mul(root, w)))), root);

  const side = signs.known(w);
  const width = side === 0 ? undefined : signs.positiveRoot(field.write(quadratic.discriminant));
  if (!width || width.sign < 0)
    return neg(div(apply("arctan", div(slope, mul(scale(2, root), w))), root));
  return scale(
    -side,
    div(apply("arcsin", div(slope, width.root)), signs.positiveRoot(leading).root),
  );
}

function overPole(
  fraction: PartialFraction,
  curve: Curve,
  search: IntegralSearch,
): Expr | undefined {
  const { pole } = fraction;
  if (pole.degree === 1) return overLinearPole(fraction, curve, search);

  const direct =
    pole.degree === 2 && search.attempt(() => overQuadraticPole(fraction, curve, search));
  if (direct) return direct;

  const factors =
    pole.degree === 2
      ? lowRoots(curve.field, pole.monic(), search).map((root) => sub(search.x, root))
      : realFactorsOf(curve.field, pole, search)?.map(({ factor }) => factor);
  if (!factors?.length) return undefined;
  return search.sum(factors, (factor) => overFactor(fraction, factor, curve, search));
}

/** The share of a pole that falls to one of its real factors. */
function overFactor(
  { numerator, pole }: PartialFraction,
  factor: Expr,
  curve: Curve,
  search: IntegralSearch,
) {
  const residue = numerator.overMod(pole.derivative(), pole);
  const wider = widened(curve, [factor], search);
  const divisor = wider.field.polynomial(wider.field.read(factor));
  const top = wider.move(residue).mul(divisor.derivative()).mod(divisor);
  return overPole({ numerator: top, pole: divisor, power: 1 }, wider, search);
}

/** The same curve, over a field that also holds the radicals in some trees. */
function widened(curve: Curve, exprs: readonly Expr[], { x }: IntegralSearch) {
  const radicand = curve.field.write(curve.radicand);
  const field = new AtomField(x, ...curve.field.ring.atoms, ...exprs);
  const move = (poly: Univariate) => field.polynomial(field.read(curve.field.write(poly)));
  return { ...curve, field, radicand: field.read(radicand), move };
}

/** With v = Q(r), and the polar line L = 2v + Q'(r)·(x - r): L² - 4v·Q is a multiple of (x - r)². */
function overLinearPole(
  { numerator, pole }: PartialFraction,
  curve: Curve,
  { signs }: IntegralSearch,
): Expr {
  const { field, w, radicand } = curve;
  const quadratic = field.polynomial(radicand);
  const r = field.normal(pole.coefficient(0).div(pole.leading).neg());
  const value = quadratic.valueAt(r);
  const line = pole
    .monic()
    .scale(quadratic.derivative().valueAt(r))
    .add(pole.like(value.add(value)));

  const polar = factored(field, line.toFraction());
  const { sign, root } = signs.root(field.write(value), 2, -1);
  const twice = scale(2, mul(root, w));
  const weight = div(written(field, numerator.over(pole.leading).leading), root);
  if (sign > 0) return mul(weight, sub(ln(field.write(pole)), ln(add(polar, twice))));
  return mul(weight, arctangentOf(polar, twice, line));
}

/**
 * Two members of the pencil Q - μ·p are squares, κ·L². For t = L/w, dt is M·dx/w³ with M linear, and
 * 1 - κt² = μp/Q. So M/(p·w) integrates to μ∫dt/(1 - κt²), and the two M span all numerators.
 */
function overQuadraticPole(
  fraction: PartialFraction,
  curve: Curve,
  search: IntegralSearch,
): Expr | undefined {
  const [p, q] = [fraction.pole, curve.field.polynomial(curve.radicand)];
  const [atZero, leading] = [q.discriminant, p.discriminant];
  const middle = q.sub(p).discriminant.sub(atZero).sub(leading);
  const values = lowRoots(curve.field, p.like(atZero, middle, leading).monic(), search);
  if (values.length < 2) return undefined;

  const wider = widened(curve, values, search);
  const { field, w, move } = wider;
  const members = values.map((value) => squareMember(move(q), move(p), field.read(value)));
  const top = move(fraction.numerator);

  return addAll(
    members.map(({ mu, kappa, line, slope }, k) => {
      const other = at(members, 1 - k).slope;
      const share = field.normal(cross(top, other).div(cross(slope, other)).mul(mu));
      if (share.isZero) return field.write(share);

      const { sign, root } = search.signs.root(field.write(kappa), 2, -1);
      const scaled = mul(root, factored(field, line.toFraction()));
      const weight = div(written(field, share), root);
      if (sign > 0) return div(mul(weight, sub(ln(add(w, scaled)), ln(sub(w, scaled)))), TWO);
      return mul(weight, arctangentOf(scaled, w, line));
    }),
  );
}

/** arctan(top/bottom), turned over if the line in `top` is only a constant. */
function arctangentOf(top: Expr, bottom: Expr, line: Univariate): Expr {
  return line.degree === 0
    ? neg(apply("arctan", div(bottom, top)))
    : apply("arctan", div(top, bottom));
}

function squareMember(q: Univariate, p: Univariate, mu: Fraction) {
  const square = q.sub(p.scale(mu));
  const line = square.degree === 2 ? square.derivative().monic() : square.like(Fraction.ONE);
  const slope = line
    .derivative()
    .mul(q)
    .sub(line.mul(q.derivative()).scale(constantOf(1, 2)));
  return { mu, kappa: square.leading, line, slope };
}

function cross(a: Univariate, b: Univariate): Fraction {
  return a
    .coefficient(0)
    .mul(b.coefficient(1))
    .sub(a.coefficient(1).mul(b.coefficient(0)));
}
