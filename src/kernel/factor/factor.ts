// Factors are proposed from outside, and multiplied back here, so they are square-free and coprime.
// That they are irreducible is not checked. Only `procedures/factoring` may rely on it: elsewhere
// a factor that splits further can cost a proof, but must not give a false one.
import { at } from "../../base/lists.ts";
import { keepingRecent } from "../../base/recent.ts";
import { irreducibleFactors } from "../../proposers/factoring/multivariate.ts";
import { compareMonomials } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";
import { type Factorization, squareFreePieces } from "./square-free.ts";

const MOST_TERMS_KEPT = 20;

/** Factors over the rationals, simplest first. */
export function factor(poly: Poly): Factorization {
  return poly.terms.length <= MOST_TERMS_KEPT ? factorSmall(poly) : factorAfresh(poly);
}

const factorSmall = keepingRecent(factorAfresh);

function factorAfresh(poly: Poly): Factorization {
  const { content, factors: pieces } = squareFreePieces(poly);
  const factors = pieces.flatMap(({ factor, power }) => {
    const parts = irreducibleFactors(factor);
    const fit = parts.every((part) => part.sign > 0 && !part.isConstant);
    if (!fit || !Poly.product(parts).equals(factor))
      throw new Error("the factors do not multiply back");
    return parts.map((part) => ({ factor: part, power }));
  });
  return { content, factors: factors.sort((a, b) => compareFactors(a.factor, b.factor)) };
}

/** Each factor once. */
export function distinctFactors(poly: Poly): Poly[] {
  return factor(poly).factors.map((power) => power.factor);
}

function compareFactors(a: Poly, b: Poly): number {
  const bySize = a.totalDegree - b.totalDegree || a.terms.length - b.terms.length;
  if (bySize !== 0) return bySize;
  for (const [k, { coefficient, exponents }] of a.terms.entries()) {
    const other = at(b.terms, k);
    const order =
      compareMonomials(other.exponents, exponents) || Number(coefficient - other.coefficient);
    if (order !== 0) return order;
  }
  return 0;
}
