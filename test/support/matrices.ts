import { canonical } from "../../src/expr/canonical.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { call } from "./call.ts";

/** Rows from text such as "1, 2; 3, 4". */
export const rowsOf = (text) =>
  text.split(";").map((row) => row.split(",").map((entry) => entry.trim()));

export const treeOf = (text) => canonical(parseText(text));

export const treesOf = (text) => rowsOf(text).map((row) => row.map(treeOf));

export const square = (order, entry) =>
  Array.from({ length: order }, (_, i) => Array.from({ length: order }, (_, j) => entry(i, j)));

export function operate(operation, matrix, more = {}) {
  return call("am_matrix", {
    operation,
    matrix: typeof matrix === "string" ? rowsOf(matrix) : matrix,
    ...more,
  });
}

/** Whether two texts, or nested lists of them, are proved equal entry by entry. */
export async function areEqual(first, second) {
  const [left, right] = [[first].flat(3), [second].flat(3)];
  for (const [k, entry] of left.entries()) {
    const { equal } = await call("am_verify_equal", { left: entry, right: right[k] });
    if (!equal) return false;
  }
  return left.length === right.length;
}
