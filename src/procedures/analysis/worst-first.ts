import { at } from "../../base/lists.ts";
import type { Dyadic } from "../../kernel/index.ts";

/** Cells waiting to be refined. Among equally bad ones, the newest goes first. */
export class WorstFirst<Cell extends { readonly badness: Dyadic }> {
  /** From the best to the worst. */
  readonly cells: Cell[] = [];

  add(cell: Cell): void {
    let [low, high] = [0, this.cells.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(this.cells, middle).badness.compare(cell.badness) <= 0) low = middle + 1;
      else high = middle;
    }
    this.cells.splice(low, 0, cell);
  }

  take(): Cell | undefined {
    return this.cells.pop();
  }
}
