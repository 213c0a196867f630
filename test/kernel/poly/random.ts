import fc from "fast-check";
import { Poly } from "../../../src/kernel/poly/poly.ts";

export const [x, y, z] = [0, 1, 2].map((variable) => Poly.variable(variable));

/** A polynomial in variable 0, from its coefficients, highest first. */
export function univariate(...coefficients) {
  return Poly.fromCoefficients(coefficients.map(BigInt).reverse(), 0);
}

export function polys({ variables = 3, degree = 3, terms = 6, height = 20n } = {}) {
  const term = fc.record({
    coefficient: fc.bigInt(-height, height),
    exponents: fc.array(fc.nat(degree), { minLength: variables, maxLength: variables }),
  });
  return fc
    .array(term, { minLength: 1, maxLength: terms, size: "max" })
    .map((list) => Poly.fromTerms(list))
    .filter((poly) => !poly.isZero);
}

export function holds(numRuns, ...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 7, numRuns });
}

export function holdsAsync(numRuns, ...arbitrariesAndCheck) {
  return fc.assert(fc.asyncProperty(...arbitrariesAndCheck), { seed: 7, numRuns });
}
