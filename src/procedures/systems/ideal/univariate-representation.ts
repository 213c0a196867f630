// Rouillier's rational univariate representation: the zeros of a system, one for each root of a
// single polynomial. Its variable is a linear form that takes a different value at every zero, which
// is certain once the form's characteristic polynomial has no repeated root.
import { checkDeadline } from "../../../base/deadline.ts";
import { at, range } from "../../../base/lists.ts";
import { gcdInt } from "../../../expr/integers.ts";
import { degreeOf, multiplyDense, Poly, squareFreePart, toDense } from "../../../kernel/index.ts";
import { groebnerBasis, hasNoZero } from "./groebner.ts";
import { characteristicPolynomial, hasFinitelyManyZeros, Quotient } from "./quotient.ts";
import { dot, toVector, unitVector, type Vector } from "./vector.ts";

/** All its polynomials are in variable 0. */
export interface Representation {
  /** Square-free, with one root for each distinct zero of the system. */
  readonly poly: Poly;
  /** At a root, coordinate k is numerators[k]/denominator. */
  readonly numerators: readonly Poly[];
  readonly denominator: Poly;
  /** For each variable, a square-free polynomial whose roots are the values that it takes. */
  readonly eliminants: readonly Poly[];
}

/** For polynomials in the variables below `count`; undefined if their zeros are infinitely many. */
export function represent(polys: readonly Poly[], count: number): Representation | undefined {
  const basis = groebnerBasis(polys);
  if (hasNoZero(basis)) {
    const ones = range(count).map(() => Poly.ONE);
    return { poly: Poly.ONE, numerators: ones, denominator: Poly.ONE, eliminants: ones };
  }
  if (!hasFinitelyManyZeros(basis, count)) return undefined;

  let quotient = new Quotient(basis, count);
  const traces = range(count).map((k) => quotient.powerTraces(unitVector(count, k).entries));
  const eliminants = traces.map((own) => squareFreePart(characteristicPolynomial(own)));
  const separating = eliminants.findIndex((poly) => poly.totalDegree === quotient.dimension);
  const finish = (poly: Poly, own: readonly Vector[]): Representation =>
    confirmed({ poly, eliminants, ...coordinates(quotient, count, poly, own) }, polys);
  if (separating >= 0) return finish(at(eliminants, separating), at(traces, separating));

  for (let base = 2n; ; base++) {
    const own = quotient.powerTraces(range(count).map((k) => base ** BigInt(k)));
    const poly = squareFreePart(characteristicPolynomial(own));
    if (poly.totalDegree === quotient.dimension) return finish(poly, own);
    if (base > 2n) continue;

    // Seidenberg: with a square-free polynomial in each variable, no zero is multiple.
    const radical = eliminants.map((eliminant, k) => Poly.fromCoefficients(toDense(eliminant), k));
    quotient = new Quotient(groebnerBasis([...basis.map(Poly.fromTerms), ...radical]), count);
  }
}

/** The sum over the zeros of g/(T − t) is Σ trace(g·t^k)/T^(k + 1); times `poly` it is a polynomial. */
function coordinates(
  quotient: Quotient,
  count: number,
  poly: Poly,
  traces: readonly Vector[],
): Pick<Representation, "numerators" | "denominator"> {
  const size = quotient.dimension;
  const elements = [unitVector(size, 0), ...range(count).map((k) => quotient.variable(k))];
  const { entries } = toVector(
    elements.flatMap((element) => range(size).map((k) => dot(at(traces, size - 1 - k), element))),
  );
  const polys = elements.map((_, k) => {
    const product = multiplyDense(entries.slice(k * size, (k + 1) * size), toDense(poly));
    return Poly.fromCoefficients(product.slice(size), 0);
  });
  const content = Poly.constant(polys.reduce((all, own) => gcdInt(all, own.content()), 0n));
  const [denominator = Poly.ONE, ...numerators] = polys.map((own) => own.divideExactly(content));
  return { numerators, denominator };
}

/** Puts all the zeros back into the equations at once, exactly. */
function confirmed(representation: Representation, polys: readonly Poly[]): Representation {
  const { poly, numerators, denominator } = representation;
  for (const equation of polys) {
    const terms = equation.terms.map(({ coefficient, exponents }) => {
      checkDeadline();
      const powers = exponents.map((power, k) => at(numerators, k).pow(power));
      const filler = denominator.pow(equation.totalDegree - degreeOf(exponents));
      return Poly.product([...powers, filler]).scale(coefficient);
    });
    if (!Poly.sum(terms).divide(poly)) throw new Error("a solution fails its own equations");
  }
  return representation;
}
