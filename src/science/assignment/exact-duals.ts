// From prices in doubles to exact ones. Moving a row from column a to column b demands
// v[b] ≤ v[a] + cost[b] − cost[a]; Bellman and Ford's method lowers the prices until every demand
// is met. Only pairs that are nearly tight can matter, so few need big integers. A cycle of demands
// that cannot be met is an improvement that rounding hid, and is made.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import type { Costs, Duals } from "../../kernel/index.ts";
import { decimalPlaces, inUnits } from "../../kernel/index.ts";
import { FREE, type Matching } from "./matching.ts";

/** For each row, its exact cost at each column that can matter. */
type Pairs = readonly ReadonlyMap<number, bigint>[];

/** The prices as they stand, rounded to whole numbers: exact when the costs are small integers. */
export function wholeDuals(costs: Costs, { columnOfRow, prices }: Matching): Duals {
  const unitsOf = inUnits(0);
  const columns = Array.from(prices, unitsOf);
  const rows = Array.from(columnOfRow, (j, i) => unitsOf(at(at(costs, i), j)) - at(columns, j));
  return { places: 0, rows, columns };
}

/** Takes the pairs whose reduced cost is within `margin`, relative to the prices. May rematch. */
export function exactDuals(costs: Costs, matching: Matching, margin: number): Duals {
  const near = nearlyTightColumns(costs, matching, margin);
  const distinct = new Set(near.flatMap((columns, i) => columns.map((j) => at(at(costs, i), j))));
  const places = [...distinct].reduce((most, cost) => Math.max(most, decimalPlaces(cost)), 0);
  const unitsOf = inUnits(places);
  const pairs = near.map(
    (columns, i) => new Map(columns.map((j) => [j, unitsOf(at(at(costs, i), j))])),
  );

  // One more node, of price 0, stands for all the free columns: any column may become free.
  const prices = [...Array.from(matching.prices, unitsOf), 0n];
  for (let cycle = lowerPrices(pairs, matching, prices); cycle; ) {
    rotate(matching, cycle);
    cycle = lowerPrices(pairs, matching, prices);
  }
  const rows = Array.from(matching.columnOfRow, (j, i) => costOf(pairs, i, j) - at(prices, j));
  return { places, rows, columns: prices.slice(0, -1) };
}

function nearlyTightColumns(costs: Costs, { columnOfRow, prices }: Matching, margin: number) {
  const rowPrices = costs.map((row, i) => {
    const column = at(columnOfRow, i);
    return at(row, column) - at(prices, column);
  });
  const size = Math.max(Number.MIN_VALUE, ...rowPrices.map(Math.abs), ...prices.map(Math.abs));

  return costs.map((row, i) =>
    columnsBelow(row, prices, at(rowPrices, i) + margin * size, at(columnOfRow, i)),
  );
}

function columnsBelow(row: Float64Array, prices: Float64Array, limit: number, own: number) {
  const columns = [own];
  for (let j = 0; j < row.length; j++) {
    if ((row[j] as number) - (prices[j] as number) < limit && j !== own) columns.push(j);
  }
  return columns;
}

function costOf(pairs: Pairs, row: number, column: number): bigint {
  const cost = at(pairs, row).get(column);
  if (cost === undefined) throw new RangeError("a matched pair is always among the pairs");
  return cost;
}

/** Meets every demand, or gives a cycle of them that cannot be met, each node before its cause. */
function lowerPrices(pairs: Pairs, { rowOfColumn }: Matching, prices: bigint[]) {
  const hub = rowOfColumn.length;
  const toAnyColumn = new Map(range(hub).map((column) => [column, 0n]));
  const toHub = new Map([[hub, 0n]]);
  const cause = new Int32Array(hub + 1).fill(FREE);
  const waiting = new Set(range(pairs.length < hub ? hub + 1 : hub));

  for (const from of waiting) {
    checkDeadline();
    waiting.delete(from);
    const row = rowOfColumn[from] ?? FREE;
    const vacancies = from === hub ? toAnyColumn : toHub;
    const base = at(prices, from) - (row === FREE ? 0n : costOf(pairs, row, from));

    for (const [to, cost] of row === FREE ? vacancies : at(pairs, row)) {
      if (base + cost >= (prices[to] as bigint)) continue;
      const cycle = chainOfCauses(cause, from, to);
      if (cycle) return cycle;
      prices[to] = base + cost;
      cause[to] = from;
      waiting.add(to);
    }
  }
  return undefined;
}

function chainOfCauses(cause: Int32Array, from: number, to: number): number[] | undefined {
  let node = from;
  while (node !== to && node !== FREE) node = cause[node] as number;
  if (node === FREE) return undefined;

  const chain = [from];
  while (at(chain, -1) !== to) chain.push(at(cause, at(chain, -1)));
  return chain;
}

/** Each column on the cycle takes the row of its cause. */
function rotate({ columnOfRow, rowOfColumn }: Matching, cycle: readonly number[]): void {
  const rows = cycle.map((column) => rowOfColumn[column] ?? FREE);
  cycle.forEach((column, k) => {
    const row = at(rows, (k + 1) % cycle.length);
    if (column < rowOfColumn.length) rowOfColumn[column] = row;
    if (row !== FREE) columnOfRow[row] = column;
  });
}
