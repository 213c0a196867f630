import { withinLimits } from "../base/errors.ts";
import { infiniteSign } from "../expr/inspect.ts";
import { nodeCount } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { simplify } from "./simplify.ts";

const ALREADY_SHORT = 3;
const MILLISECONDS = 200;

/** A shorter form of a value, where one is quickly found and proved to be the same. */
export function readable(value: Expr, assume: readonly Expr[]): Expr {
  if (infiniteSign(value) || nodeCount(value) <= ALREADY_SHORT) return value;
  const short = withinLimits(() =>
    simplify(value, { assume, milliseconds: MILLISECONDS, values: "complex" }),
  );
  return short?.evidence?.level === "proved" ? short.result : value;
}
