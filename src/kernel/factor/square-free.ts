import { at } from "../../base/lists.ts";
import { toDense } from "../poly/dense.ts";
import { commonTerm, contentIn, gcd } from "../poly/gcd.ts";
import { Poly } from "../poly/poly.ts";

export interface Power {
  /** Not constant, primitive, and with a positive leading coefficient. */
  readonly factor: Poly;
  readonly power: number;
}

/** A polynomial as an integer times powers of coprime factors. */
export interface Factorization {
  readonly content: bigint;
  readonly factors: readonly Power[];
}

/** One square-free factor for each power that occurs, in rising order of power. */
export function squareFree(poly: Poly): Factorization {
  const { content, factors } = squareFreePieces(poly);
  const byPower = new Map<number, Poly>();
  for (const { factor, power } of factors) {
    byPower.set(power, factor.mul(byPower.get(power) ?? Poly.ONE));
  }
  const joined = [...byPower].map(([power, factor]) => ({ factor, power }));
  return { content, factors: joined.sort((a, b) => a.power - b.power) };
}

/** The primitive polynomial with the same zeros and no repeated factor. */
export function squareFreePart(poly: Poly): Poly {
  if (poly.isZero) return poly;
  return Poly.product(squareFreePieces(poly).factors.map(({ factor }) => factor));
}

/** Square-free factors, kept apart wherever they were found apart. */
export function squareFreePieces(poly: Poly): Factorization {
  if (poly.isConstant) return { content: poly.leadingCoefficient, factors: [] };
  const term = commonTerm(poly);
  const factors = term.variables.map((v) => ({ factor: Poly.variable(v), power: term.degree(v) }));

  for (let rest = poly.divideExactly(term); !rest.isConstant; ) {
    const variable = at(rest.variables, 0);
    const content = contentIn(rest, variable);
    factors.push(...yun(rest.divideExactly(content), variable));
    rest = content;
  }
  return { content: term.leadingCoefficient, factors };
}

function isSquareFreeQuadratic(poly: Poly, variable: number): boolean {
  if (poly.degree(variable) !== 2 || poly.variables.length > 1) return false;
  const [c = 0n, b = 0n, a = 0n] = toDense(poly);
  return b * b !== 4n * a * c;
}

/** Yun's algorithm, for a polynomial that is primitive in the variable. */
function yun(poly: Poly, variable: number): Power[] {
  if (poly.degree(variable) === 1 || isSquareFreeQuadratic(poly, variable))
    return [{ factor: poly, power: 1 }];
  const factors: Power[] = [];
  let [rest, slope] = [poly, poly.derivative(variable)];
  for (let power = 0; !rest.isConstant; power++) {
    const factor = gcd(rest, slope);
    if (power > 0 && !factor.isConstant) factors.push({ factor, power });
    rest = rest.divideExactly(factor);
    slope = slope.divideExactly(factor).sub(rest.derivative(variable));
  }
  return factors;
}
