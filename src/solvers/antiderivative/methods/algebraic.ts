// Rational functions of `x` and of roots of rational functions. Clearing the denominator leaves a sum
// of terms R(x)·w, where w is a product of roots and w^n is a polynomial. The answer is written in
// that same w, and uses nothing of it but its n-th power, so it holds on every branch.

import { addAll, mul, mulAll, pow } from "../../../expr/arithmetic.ts";
import { isRadical } from "../../../expr/inspect.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import type { Expr } from "../../../expr/tree.ts";
import { constantOf, Fraction } from "../../../kernel/index.ts";
import { AtomField } from "../field/atom-field.ts";
import { factored } from "../field/forms.ts";
import { reduce, writeFractions } from "../field/reduction.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { type Curve, curveOf } from "./curve.ts";
import { byParameter } from "./parameter.ts";
import { overQuadraticRoot } from "./quadratic-root.ts";

export const asAlgebraicFunction: Method = (f, search) => {
  const { x } = search;
  if (!isRationalIn(f, x, (part) => isRadical(part) && isRationalIn(part.args[0], x)))
    return undefined;
  const field = new AtomField(x, f);

  return search.sum(
    termsByRoots(field, field.rationalise(field.read(f))),
    ({ rational, roots }) => {
      const { curve, cofactor } = curveOf(field, roots);
      return alongCurve(field.normal(rational.mul(cofactor)), curve, search);
    },
  );
};

function termsByRoots(field: AtomField, { num, den }: Fraction) {
  const roots = num.variables.filter((variable) => variable > 0 && field.varies(variable));
  const groups = roots.reduce(
    (partial, variable) =>
      partial.flatMap(({ top, powers }) =>
        top
          .coefficients(variable)
          .map((part, k) => ({ top: part, powers: [...powers, pow(field.ring.atom(variable), k)] }))
          .filter((group) => !group.top.isZero),
      ),
    [{ top: num, powers: [] as Expr[] }],
  );
  return groups.map(({ top, powers }) => ({
    rational: Fraction.of(top, den),
    roots: mulAll(powers),
  }));
}

/** The integral of rational·w. */
function alongCurve(rational: Fraction, curve: Curve, search: IntegralSearch): Expr | undefined {
  const { field, w, index, radicand } = curve;
  const degree = radicand.num.degree(0);
  if (degree === 0) {
    const found = search.integrate(factored(field, rational));
    return found && mul(w, found);
  }
  if (index === 2 && degree === 2) return overQuadraticRoot(rational.mul(radicand), curve, search);

  // Reduction can spoil the symmetry that a parameter needs, and can also bring it out.
  const ways = [byParameter, byReduction];
  return search.first(ways, (way) => way(rational, curve, search));
}

function byReduction(rational: Fraction, curve: Curve, search: IntegralSearch): Expr | undefined {
  const { field, w, index, radicand } = curve;
  const logSlope = radicand
    .derivative(0)
    .div(radicand)
    .mul(constantOf(1 - index, index));
  const { exact, polynomial, simple } = reduce(field, rational.mul(radicand), logSlope);
  const algebraic = mul(writeFractions(field, exact), w, factored(field, radicand.inverse()));

  const parts = [
    polynomial.toFraction(),
    ...simple.map(({ numerator, pole }) => numerator.toFraction().div(pole.toFraction())),
  ]
    .filter((part) => !part.isZero)
    .map((part) => part.div(radicand));
  const groupings = parts.length > 1 ? [[Fraction.sum(parts)], parts] : [parts];
  const rest = search.first(groupings, (pieces) =>
    search.sum(pieces, (piece) => byParameter(piece, curve, search)),
  );
  return rest && addAll([algebraic, rest]);
}
