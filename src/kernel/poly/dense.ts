// Polynomials in one variable as plain lists of integers, for the loops that must be fast.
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
