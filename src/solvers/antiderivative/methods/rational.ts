// Rational functions: Hermite's reduction, then a logarithm or an arctangent for each simple pole.

import { range } from "../../../base/lists.ts";
import { abs, apply, cos, ln, sin } from "../../../expr/apply.ts";
import { add, addAll, div, mul, pow, scale, sub } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import type { Expr } from "../../../expr/tree.ts";
import { constantOf, realRoots, rootofNode } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import { AtomField, pairOf } from "../field/atom-field.ts";
import { factored, written } from "../field/forms.ts";
import { type PartialFraction, reduce, writeFractions } from "../field/reduction.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { type Polar, realFactorsOf } from "./real-factors.ts";

const HIGHEST_ROOTOF_DEGREE = 12;

export const asRationalFunction: Method = (f, search) => {
  if (!isRationalIn(f, search.x)) return undefined;
  const field = new AtomField(search.x, f);
  const { exact, simple } = reduce(field, field.normal(field.read(f)));

  const logarithms = search.sum(simple, (fraction) => ofSimplePole(field, fraction, search));
  return logarithms && add(writeFractions(field, exact), logarithms);
};

function ofSimplePole(
  field: AtomField,
  { numerator, pole }: PartialFraction,
  search: IntegralSearch,
) {
  if (pole.degree <= 2) return overLowDegree(field, numerator, pole, search);

  // At each root of the pole, this polynomial takes the value of the residue there.
  const residue = numerator.overMod(pole.derivative(), pole);
  if (residue.degree === 0) return mul(written(field, residue.leading), ln(field.write(pole)));

  const ways = [withTwoResidues, overRealFactors, overRoots];
  return search.first(ways, (way) => way(field, residue, pole, search));
}

function overLowDegree(
  field: AtomField,
  numerator: Univariate,
  pole: Univariate,
  { signs }: IntegralSearch,
): Expr {
  const [share, rest] = numerator.divide(pole.derivative());
  const logarithm = mul(written(field, share.leading), ln(field.write(pole)));
  if (rest.isZero) return logarithm;

  const slope = factored(field, pole.derivative().toFraction());
  const weight = written(field, rest.leading);
  // The arctangent is the one form that still holds, in complex values, if the sign is otherwise.
  const { sign, root } = signs.root(field.write(pole.discriminant), 2, -1);
  const inverse =
    sign < 0
      ? scale(2, apply("arctan", div(slope, root)))
      : sub(ln(sub(slope, root)), ln(add(slope, root)));
  return add(logarithm, mul(div(weight, root), inverse));
}

/**
 * Rothstein and Trager, where the residues are just m ± r. The roots that share a residue are those
 * of gcd(pole, residue - m - r) = A + r·B, so one square root serves whatever the degree.
 */
function withTwoResidues(
  field: AtomField,
  residue: Univariate,
  pole: Univariate,
  search: IntegralSearch,
) {
  const square = residue.mul(residue).mod(pole);
  const [twiceMean, offset] = square.divide(residue);
  if (twiceMean.degree > 0 || offset.degree > 0) return undefined;

  const mean = twiceMean.leading.mul(constantOf(1, 2));
  const gap = field.normal(mean.pow(2).add(offset.leading));
  const r = field.formalRoot(gap);
  const shared = pole.gcd(residue.sub(residue.like(mean.add(r))));
  const [a, b] = pairOf(shared.toFraction(), r);

  const { sign, root } = search.signs.root(field.write(gap), 2, -1);
  const [first, second] = [field.write(a), mul(root, field.write(b))];
  const odd =
    sign > 0
      ? sub(ln(add(first, second)), ln(sub(first, second)))
      : arctangents(first, second, search);
  return add(mul(written(field, mean), ln(field.write(pole))), mul(root, odd));
}

/** Rioboo: i·ln((A + iB)/(A - iB)) as arctangents of polynomials, which have no jumps. */
function arctangents(first: Expr, second: Expr, { x }: IntegralSearch): Expr {
  const field = new AtomField(x, first, second);
  const convert = (a: Univariate, b: Univariate): Expr => {
    const [quotient, remainder] = a.divide(b);
    if (remainder.isZero) return apply("arctan", written(field, quotient.toFraction()));
    if (a.degree < b.degree) return convert(b.scale(constantOf(-1)), a);

    const [d, c] = b.bezout(a.scale(constantOf(-1)));
    const argument = a.mul(d).add(b.mul(c)).quotient(a.gcd(b));
    return add(apply("arctan", written(field, argument.toFraction())), convert(d, c));
  };
  return scale(
    2,
    convert(field.polynomial(field.read(first)), field.polynomial(field.read(second))),
  );
}

function overRealFactors(
  field: AtomField,
  residue: Univariate,
  pole: Univariate,
  search: IntegralSearch,
) {
  const parts = realFactorsOf(field, pole, search)?.map(({ factor, polar }) => {
    if (polar) return overPolarPair(field, residue, factor, polar);
    const values = field.write(residue);
    const wider = new AtomField(search.x, factor, values);
    const divisor = wider.polynomial(wider.read(factor));
    const numerator = wider.polynomial(wider.read(values)).mul(divisor.derivative()).mod(divisor);
    return overLowDegree(wider, numerator, divisor, search);
  });
  return parts && addAll(parts);
}

/** Where the residue at u + iv is P + iQ: P·ln((x - u)² + v²) - 2Q·arctan((x - u)/v). */
function overPolarPair(
  field: AtomField,
  residue: Univariate,
  factor: Expr,
  { radius, angle }: Polar,
): Expr {
  const part = (wave: (angle: Expr) => Expr) =>
    addAll(
      residue.coefficients.map((value, k) =>
        mul(field.write(value), pow(radius, k), wave(scale(k, angle))),
      ),
    );
  const argument = div(sub(field.x, mul(radius, cos(angle))), mul(radius, sin(angle)));
  return sub(mul(part(cos), ln(factor)), scale(2, mul(part(sin), apply("arctan", argument))));
}

/** The sum of residue(r)·ln(x - r) over the roots. Conjugate terms cancel each other's `i`. */
function overRoots(field: AtomField, residue: Univariate, pole: Univariate, { x }: IntegralSearch) {
  const poly = pole.toFraction().num;
  if (poly.variables.length > 1 || pole.degree > HIGHEST_ROOTOF_DEGREE) return undefined;

  const realCount = realRoots(poly).length;
  return addAll(
    range(pole.degree).map((index) => {
      const root = rootofNode(poly, index, "z");
      const distance = index < realCount ? abs(sub(x, root)) : sub(x, root);
      return mul(substitute(written(field, residue.toFraction()), x.name, root), ln(distance));
    }),
  );
}
