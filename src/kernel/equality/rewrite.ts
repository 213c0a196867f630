import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../domain.ts";
import type { Evidence } from "../evidence.ts";
import { proveEqual } from "./compare.ts";
import { conditionsBeyond } from "./shared-points.ts";

/** Evidence that a form is equal to the original, and has a value wherever the original has one. */
export function provedRewrite(
  original: Expr,
  form: Expr,
  assume: readonly Expr[],
  values: Values,
): Evidence | undefined {
  if (conditionsBeyond(form, original, assume, values).length > 0) return undefined;
  return proveEqual(original, form, { assume }, values);
}
