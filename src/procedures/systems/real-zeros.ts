// Over the reals one equation can say as much as several: x² + y² = 0 has a single solution.
import { Poly, squareFree } from "../../kernel/index.ts";

/** Equations with the same real zeros: where a polynomial of one sign is zero, so is its gradient. */
export function withGradients(polys: readonly Poly[], unknownCount: number): Poly[] {
  return polys.flatMap((poly) => {
    const unknowns = poly.variables.filter((variable) => variable < unknownCount);
    const isExtreme = unknowns.length > 1 && isNeverNegative(poly.abs());
    return isExtreme ? [poly, ...unknowns.map((variable) => poly.derivative(variable))] : [poly];
  });
}

/** True only if so, for real variables: by even powers, and by completing squares. */
function isNeverNegative(poly: Poly): boolean {
  const isEven = (power: number): boolean => power % 2 === 0;
  if (poly.sign < 0 || !poly.degrees.every(isEven)) return false;
  if (
    poly.terms.every(({ coefficient, exponents }) => coefficient > 0n && exponents.every(isEven))
  ) {
    return true;
  }

  const { factors } = squareFree(poly);
  if (factors.some(({ power }) => power > 1)) {
    return isNeverNegative(
      Poly.product(factors.flatMap(({ factor, power }) => (isEven(power) ? [] : factor))),
    );
  }
  const variable = poly.degrees.indexOf(2);
  if (variable < 0) return false;
  const [c, b, a] = [0, 1, 2].map((power) => poly.coefficient(variable, power)) as [
    Poly,
    Poly,
    Poly,
  ];
  return isNeverNegative(a) && isNeverNegative(a.mul(c).scale(4n).sub(b.mul(b)));
}
