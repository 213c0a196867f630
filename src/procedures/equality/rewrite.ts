import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { conditionsBeyond } from "../../kernel/equality/entailment.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { proveEqual } from "./compare.ts";

/** Evidence that a form is equal to the original, and has a value wherever the original has one. */
export function provedRewrite(
  original: Expr,
  form: Expr,
  assume: readonly Expr[],
  values: Values,
): Evidence | undefined {
  const tidied = same(form, canonical(original));
  if (!tidied && conditionsBeyond(form, original, assume, values).length > 0) return undefined;
  return proveEqual(original, form, { assume }, values);
}
