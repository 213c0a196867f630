import type { Expr } from "../../expr/tree.ts";
import { shorten } from "../../present/shorten.ts";
import { type Grid, mapGrid } from "../../procedures/matrices/grid.ts";

export { conditionsFor } from "../../procedures/matrices/conditions.ts";

export function readable(expr: Expr): Expr {
  return shorten(expr, { over: "real" }).claim.to;
}

export function readableRows(rows: Grid<Expr>): Grid<Expr> {
  return mapGrid(rows, readable);
}
