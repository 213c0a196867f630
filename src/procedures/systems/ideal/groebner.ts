// Buchberger's algorithm over the integers in graded reverse lexicographic order, with Gebauer and
// Möller's criteria for the pairs that need not be reduced.
import { checkDeadline } from "../../../base/deadline.ts";
import { at, minBy } from "../../../base/lists.ts";
import { gcdInt } from "../../../expr/integers.ts";
import type { Poly } from "../../../kernel/index.ts";
import {
  addTerms,
  CONSTANT_MONOMIAL,
  compareMonomials,
  degreeOf,
  divideMonomials,
  dividesMonomial,
  lcmOfMonomials,
  type Monomial,
  type Term,
  type Terms,
  timesTerm,
} from "../../../kernel/index.ts";

/** Terms in falling graded order, with content 1. */
export type Graded = Terms;

interface Pair {
  readonly first: Graded;
  readonly second: Graded;
  readonly lcm: Monomial;
}

function compareGraded(a: Monomial, b: Monomial): number {
  const order = degreeOf(a) - degreeOf(b) || b.length - a.length;
  if (order !== 0) return order;
  for (let k = a.length - 1; k >= 0; k--) {
    if (a[k] !== b[k]) return (b[k] as number) - (a[k] as number);
  }
  return 0;
}

export function leadingMonomial(poly: Graded): Monomial {
  return (poly[0] as Term).exponents;
}

/** Whether a basis holds a number. */
export function hasNoZero(basis: readonly Graded[]): boolean {
  return basis.some((poly) => leadingMonomial(poly).length === 0);
}

/** The reduced basis, up to the scale of each member. */
export function groebnerBasis(polys: readonly Poly[]): Graded[] {
  let basis: Graded[] = [];
  let pairs: Pair[] = [];
  const admit = (candidate: Terms): void => {
    const poly = remainderOf(candidate, basis);
    if (poly.length === 0) return;
    const leading = leadingMonomial(poly);
    pairs = [...pairs.filter((pair) => !isSettledBy(pair, leading)), ...newPairs(poly, basis)];
    pairs.sort((a, b) => compareGraded(b.lcm, a.lcm));
    basis = [...basis.filter((old) => !dividesMonomial(leading, leadingMonomial(old))), poly];
  };

  const inputs = polys
    .filter((poly) => !poly.isZero)
    .map((poly) => poly.terms.toSorted((a, b) => compareGraded(b.exponents, a.exponents)))
    .sort((a, b) => compareGraded(leadingMonomial(a), leadingMonomial(b)));
  for (const input of inputs) admit(input);
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const shift = divideMonomials(pair.lcm, leadingMonomial(pair.first));
    admit(cancelTerm(timesTerm(pair.first, { coefficient: 1n, exponents: shift }), 0, pair.second));
  }
  return basis.map((poly) =>
    remainderOf(
      poly,
      basis.filter((other) => other !== poly),
    ),
  );
}

/** The chain criterion: the pair follows from the two that its members form with the newcomer. */
function isSettledBy({ first, second, lcm }: Pair, leading: Monomial): boolean {
  const differs = (poly: Graded): boolean =>
    compareMonomials(lcmOfMonomials(leadingMonomial(poly), leading), lcm) !== 0;
  return dividesMonomial(leading, lcm) && differs(first) && differs(second);
}

/** One pair for each minimal lcm, and none where the leading monomials are coprime. */
function newPairs(poly: Graded, basis: readonly Graded[]): Pair[] {
  const leading = leadingMonomial(poly);
  const isCoprime = ({ second, lcm }: Pair): boolean =>
    degreeOf(lcm) === degreeOf(leading) + degreeOf(leadingMonomial(second));
  const candidates = basis
    .map((second) => ({
      first: poly,
      second,
      lcm: lcmOfMonomials(leading, leadingMonomial(second)),
    }))
    .sort(
      (a, b) => degreeOf(a.lcm) - degreeOf(b.lcm) || Number(isCoprime(b)) - Number(isCoprime(a)),
    );

  const kept: Pair[] = [];
  for (const pair of candidates) {
    if (!kept.some(({ lcm }) => dividesMonomial(lcm, pair.lcm))) kept.push(pair);
  }
  return kept.filter((pair) => !isCoprime(pair));
}

/** A multiple of the remainder, with no term that a leading monomial of the basis divides. */
function remainderOf(poly: Terms, basis: readonly Graded[]): Graded {
  let rest = poly;
  for (let index = 0, steps = 1; index < rest.length; ) {
    const { exponents } = at(rest, index);
    const divisors = basis.filter((other) => dividesMonomial(leadingMonomial(other), exponents));
    const divisor = minBy(divisors, ({ length }) => length);
    if (!divisor) {
      index++;
      continue;
    }
    checkDeadline();
    rest = cancelTerm(rest, index, divisor);
    if (steps++ % 16 === 0) rest = withoutContent(rest);
  }
  return withoutContent(rest);
}

function cancelTerm(poly: Terms, index: number, divisor: Graded): Terms {
  const [term, leading] = [at(poly, index), at(divisor, 0)];
  const shared = gcdInt(term.coefficient, leading.coefficient);
  const scale = leading.coefficient / shared;
  return addTerms(
    scale === 1n ? poly : timesTerm(poly, { coefficient: scale, exponents: CONSTANT_MONOMIAL }),
    timesTerm(divisor, {
      coefficient: -term.coefficient / shared,
      exponents: divideMonomials(term.exponents, leading.exponents),
    }),
    compareGraded,
  );
}

function withoutContent(poly: Terms): Graded {
  const content = poly.reduce(
    (all, { coefficient }) => (all === 1n ? all : gcdInt(all, coefficient)),
    0n,
  );
  const divisor = (poly[0]?.coefficient ?? 0n) < 0n ? -content : content;
  if (divisor === 1n) return poly;
  return poly.map(({ coefficient, exponents }) => ({
    coefficient: coefficient / divisor,
    exponents,
  }));
}
