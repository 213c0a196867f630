import { Fraction } from "../../../kernel/index.ts";
import type { Univariate } from "../../../procedures/matrices/index.ts";
import type { AtomField } from "./atom-field.ts";

/**
 * The rational function S with target(x) = S(inner(x)), if there is one. With inner = A/B, the
 * numerator and denominator of the target must both be forms of one degree in A and B.
 */
export function outerFunction(
  field: AtomField,
  target: Fraction,
  inner: Fraction,
): Fraction | undefined {
  if (!target.has(0)) return target;
  const [top, bottom] = field.quotient(target);
  const [a, b] = field.quotient(inner);
  const degree = Math.max(top.degree, bottom.degree) / Math.max(a.degree, b.degree);
  if (!Number.isInteger(degree)) return undefined;

  const numerator = asForm(top, a, b, degree);
  const denominator = numerator && asForm(bottom, a, b, degree);
  return denominator && field.normal(numerator.toFraction().div(denominator.toFraction()));
}

/** The c with poly = Σ c[k]·a^k·b^(degree - k). Modulo `a`, only the first term is left. */
function asForm(poly: Univariate, a: Univariate, b: Univariate, degree: number) {
  const isSwapped = a.degree < b.degree;
  const [modulus, other] = isSwapped ? [b, a] : [a, b];
  const digits: Fraction[] = [];

  let [rest, power] = [poly, other.pow(degree)];
  for (let k = 0; k <= degree; k++) {
    const residue = rest.mod(modulus);
    const digit = residue.isZero ? Fraction.ZERO : residue.leading.div(power.mod(modulus).leading);
    const [quotient, remainder] = rest.sub(power.scale(digit)).divide(modulus);
    if (!remainder.isZero) return undefined;
    digits.push(digit);
    [rest, power] = [quotient, power.quotient(other)];
  }
  return rest.isZero ? poly.like(...(isSwapped ? digits.reverse() : digits)) : undefined;
}
