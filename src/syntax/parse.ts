import { at } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import { type ReadOptions, readTogether } from "./read.ts";

/** One plain text of the program's own, in its first reading. A caller's go through `readTogether`. */
export function parseText(text: string, options: ReadOptions = {}): Expr {
  return at(
    readTogether([{ text, latex: false }], { primesAreNames: "if harmless", ...options }).exprs,
    0,
  );
}
