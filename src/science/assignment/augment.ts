// Shortest augmenting paths (Jonker and Volgenant), in doubles. Prices u and v keep every reduced
// cost, cost − u − v, non-negative and those of matched pairs zero, so Dijkstra's search finds the
// cheapest way to place one more row. The prices at the end are the duals that prove optimality.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import type { Costs } from "../../kernel/certificates/assignment.ts";

export const FREE = -1;

export interface Matching {
  readonly columnOfRow: Int32Array;
  readonly rowOfColumn: Int32Array;
  /** v. A row's price is its matched cost less its column's price. */
  readonly prices: Float64Array;
}

interface Search {
  readonly distance: Float64Array;
  readonly cameFrom: Int32Array;
  /** Columns not yet reached come first, and those reached after them. */
  readonly order: Int32Array;
}

/** The cheapest matching of every row, or rows that have too few columns between them. */
export function matchRows(costs: Costs): Matching | { readonly stuck: number[] } {
  const width = at(costs, 0).length;
  const matching: Matching = {
    columnOfRow: new Int32Array(costs.length).fill(FREE),
    rowOfColumn: new Int32Array(width).fill(FREE),
    prices: new Float64Array(width),
  };
  // A column that may stay free must keep the price 0.
  if (costs.length === width) reduceColumns(costs, matching);

  const search: Search = {
    distance: new Float64Array(width),
    cameFrom: new Int32Array(width),
    order: Int32Array.from(matching.prices.keys()),
  };
  for (let row = 0; row < costs.length; row++) {
    checkDeadline();
    const stuck = matching.columnOfRow[row] === FREE && placeRow(costs, matching, search, row);
    if (stuck) return { stuck };
  }
  return matching;
}

/** Prices each column at its least cost, and gives it to that row where the row is free. */
function reduceColumns(costs: Costs, { columnOfRow, rowOfColumn, prices }: Matching): void {
  const cheapestRow = new Int32Array(prices.length);
  prices.fill(Infinity);
  costs.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) {
      if ((row[j] as number) >= (prices[j] as number)) continue;
      prices[j] = row[j] as number;
      cheapestRow[j] = i;
    }
  });

  cheapestRow.forEach((i, j) => {
    if (prices[j] === Infinity) {
      prices[j] = 0;
    } else if (columnOfRow[i] === FREE) {
      columnOfRow[i] = j;
      rowOfColumn[j] = i;
    }
  });
}

/** Matches one more row. Where no path leads to a free column, gives the rows that were met. */
function placeRow(costs: Costs, matching: Matching, search: Search, start: number) {
  const { rowOfColumn, prices } = matching;
  const { distance, order } = search;
  distance.fill(Infinity);

  let [row, offset] = [start, 0];
  for (let open = order.length; ; open--) {
    const nearest = relaxFrom(at(costs, row), row, offset, open, matching, search);
    const column = order[nearest] as number;
    const length = distance[column] as number;
    if (length === Infinity) return [start, ...order.slice(open).map((j) => at(rowOfColumn, j))];

    row = rowOfColumn[column] as number;
    if (row === FREE) {
      for (let k = open; k < order.length; k++) {
        const j = order[k] as number;
        prices[j] = (prices[j] as number) + ((distance[j] as number) - length);
      }
      flipPath(matching, search, column);
      return undefined;
    }
    offset = length - ((at(costs, row)[column] as number) - (prices[column] as number));
    order[nearest] = order[open - 1] as number;
    order[open - 1] = column;
  }
}

/** Shortens paths through one row, and gives the place in `order` of the nearest open column. */
function relaxFrom(
  rowCosts: Float64Array,
  row: number,
  offset: number,
  open: number,
  { rowOfColumn, prices }: Matching,
  { distance, cameFrom, order }: Search,
): number {
  let least = Infinity;
  let nearest = 0;
  for (let k = 0; k < open; k++) {
    const j = order[k] as number;
    const through = offset + ((rowCosts[j] as number) - (prices[j] as number));
    let length = distance[j] as number;
    if (through < length) {
      length = through;
      distance[j] = through;
      cameFrom[j] = row;
    }
    // Among ties a free column ends the search at once.
    if (length <= least && (length < least || rowOfColumn[j] === FREE)) {
      least = length;
      nearest = k;
    }
  }
  return nearest;
}

function flipPath({ columnOfRow, rowOfColumn }: Matching, { cameFrom }: Search, end: number): void {
  for (let column = end; column !== FREE; ) {
    const row = at(cameFrom, column);
    const vacated = at(columnOfRow, row);
    rowOfColumn[column] = row;
    columnOfRow[row] = column;
    column = vacated;
  }
}
