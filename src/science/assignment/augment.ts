// Shortest augmenting paths (Jonker and Volgenant), in doubles. Prices u and v keep every reduced
// cost, cost − u − v, non-negative and those of matched pairs zero, so Dijkstra's search finds the
// cheapest way to place one more row. The prices at the end are the duals that prove optimality.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import type { Costs } from "../../kernel/index.ts";
import { FREE, type Matching, startingMatching } from "./matching.ts";

interface Paths {
  /** NaN once a column is reached, so that no comparison picks it again. */
  readonly distance: Float64Array;
  readonly cameFrom: Int32Array;
}

/** The cheapest matching of every row, or rows that have too few columns between them. */
export function matchRows(costs: Costs): Matching | { readonly stuck: number[] } {
  const width = at(costs, 0).length;
  const matching = startingMatching(costs);
  const paths: Paths = {
    distance: new Float64Array(width),
    cameFrom: new Int32Array(width),
  };
  for (let row = 0; row < costs.length; row++) {
    checkDeadline();
    const stuck = matching.columnOfRow[row] === FREE && placeRow(costs, matching, paths, row);
    if (stuck) return { stuck };
  }
  return matching;
}

/** Matches one more row. Where no path leads to a free column, gives the rows that were met. */
function placeRow(costs: Costs, matching: Matching, paths: Paths, start: number) {
  const { rowOfColumn, prices } = matching;
  const reached: { column: number; length: number }[] = [];
  paths.distance.fill(Infinity);

  for (let row = start, offset = 0; ; ) {
    const column = relaxFrom(at(costs, row), row, offset, matching, paths);
    const length = paths.distance[column] ?? Infinity;
    if (length === Infinity) return [start, ...reached.map((met) => at(rowOfColumn, met.column))];

    row = at(rowOfColumn, column);
    if (row === FREE) {
      for (const met of reached)
        prices[met.column] = at(prices, met.column) + (met.length - length);
      flipPath(matching, paths, column);
      return undefined;
    }
    offset = length - (at(at(costs, row), column) - at(prices, column));
    reached.push({ column, length });
    paths.distance[column] = Number.NaN;
  }
}

/** Shortens paths through one row, and gives the nearest column that is not yet reached. */
function relaxFrom(
  rowCosts: Float64Array,
  row: number,
  offset: number,
  { rowOfColumn, prices }: Matching,
  { distance, cameFrom }: Paths,
): number {
  let least = Infinity;
  let nearest = FREE;
  for (let j = 0; j < distance.length; j++) {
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
      nearest = j;
    }
  }
  return nearest;
}

function flipPath({ columnOfRow, rowOfColumn }: Matching, { cameFrom }: Paths, end: number): void {
  for (let column = end; column !== FREE; ) {
    const row = at(cameFrom, column);
    const vacated = at(columnOfRow, row);
    rowOfColumn[column] = row;
    columnOfRow[row] = column;
    column = vacated;
  }
}
