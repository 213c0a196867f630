// t = w^j·g(x), so that t^n is a rational function h(x). It serves when what is left of the integrand
// is a function of h. That covers linear and Möbius roots, Chebyshev's binomials, and integrands with
// a symmetry such as x ↦ 1/x.

import { at, range, unique } from "../../../base/lists.ts";
import { mul, pow } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { inverseMod } from "../../../expr/integers.ts";
import type { Expr } from "../../../expr/tree.ts";
import { constantOf, distinctFactors, Fraction, gcd, Poly } from "../../../kernel/index.ts";
import { outerFunction } from "../field/decompose.ts";
import { factored } from "../field/forms.ts";
import type { IntegralSearch } from "../search.ts";
import { type Curve, wholeRoot } from "./curve.ts";

const HIGHEST_SYMMETRIC_DEGREE = 6;

/** The integral of rational·w. */
export function byParameter(
  rational: Fraction,
  curve: Curve,
  search: IntegralSearch,
): Expr | undefined {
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
      const target = rational.mul(wOverPower).mul(h).div(h.derivative(0)).mul(constantOf(index));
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
  const singles = unique(
    [Poly.ONE, ...inSight, x, ...symmetric].filter((poly) => poly.isOne || poly.has(0)),
  );
  if (radicand.num.degree(0) > HIGHEST_SYMMETRIC_DEGREE) return singles;
  if (field.hasRadicals(rational.den)) return rational.den.degree(0) > 4 ? [Poly.ONE] : singles;
  return singles
    .flatMap((first, k) => range(k + 1).map((other) => first.mul(at(singles, other))))
    .filter((poly) => poly.degree(0) <= radicand.num.degree(0))
    .sort((a, b) => a.degree(0) - b.degree(0));
}
