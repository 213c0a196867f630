/** The exponent of each variable in turn, with no zeros at the end. */
export type Monomial = readonly number[];

export const CONSTANT_MONOMIAL: Monomial = [];

export function exponentOf(monomial: Monomial, variable: number): number {
  return variable < monomial.length ? (monomial[variable] as number) : 0;
}

export function trimmed(exponents: number[]): Monomial {
  while (exponents.length > 0 && exponents[exponents.length - 1] === 0) exponents.pop();
  return exponents;
}

export function withExponent(monomial: Monomial, variable: number, exponent: number): Monomial {
  if (exponentOf(monomial, variable) === exponent) return monomial;
  const exponents = monomial.slice();
  while (exponents.length < variable) exponents.push(0);
  exponents[variable] = exponent;
  return trimmed(exponents);
}

export function degreeOf(monomial: Monomial): number {
  let degree = 0;
  for (const exponent of monomial) degree += exponent;
  return degree;
}

/** Lexicographic, with variable 0 weighing most. */
export function compareMonomials(a: Monomial, b: Monomial): number {
  const shared = Math.min(a.length, b.length);
  for (let k = 0; k < shared; k++) {
    if (a[k] !== b[k]) return (a[k] as number) - (b[k] as number);
  }
  return a.length - b.length;
}

export function multiplyMonomials(a: Monomial, b: Monomial): Monomial {
  if (a.length < b.length) return multiplyMonomials(b, a);
  if (b.length === 0) return a;
  const product = a.slice();
  for (let k = 0; k < b.length; k++) product[k] = (a[k] as number) + (b[k] as number);
  return product;
}

export function dividesMonomial(divisor: Monomial, multiple: Monomial): boolean {
  if (divisor.length > multiple.length) return false;
  for (let k = 0; k < divisor.length; k++) {
    if ((divisor[k] as number) > (multiple[k] as number)) return false;
  }
  return true;
}

/** For a divisor that divides. */
export function divideMonomials(multiple: Monomial, divisor: Monomial): Monomial {
  if (divisor.length === 0) return multiple;
  return trimmed(multiple.map((exponent, k) => exponent - exponentOf(divisor, k)));
}

export function gcdOfMonomials(a: Monomial, b: Monomial): Monomial {
  return trimmed(a.map((exponent, k) => Math.min(exponent, exponentOf(b, k))));
}

export function lcmOfMonomials(a: Monomial, b: Monomial): Monomial {
  if (a.length < b.length) return lcmOfMonomials(b, a);
  return a.map((exponent, k) => Math.max(exponent, exponentOf(b, k)));
}
