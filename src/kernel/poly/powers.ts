import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { absInt, bitLength } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { CONSTANT_MONOMIAL } from "./monomial.ts";
import { degreesOf, multiplyTerms, sumTerms, type Term, type Terms } from "./terms.ts";

/** No power is taken that would have a higher degree in any variable. */
export const MAX_DEGREE = 1_000_000;

const MOST_TERMS = 2_000_000;
const MOST_BITS = 2 ** 31;

/** For an exponent ≥ 2, by the binomial theorem on the first term and the rest. */
export function powerOfTerms(terms: Terms, exponent: number): Terms {
  requirePowerFits(terms, exponent);
  const first = at(terms, 0);
  if (terms.length === 1) return [termPower(first, exponent)];
  if (exponent === 2) return multiplyTerms(terms, terms);

  const rest = terms.slice(1);
  let restPower: Terms = [termPower(first, 0)];
  let binomial = 1n;
  return sumTerms(0, exponent + 1, (k) => {
    checkDeadline();
    if (k > 0) {
      restPower = multiplyTerms(restPower, rest);
      binomial = (binomial * BigInt(exponent - k + 1)) / BigInt(k);
    }
    const { coefficient, exponents } = termPower(first, exponent - k);
    return multiplyTerms([{ coefficient: coefficient * binomial, exponents }], restPower);
  });
}

function termPower({ coefficient, exponents }: Term, power: number): Term {
  return {
    coefficient: coefficient === 1n ? 1n : Rational.of(coefficient).pow(power).num,
    exponents: power === 0 ? CONSTANT_MONOMIAL : exponents.map((exponent) => exponent * power),
  };
}

function requirePowerFits(terms: Terms, exponent: number): void {
  const degrees = degreesOf(terms);
  if (degrees.some((degree) => degree * exponent > MAX_DEGREE)) {
    throw new Unsupported(`a polynomial here would have a degree above ${MAX_DEGREE}`);
  }
  if (terms.length === 1) return;

  const choices = terms.reduce((count, _, k) => (k === 0 ? 1 : (count * (exponent + k)) / k), 1);
  const monomials = degrees.reduce((count, degree) => count * (degree * exponent + 1), 1);
  const count = Math.min(choices, monomials);
  const norm = terms.reduce((sum, { coefficient }) => sum + absInt(coefficient), 0n);
  if (count > MOST_TERMS || count * exponent * bitLength(norm) > MOST_BITS) {
    throw new Unsupported("a power here is too large to multiply out");
  }
}
