// Rational functions of `x` and of roots of rational functions. Clearing the denominator leaves a sum
// of terms R(x)·w, where w is a product of roots and w^n is a polynomial. The answer is written in
// that same w, and uses nothing of it but its n-th power, so it holds on every branch.

import { at, range, uniqueBy } from "../../../base/lists.ts";
import { addAll, mul, mulAll, pow } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { asPower, factorsOf, isRadical, rationalValue } from "../../../expr/inspect.ts";
import { inverseMod, lcmInt } from "../../../expr/integers.ts";
import type { Expr } from "../../../expr/tree.ts";
import { distinctFactors, factor } from "../../../kernel/factor/factor.ts";
import { Fraction } from "../../../kernel/poly/fraction.ts";
import { gcd } from "../../../kernel/poly/gcd.ts";
import { Poly } from "../../../kernel/poly/poly.ts";
import { AtomField } from "../field/atom-field.ts";
import { outerFunction } from "../field/decompose.ts";
import { factored } from "../field/forms.ts";
import { reduce, writeFractions } from "../field/reduction.ts";
import { fractionOf } from "../field/univariate.ts";
import type { Method, Search } from "../search.ts";
import { isRationalIn } from "../shapes.ts";
import type { Curve } from "./curve.ts";
import { overQuadraticRoot } from "./quadratic-root.ts";

const HIGHEST_SYMMETRIC_DEGREE = 6;

export const asAlgebraicFunction: Method = (f, search) => {
  const { x } = search;
  if (!isRationalIn(f, x, (part) => isRadical(part) && isRationalIn(part.args[0], x)))
    return undefined;
  const field = new AtomField(x, f);

  const found: Expr[] = [];
  for (const { rational, roots } of termsByRoots(field, field.rationalise(field.read(f)))) {
    const { curve, cofactor } = curveOf(field, roots);
    const part = alongCurve(field.normal(rational.mul(cofactor)), curve, search);
    if (!part) return undefined;
    found.push(part);
  }
  return addAll(found);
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

/** roots = cofactor·w, with no n-th power left in w^n. */
function curveOf(field: AtomField, roots: Expr): { curve: Curve; cofactor: Fraction } {
  const exponents = factorsOf(roots).flatMap((root) => rationalValue(asPower(root)[1]) ?? []);
  const index = Number(exponents.reduce((multiple, { den }) => lcmInt(multiple, den), 1n));
  const power = field.read(pow(roots, index));
  const cofactor = wholeRoot(power, index);
  const w = mul(roots, factored(field, cofactor.inverse()));
  return { curve: { field, w, index, radicand: power.div(cofactor.pow(index)) }, cofactor };
}

/** The rational function whose n-th power leaves each factor an exponent from 0 to n - 1. */
function wholeRoot({ num, den }: Fraction, index: number): Fraction {
  const part = (poly: Poly, round: (ratio: number) => number) =>
    Poly.product(
      factor(poly)
        .factors.filter((one) => one.factor.has(0))
        .map((one) => one.factor.pow(round(one.power / index))),
    );
  return Fraction.of(part(num, Math.floor), part(den, Math.ceil));
}

/** The integral of rational·w. */
function alongCurve(rational: Fraction, curve: Curve, search: Search): Expr | undefined {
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

function byReduction(rational: Fraction, curve: Curve, search: Search): Expr | undefined {
  const { field, w, index, radicand } = curve;
  const logSlope = radicand
    .derivative(0)
    .div(radicand)
    .mul(fractionOf(1 - index, index));
  const { exact, polynomial, simple } = reduce(field, rational.mul(radicand), logSlope);
  const algebraic = mul(writeFractions(field, exact), w, factored(field, radicand.inverse()));

  const parts = [
    polynomial.toFraction(),
    ...simple.map(({ numerator, pole }) => numerator.toFraction().div(pole.toFraction())),
  ]
    .filter((part) => !part.isZero)
    .map((part) => part.div(radicand));
  const rest = search.first([[Fraction.sum(parts)], parts], (pieces) => {
    const found = pieces.flatMap((piece) =>
      piece.isZero ? [] : [byParameter(piece, curve, search)],
    );
    return found.every((one) => one !== undefined) ? addAll(found) : undefined;
  });
  return rest && addAll([algebraic, rest]);
}

/**
 * t = w^j·g(x), so that t^n is a rational function h(x). It serves when what is left of the
 * integrand is a function of h. That covers linear and Möbius roots, Chebyshev's binomials, and
 * integrands with a symmetry such as x ↦ 1/x.
 */
function byParameter(rational: Fraction, curve: Curve, search: Search): Expr | undefined {
  const { field, w, index, radicand } = curve;
  const { x, t } = search;
  const divisors = likelyDivisors(rational, curve);

  return search.first(range(index), (j) => {
    const k = Number(inverseMod(BigInt(j), BigInt(index)) ?? 0n);
    if (k === 0) return undefined;
    const whole = wholeRoot(radicand.pow(j), index);

    return search.first(divisors, (divisor) => {
      const below = whole.num.mul(divisor);
      if (!isBranchingInSight(rational, curve, j, below)) return undefined;

      const g = Fraction.of(Poly.ONE, below);
      const h = radicand.pow(j).mul(g.pow(index));
      const wOverPower = g
        .pow(k)
        .mul(radicand.pow((j * k - 1) / index))
        .inverse();
      const target = rational.mul(wOverPower).mul(h).div(h.derivative(0)).mul(fractionOf(index));
      const outer = outerFunction(field, field.normal(target), h);
      if (!outer) return undefined;

      const inT = substitute(factored(field, outer), x.name, pow(t, index));
      return search.substitution(mul(inT, pow(t, k - 1)), mul(pow(w, j), factored(field, g)));
    });
  });
}

/**
 * A quick test. A zero of h' that is no zero of the integrand makes a pole in `t`, and so is a pole of
 * the integrand, or else a zero of the radicand or of the divisor.
 */
function isBranchingInSight(rational: Fraction, curve: Curve, j: number, divisor: Poly): boolean {
  const radicand = curve.radicand.num;
  const inSight = [radicand, divisor, rational.num, rational.den];
  if (inSight.some((poly) => curve.field.hasRadicals(poly))) return true;

  const rise = radicand.derivative(0).mul(divisor).scale(BigInt(j));
  let critical = rise.sub(radicand.mul(divisor.derivative(0)).scale(BigInt(curve.index)));
  for (const poly of inSight) {
    for (let shared = gcd(critical, poly); shared.has(0); shared = gcd(critical, shared)) {
      critical = critical.divideExactly(shared);
    }
  }
  return !critical.has(0);
}

/** Products of up to two of the factors in sight, and of those that symmetries bring. */
function likelyDivisors(rational: Fraction, { field, radicand }: Curve): Poly[] {
  const x = Poly.variable(0);
  const symmetric = [x, x.mul(x)].flatMap((power) => [power.add(Poly.ONE), power.sub(Poly.ONE)]);
  const inSight = [radicand.num, rational.den, rational.num].flatMap(distinctFactors);
  const singles = uniqueBy(
    [Poly.ONE, ...inSight, x, ...symmetric].filter((poly) => poly.isOne || poly.has(0)),
    ({ key }) => key,
  );
  if (radicand.num.degree(0) > HIGHEST_SYMMETRIC_DEGREE) return singles;
  if (field.hasRadicals(rational.den)) return rational.den.degree(0) > 4 ? [Poly.ONE] : singles;
  return singles
    .flatMap((first, k) => range(k + 1).map((other) => first.mul(at(singles, other))))
    .filter((poly) => poly.degree(0) <= radicand.num.degree(0))
    .sort((a, b) => a.degree(0) - b.degree(0));
}
