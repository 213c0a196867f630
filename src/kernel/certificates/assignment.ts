// Certificates for the assignment problem: give each row a column of its own at least total cost.
// If u[i] + v[j] ≤ cost[i][j] for every permitted pair, any assignment costs at least the sum of
// all u and of the smallest v, one for each row. An assignment that meets this bound is optimal.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { proved } from "../mint.ts";
import type { Theorem } from "../theorem.ts";
import { decimalPlaces, fromUnits, inUnits } from "./decimal-costs.ts";

/** Rows of equal length, no more of them than columns. A forbidden pair costs `Infinity`. */
export type Costs = readonly Float64Array[];

/** u and v, in units of 10^−places. */
export interface Duals {
  readonly places: number;
  readonly rows: readonly bigint[];
  readonly columns: readonly bigint[];
}

export interface OptimalAssignment {
  readonly kind: "optimal assignment";
  readonly costs: Costs;
  readonly columnOfRow: readonly number[];
  readonly total: Rational;
}

export function checkOptimalAssignment(
  costs: Costs,
  columnOfRow: readonly number[],
  duals: Duals,
): Theorem<OptimalAssignment> | undefined {
  const { places, rows, columns } = duals;
  if (rows.length !== costs.length || columns.length !== at(costs, 0).length) return undefined;
  if (columnOfRow.length !== costs.length || new Set(columnOfRow).size < costs.length) {
    return undefined;
  }
  const chosen = columnOfRow.map((column, row) => at(costs, row)[column] ?? Infinity);
  if (!chosen.every((cost) => Number.isFinite(cost) && decimalPlaces(cost) <= places)) {
    return undefined;
  }

  const total = sum(chosen.map(inUnits(places)));
  const smallest = columns.toSorted((a, b) => (a < b ? -1 : 1)).slice(0, costs.length);
  if (total !== sum(rows) + sum(smallest) || !staysBelowCosts(costs, duals)) return undefined;
  return proved(
    {
      kind: "optimal assignment",
      costs,
      columnOfRow,
      total: Rational.of(total, 10n ** BigInt(places)),
    },
    {
      over: "real",
      method: "dual prices, checked exactly against every pair, show that none does better",
    },
  );
}

function sum(terms: readonly bigint[]): bigint {
  return terms.reduce((a, b) => a + b, 0n);
}

/** Whether u[i] + v[j] ≤ cost[i][j] throughout. Doubles settle the clear cases, integers the rest. */
function staysBelowCosts(costs: Costs, { places, rows, columns }: Duals): boolean {
  const unitsOf = inUnits(places);
  const above = (units: bigint): number => upperBound(units, places);
  const columnBounds = Float64Array.from(columns, above);

  return costs.every((row, i) => {
    checkDeadline();
    const u = at(rows, i);
    return unclearColumns(row, above(u), columnBounds, places === 0).every((j) => {
      const cost = at(row, j);
      return Number.isFinite(cost) && u + at(columns, j) <= unitsOf(cost);
    });
  });
}

/**
 * Rounding is monotone, so a strict order of two doubles is that of the numbers that they round.
 * Where the bounds are integers, a sum that is a safe integer was not rounded, and may tie.
 */
function unclearColumns(row: Float64Array, u: number, v: Float64Array, isWhole: boolean): number[] {
  const unclear: number[] = [];
  for (let j = 0; j < row.length; j++) {
    const cost = row[j] as number;
    const bound = u + (v[j] as number);
    if (cost > bound || cost === Infinity) continue;
    if (!(isWhole && cost === bound && Number.isSafeInteger(bound))) unclear.push(j);
  }
  return unclear;
}

/** A double that is at least units/10^places. */
function upperBound(units: bigint, places: number): number {
  const nearest = fromUnits(units, places);
  if (!Number.isFinite(nearest)) return Infinity;
  if (places === 0 && Number.isSafeInteger(nearest)) return nearest;
  return nearest + Math.abs(nearest) * 2 ** -50 + 2 ** -1000;
}

/** There is no assignment, since these rows may take only these columns, which are fewer (Hall). */
export interface Bottleneck {
  readonly kind: "bottleneck";
  readonly costs: Costs;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export function checkBottleneck(
  costs: Costs,
  crowded: readonly number[],
): Theorem<Bottleneck> | undefined {
  const rows = [...costs.keys()].filter((i) => crowded.includes(i));
  const columns = [...at(costs, 0).keys()].filter((j) =>
    rows.some((i) => at(costs, i)[j] !== Infinity),
  );
  if (columns.length >= rows.length) return undefined;
  const method = `Hall's condition fails: ${rows.length} compete for ${columns.length}`;
  return proved({ kind: "bottleneck", costs, rows, columns }, { over: "real", method });
}
