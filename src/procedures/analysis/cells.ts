// Interval arithmetic overestimates on a wide cell, so a box is halved until each cell passes a test.
import { checkDeadline } from "../../base/deadline.ts";
import { minBy } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ball, decide } from "../../kernel/index.ts";

type Box = ReadonlyMap<string, Ball>;

const MOST_CELLS = 400;

/** The test is undefined on a cell that is too wide to tell. */
export function passesThroughout(
  box: Box,
  test: (cell: Box) => boolean | undefined,
  mostCells = MOST_CELLS,
): boolean {
  const cells = [box];
  for (const cell of cells) {
    checkDeadline();
    const verdict = test(cell);
    if (verdict) continue;
    const [name = "", widest] = minBy(cell, ([, ball]) => -ball.width.top) ?? [];
    if (verdict === false || !widest?.isFinite || cells.length > mostCells) return false;
    const middle = widest.midpoint(64);
    for (const half of [new Ball(widest.lo, middle), new Ball(middle, widest.hi)])
      cells.push(new Map(cell).set(name, half));
  }
  return true;
}

export function holdsThroughout(condition: Expr, variable: string, span: Ball, mostCells?: number) {
  return passesThroughout(
    new Map([[variable, span]]),
    (cell) => decide(condition, cell, 64),
    mostCells,
  );
}
