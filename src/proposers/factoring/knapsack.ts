// Van Hoeij's way round the exponential search among modular factors g of f. The polynomials
// f·g′/g add up, over the modular factors of a true factor, to one with small coefficients. So the
// 0-1 vector of each true factor is short in a lattice made from the top bits of those coefficients.
import { at, groupBy, range } from "../../base/lists.ts";
import { type Dense, derivativeDense } from "../../kernel/poly/dense.ts";
import type { Modulus } from "./hensel.ts";
import { shortSublattice } from "./lattice.ts";

/** So few modular factors are searched faster than they are merged. */
export const FEW_FACTORS = 10;

/** How many bits of each coefficient go into the lattice. */
export function knapsackBits(factorCount: number): number {
  return 2 * factorCount + 20;
}

/**
 * Multiplies together modular factors that are proved to belong to the same true factor. The modulus
 * must exceed 2^knapsackBits times every coefficient of f·g′/g for a true factor g.
 */
export function mergeFactors(poly: Dense, factors: readonly Dense[], modulus: Modulus): Dense[] {
  const count = factors.length;
  const scale = 1n << BigInt(knapsackBits(count));
  const data = factors.map((g) =>
    modulus.mul(modulus.divide(poly, g).quotient, derivativeDense(g)),
  );

  // In a true vector a new entry is below 1 + count, from rounding down; each 1 is given that weight.
  const weight = BigInt(count + 1);
  let rows: (readonly bigint[])[] = range(count).map((i) =>
    range(count).map((j) => (i === j ? weight : 0n)),
  );
  let groups = range(count).map((k) => [k]);

  for (let power = poly.length - 3; power >= 0; power--) {
    const column = data.map((entries) => ((entries[power] ?? 0n) * scale) / modulus.value);
    const entryOf = (row: readonly bigint[]): bigint =>
      column.reduce((sum, value, k) => sum + value * (at(row, k) / weight), 0n) % scale;
    const width = at(rows, 0).length;
    rows = shortSublattice(
      [[...range(width).map(() => 0n), scale], ...rows.map((row) => [...row, entryOf(row)])],
      weight * weight * BigInt(width + 1),
    );
    groups = equalColumns(rows, count);
    if (groups.length <= Math.max(rows.length < count ? rows.length : 0, FEW_FACTORS)) break;
  }
  return groups.map((group) =>
    group.map((k) => at(factors, k)).reduce((a, b) => modulus.mul(a, b)),
  );
}

/** Columns that agree in every row agree in every vector of the lattice. */
function equalColumns(rows: readonly (readonly bigint[])[], count: number): number[][] {
  return [...groupBy(range(count), (k) => rows.map((row) => at(row, k)).join()).values()];
}
