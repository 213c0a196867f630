// Cyclotomic polynomials are irreducible but split into many factors modulo every prime, so they
// are taken out before the general method starts.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { splitSmallPrimes } from "../../expr/integers.ts";
import { scaledValue, toDense } from "../poly/dense.ts";
import { Poly } from "../poly/poly.ts";

/** Orders are kept where `splitSmallPrimes` gives primes only. */
const LARGEST_ORDER = 1_000_000;

function primesOf(order: number): number[] {
  return [...splitSmallPrimes(BigInt(order)).keys()].map(Number);
}

/** The orders whose cyclotomic polynomial has at most this degree: n/φ(n) is below 6 in our range. */
function* ordersUpToDegree(most: number): Generator<{ order: number; degree: number }> {
  for (let order = 1; order <= Math.min(6 * most, LARGEST_ORDER); order++) {
    const degree = primesOf(order).reduce((count, prime) => (count / prime) * (prime - 1), order);
    if (degree <= most) yield { order, degree };
  }
}

/** The d for which x^d − 1 stands above and below the line in Möbius's formula for Φ(order). */
function moebiusExponents(order: number): { above: number[]; below: number[] } {
  let [above, below]: [number[], number[]] = [[order], []];
  for (const prime of primesOf(order)) {
    const divided = (d: number): number => d / prime;
    [above, below] = [above.concat(below.map(divided)), below.concat(above.map(divided))];
  }
  return { above, below };
}

function cyclotomic(order: number, variable: number): Poly {
  const { above, below } = moebiusExponents(order);
  const binomial = (d: number): Poly => Poly.variable(variable, d).sub(Poly.ONE);
  return below.reduce(
    (rest, d) => rest.divideExactly(binomial(d)),
    Poly.product(above.map(binomial)),
  );
}

function cyclotomicAtTwo(order: number): bigint {
  const { above, below } = moebiusExponents(order);
  const product = (exponents: readonly number[]): bigint =>
    exponents.reduce((all, d) => all * ((1n << BigInt(d)) - 1n), 1n);
  return product(above) / product(below);
}

/** The n for which a polynomial in variable 0 is Φ(n), if there is one. */
export function cyclotomicOrder(poly: Poly): number | undefined {
  const dense = toDense(poly);
  if (at(dense, -1) !== 1n || dense.some((value, k) => value !== at(dense, -1 - k)))
    return undefined;
  return [...ordersUpToDegree(poly.totalDegree)].find(
    ({ order, degree }) => degree === poly.totalDegree && cyclotomic(order, 0).equals(poly),
  )?.order;
}

/** The cyclotomic factors of a square-free polynomial in one variable, and what is left. */
export function splitCyclotomic(poly: Poly): { factors: Poly[]; rest: Poly } {
  const variable = at(poly.variables, 0);
  const value = scaledValue(toDense(poly), 2n);
  const factors: Poly[] = [];
  let rest = poly;
  for (const { order, degree } of ordersUpToDegree(poly.totalDegree)) {
    checkDeadline();
    if (rest.isConstant) break;
    if (degree > rest.degree(variable) || value % cyclotomicAtTwo(order) !== 0n) continue;
    const factor = cyclotomic(order, variable);
    const quotient = rest.divide(factor);
    if (quotient) factors.push(factor);
    rest = quotient ?? rest;
  }
  return { factors, rest };
}
