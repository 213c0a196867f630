// Division with remainder in one variable, and what rests on it: subresultants and resultants.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { gcdInt } from "../../expr/integers.ts";
import { Poly } from "./poly.ts";

/** multiplier·a = quotient·b + remainder, with the remainder of lower degree than b. */
export interface PseudoDivision {
  readonly quotient: Poly;
  readonly remainder: Poly;
  /** The leading coefficient of b to the power deg a − deg b + 1; 1 if a has the lower degree. */
  readonly multiplier: Poly;
}

export function pseudoDivide(a: Poly, b: Poly, variable: number): PseudoDivision {
  const { digits, remainder } = eliminate(a, b, variable);
  const leading = b.coefficient(variable);
  const quotient = digits.reverse().map((digit, power) => digit.mul(leading.pow(power)));
  return {
    quotient: Poly.fromCoefficients(quotient, variable),
    remainder,
    multiplier: leading.pow(digits.length),
  };
}

export function pseudoRemainder(a: Poly, b: Poly, variable: number): Poly {
  return eliminate(a, b, variable).remainder;
}

function eliminate(a: Poly, b: Poly, variable: number): { digits: Poly[]; remainder: Poly } {
  const lower = b.coefficients(variable).map((coefficient) => coefficient.neg());
  const leading = at(lower, -1).neg();
  lower.pop();

  const digits: Poly[] = [];
  let rest = a.coefficients(variable);
  while (rest.length > lower.length) {
    checkDeadline();
    const digit = rest.pop() as Poly;
    digits.push(digit);
    if (!leading.isOne) rest = rest.map((coefficient) => coefficient.mul(leading));
    const shift = rest.length - lower.length;
    for (let k = 0; k < lower.length && !digit.isZero; k++) {
      rest[shift + k] = at(rest, shift + k).add(at(lower, k).mul(digit));
    }
  }
  return { digits, remainder: Poly.fromCoefficients(rest, variable) };
}

/**
 * Collins's remainder sequence of two non-zero polynomials, up to its last member that is not zero.
 * Dividing each remainder by a factor known in advance keeps it as small as
 * a minor of the Sylvester matrix.
 */
export function subresultants(
  first: Poly,
  second: Poly,
  variable: number,
): { last: Poly; resultant: Poly } {
  const swapped = first.degree(variable) < second.degree(variable);
  let [a, b] = swapped ? [second, first] : [first, second];
  const bothOdd = (): boolean => a.degree(variable) % 2 === 1 && b.degree(variable) % 2 === 1;
  let negative = swapped && bothOdd();
  let [leading, principal] = [Poly.ONE, Poly.ONE];

  for (;;) {
    const drop = a.degree(variable) - b.degree(variable);
    const nextLeading = b.coefficient(variable);
    const nextPrincipal =
      drop === 0 ? principal : nextLeading.pow(drop).divideExactly(principal.pow(drop - 1));
    if (!b.has(variable)) return { last: b, resultant: nextPrincipal.scale(negative ? -1n : 1n) };

    if (bothOdd()) negative = !negative;
    const remainder = pseudoRemainder(a, b, variable);
    if (remainder.isZero) return { last: b, resultant: Poly.ZERO };
    [a, b] = [b, remainder.divideExactly(leading.mul(principal.pow(drop)))];
    [leading, principal] = [nextLeading, nextPrincipal];
  }
}

export function resultant(a: Poly, b: Poly, variable: number): Poly {
  return a.isZero || b.isZero ? Poly.ZERO : subresultants(a, b, variable).resultant;
}

/** For coprime a and m: cofactor·a ≡ scale modulo m, where the scale is free of the variable. */
export function inverseModulo(
  a: Poly,
  m: Poly,
  variable: number,
): { cofactor: Poly; scale: Poly } | undefined {
  let previous = { cofactor: Poly.ZERO, scale: m };
  let current = { cofactor: Poly.ONE, scale: a };
  while (current.scale.has(variable)) {
    const { quotient, remainder, multiplier } = pseudoDivide(
      previous.scale,
      current.scale,
      variable,
    );
    if (remainder.isZero) return undefined;
    const cofactor = previous.cofactor.mul(multiplier).sub(current.cofactor.mul(quotient));
    const content = Poly.constant(gcdInt(remainder.content(), cofactor.content()));
    previous = current;
    current = {
      cofactor: cofactor.divideExactly(content),
      scale: remainder.divideExactly(content),
    };
  }
  return current.scale.isZero ? undefined : current;
}
