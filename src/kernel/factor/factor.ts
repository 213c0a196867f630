// Factors are proposed from outside, and multiplied back here. No rule of the kernel needs them to be
// irreducible: one that splits further can cost a proof, but cannot give a false one.
import { at } from "../../base/lists.ts";
import { keepingRecent } from "../../base/recent.ts";
import { irreducibleFactors } from "../../proposers/factoring/multivariate.ts";
import { compareMonomials } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";
import { type Factorization, squareFreePieces } from "./square-free.ts";

const MOST_TERMS_KEPT = 20;

/** Factors over the rationals, simplest first. Procedures trust them to be irreducible. */
export function factor(poly: Poly): Factorization {
  return poly.terms.length <= MOST_TERMS_KEPT ? factorSmall(poly) : factorAfresh(poly);
}

const factorSmall = keepingRecent(factorAfresh);

function factorAfresh(poly: Poly): Factorization {
  const { content, factors: pieces } = squareFreePieces(poly);
  const factors = pieces
    .flatMap(({ factor, power }) =>
      irreducibleFactors(factor).map((part) => ({ factor: part, power })),
    )
    .sort((a, b) => compareFactors(a.factor, b.factor));

  const product = Poly.product(factors.map(({ factor, power }) => factor.pow(power)));
  if (!product.scale(content).equals(poly)) throw new Error("the factors do not multiply back");
  return { content, factors };
}

/** Each irreducible factor once. */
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
