// Where mathematics goes on into the complex plane, code gives NaN or an error.
import { ifSupported, Unsupported } from "../base/errors.ts";
import { type Bindings, hasImaginaryUnit, isConstant, replaceVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { conditionsOf, decideConstant } from "../kernel/index.ts";

export function requireRealSteps(code: Expr, values: Bindings): void {
  const conditions = ifSupported(() => {
    const there = replaceVariables(code, values);
    return hasImaginaryUnit(there) ? [] : conditionsOf(there, "real");
  });
  const isUnmet = conditions?.some((own) => isConstant(own) && decideConstant(own) === false);
  if (isUnmet)
    throw new Unsupported(
      "the code gives no finite number here: a step of it is NaN, an infinity or an error",
    );
}
