// Cyclotomic polynomials are irreducible but split into many factors modulo every prime, so they
// are taken out before the general method starts.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range, sum } from "../../base/lists.ts";
import { splitSmallPrimes } from "../../expr/integers.ts";
import { scaledValue, toDense } from "../../kernel/poly/dense.ts";
import { Poly } from "../../kernel/poly/poly.ts";

/** The orders whose cyclotomic polynomial has at most this degree: n/φ(n) is below 6 in our range. */
function* ordersUpToDegree(most: number): Generator<{ order: number; degree: number }> {
  // The values of φ at the divisors of n add up to n.
  const totients = range(6 * most + 1);
  for (let order = 1; order <= 6 * most; order++) {
    const degree = at(totients, order);
    for (let n = 2 * order; n <= 6 * most; n += order) totients[n] = at(totients, n) - degree;
    if (degree <= most) yield { order, degree };
  }
}

/** The d for which x^d − 1 stands above and below the line in Möbius's formula for Φ(order). */
function moebiusExponents(order: number): { above: number[]; below: number[] } {
  let [above, below]: [number[], number[]] = [[order], []];
  for (const prime of splitSmallPrimes(BigInt(order)).keys()) {
    const divided = (d: number): number => d / Number(prime);
    [above, below] = [above.concat(below.map(divided)), below.concat(above.map(divided))];
  }
  return { above, below };
}

/** As a power series, where multiplying or dividing by 1 − x^d is one pass. */
function cyclotomic(order: number, variable: number): Poly {
  const { above, below } = moebiusExponents(order);
  const series = new Array<bigint>(sum(above) - sum(below) + 1).fill(0n).fill(1n, 0, 1);
  for (const d of above) {
    for (let k = series.length - 1; k >= d; k--) series[k] = at(series, k) - at(series, k - d);
  }
  for (const d of below) {
    for (let k = d; k < series.length; k++) series[k] = at(series, k) + at(series, k - d);
  }
  return Poly.fromCoefficients(series, variable).abs();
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
  const degree = poly.totalDegree;
  if (poly.terms.length === 2 && poly.height === 1n && at(poly.terms, 1).exponents.length === 0) {
    // x^n + 1 is (x^2n − 1)/(x^n − 1).
    const isPlus = at(poly.terms, 1).coefficient > 0n;
    const divides = (d: number): boolean =>
      isPlus ? (2 * degree) % d === 0 && degree % d !== 0 : degree % d === 0;
    const orders = range(2 * degree + 1)
      .slice(1)
      .filter(divides);
    return { factors: orders.map((order) => cyclotomic(order, variable)), rest: Poly.ONE };
  }

  const value = scaledValue(toDense(poly), 2n);
  const factors: Poly[] = [];
  let rest = poly;
  for (const { order, degree: own } of ordersUpToDegree(degree)) {
    checkDeadline();
    if (rest.isConstant) break;
    if (own > rest.degree(variable) || value % cyclotomicAtTwo(order) !== 0n) continue;
    const factor = cyclotomic(order, variable);
    const quotient = rest.divide(factor);
    if (quotient) factors.push(factor);
    rest = quotient ?? rest;
  }
  return { factors, rest };
}
