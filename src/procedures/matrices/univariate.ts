// Polynomials in one variable over a field, where a leading coefficient may be a hidden zero.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { constantOf } from "../../kernel/normal/tower.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { Poly } from "../../kernel/poly/poly.ts";
import { withoutDenominators } from "./echelon.ts";
import type { Field } from "./field.ts";

/** From the constant term up. The last is not zero, so the zero polynomial has none. */
export type Coefficients = readonly Fraction[];

export function trimmed(field: Field, coefficients: readonly Fraction[]): Coefficients {
  return coefficients.slice(0, coefficients.findLastIndex((value) => !field.isZero(value)) + 1);
}

export function coefficientsOf(field: Field, poly: Poly, variable: number): Coefficients {
  return trimmed(
    field,
    poly.coefficients(variable).map((value) => field.tidy(Fraction.of(value))),
  );
}

/** A multiple without denominators. */
export function toPoly(coefficients: Coefficients, variable: number): Poly {
  return Poly.fromCoefficients(withoutDenominators(coefficients).entries, variable);
}

export function monic(field: Field, coefficients: Coefficients): Coefficients {
  return coefficients.map((value, k) =>
    k === coefficients.length - 1 ? Fraction.ONE : field.div(value, at(coefficients, -1)),
  );
}

export function derivative(coefficients: Coefficients): Coefficients {
  return coefficients.slice(1).map((value, k) => value.mul(constantOf(k + 1)));
}

export function divide(
  field: Field,
  a: Coefficients,
  b: Coefficients,
): { quotient: Coefficients; remainder: Coefficients } {
  const rest = [...a];
  const quotient: Fraction[] = [];
  while (rest.length >= b.length) {
    checkDeadline();
    const digit = field.div(rest.pop() as Fraction, at(b, -1));
    quotient.unshift(digit);
    const shift = rest.length - b.length + 1;
    for (let k = shift; k < rest.length; k++) {
      rest[k] = field.tidy(at(rest, k).sub(digit.mul(at(b, k - shift))));
    }
  }
  return { quotient, remainder: trimmed(field, rest) };
}

/** Monic, unless both are zero. */
export function commonDivisor(field: Field, a: Coefficients, b: Coefficients): Coefficients {
  if (b.length === 0) return monic(field, a);
  const divisor = monic(field, b);
  return commonDivisor(field, divisor, divide(field, a, divisor).remainder);
}
