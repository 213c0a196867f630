import { UndefinedValue } from "../../base/errors.ts";
import type { Expr } from "../../expr/tree.ts";
import { compacted } from "../../kernel/certificates/substitution.ts";
import { conditionsOf } from "../../kernel/domain.ts";
import { described, type Evidence } from "../../kernel/evidence.ts";

/** The result of a substitution made smaller, with the conditions that it no longer shows. */
export function tidied(expr: Expr, substitution: Evidence) {
  const evidence = described(substitution, "substituted, then collected by exact arithmetic");
  try {
    const result = compacted(expr);
    const shown = new Set(conditionsOf(result, "real").map(({ key }) => key));
    const hidden = conditionsOf(expr, "real").filter(({ key }) => !shown.has(key));
    return { result, conditions: hidden.filter(({ kind }) => kind !== "truth"), evidence };
  } catch (error) {
    if (!(error instanceof UndefinedValue)) throw error;
    return { defined: false, note: `There is no value there: ${error.message}.`, evidence };
  }
}
