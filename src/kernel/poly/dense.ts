// Polynomials in one variable as plain lists of integers, for the loops that must be fast.
import { checkDeadline } from "../../base/deadline.ts";
import { modInt } from "../../expr/integers.ts";
import { degreeOf } from "./monomial.ts";
import type { Poly } from "./poly.ts";

/** Coefficients from the constant up, with no zeros at the end. */
export type Dense = readonly bigint[];

/** For a polynomial in at most one variable. `Poly.fromCoefficients` is the way back. */
export function toDense(poly: Poly): Dense {
  if (poly.variables.length > 1) throw new RangeError("a polynomial in one variable is needed");
  const coefficients = new Array<bigint>(poly.totalDegree + 1).fill(0n);
  for (const term of poly.terms) coefficients[degreeOf(term.exponents)] = term.coefficient;
  return coefficients;
}

/** The residue of least size. */
export function symmetricMod(value: bigint, modulus: bigint): bigint {
  const residue = modInt(value, modulus);
  return 2n * residue > modulus ? residue - modulus : residue;
}

export function derivativeDense(a: Dense): Dense {
  return a.slice(1).map((coefficient, k) => coefficient * BigInt(k + 1));
}

export function multiplyDense(a: Dense, b: Dense): bigint[] {
  if (a.length === 0 || b.length === 0) return [];
  const product = new Array<bigint>(a.length + b.length - 1).fill(0n);
  for (let i = 0; i < a.length; i++) addMultiple(product, b, a[i] as bigint, i);
  return product;
}

/** Adds factor·x^shift·a to the target, in place. */
export function addMultiple(target: bigint[], a: Dense, factor: bigint, shift = 0): void {
  if (factor === 0n) return;
  if (a.length > 32) checkDeadline();
  for (let k = 0; k < a.length; k++) {
    target[shift + k] = (target[shift + k] as bigint) + factor * (a[k] as bigint);
  }
}

/** The value at num/den, times den to the degree. */
export function scaledValue(a: Dense, num: bigint, den = 1n): bigint {
  let [value, denPower] = [0n, 1n];
  for (let k = a.length - 1; k >= 0; k--) {
    if (k % 64 === 63) checkDeadline();
    value = value * num + (a[k] as bigint) * denPower;
    denPower *= den;
  }
  return value;
}
