import { InputError, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Limit, limitOf, type Target } from "../../procedures/limits/limit.ts";

/** Of a closed form that holds only under `needs`, which must not cut off a side that was asked for. */
export function conditionalLimit(expr: Expr, target: Target, needs: readonly Expr[]): Limit {
  if (needs.length === 0) return limitOf(expr, target);
  try {
    const limit = limitOf(expr, { ...target, assume: [...(target.assume ?? []), ...needs] });
    if (target.side || limit.sides.length === 2 || infiniteSign(canonical(target.to))) return limit;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new Unsupported("the closed form of a part does not hold all round the point");
}
