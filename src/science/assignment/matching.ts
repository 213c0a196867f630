// A partial matching in which each matched row has its cheapest column at the going prices, and
// Jonker and Volgenant's two quick ways to match most rows before any search.
import { at } from "../../base/lists.ts";
import type { Costs } from "../../kernel/index.ts";

export const FREE = -1;

export interface Matching {
  readonly columnOfRow: Int32Array;
  readonly rowOfColumn: Int32Array;
  /** v. A row's price is its matched cost less its column's price. */
  readonly prices: Float64Array;
}

/** Bidding can go on for long over the last few rows, which a search places faster. */
const BIDS_PER_ROW = 6;

export function startingMatching(costs: Costs): Matching {
  const width = at(costs, 0).length;
  const matching: Matching = {
    columnOfRow: new Int32Array(costs.length).fill(FREE),
    rowOfColumn: new Int32Array(width).fill(FREE),
    prices: new Float64Array(width),
  };
  // A column that may stay free must keep the price 0.
  if (costs.length === width) reduceColumns(costs, matching);

  const bidders = [...costs.keys()].filter((row) => matching.columnOfRow[row] === FREE);
  for (const [turn, row] of bidders.entries()) {
    if (turn === BIDS_PER_ROW * costs.length) break;
    const outbid = bid(at(costs, row), row, matching);
    if (outbid !== FREE) bidders.push(outbid);
  }
  return matching;
}

/** Prices each column at its least cost, and gives it to that row where the row is free. */
function reduceColumns(costs: Costs, { columnOfRow, rowOfColumn, prices }: Matching): void {
  const cheapestRow = new Int32Array(prices.length);
  prices.fill(Infinity);
  for (const [i, row] of costs.entries()) lowerToRow(row, i, prices, cheapestRow);

  cheapestRow.forEach((i, j) => {
    if (prices[j] === Infinity) {
      prices[j] = 0;
    } else if (columnOfRow[i] === FREE) {
      columnOfRow[i] = j;
      rowOfColumn[j] = i;
    }
  });
}

function lowerToRow(row: Float64Array, i: number, prices: Float64Array, cheapestRow: Int32Array) {
  for (let j = 0; j < row.length; j++) {
    if ((row[j] as number) >= (prices[j] as number)) continue;
    prices[j] = row[j] as number;
    cheapestRow[j] = i;
  }
}

/** The row takes its best column, and makes it as dear as its second best. Gives the row it ousts. */
function bid(rowCosts: Float64Array, row: number, { columnOfRow, rowOfColumn, prices }: Matching) {
  let best = Infinity;
  let second = Infinity;
  let column = FREE;
  for (let j = 0; j < rowCosts.length; j++) {
    const reduced = (rowCosts[j] as number) - (prices[j] as number);
    if (reduced > second) continue;
    if (reduced < best || (reduced === best && rowOfColumn[j] === FREE)) {
      second = best;
      best = reduced;
      column = j;
    } else {
      second = reduced;
    }
  }
  const ousted = rowOfColumn[column] ?? FREE;
  if (second === Infinity || (second === best && ousted !== FREE)) return FREE;

  prices[column] = at(prices, column) - (second - best);
  rowOfColumn[column] = row;
  columnOfRow[row] = column;
  if (ousted !== FREE) columnOfRow[ousted] = FREE;
  return ousted;
}
