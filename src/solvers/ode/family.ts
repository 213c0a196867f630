import { range } from "../../base/lists.ts";
import { freshName } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Question } from "../../procedures/ode/index.ts";

/** A proposed solution, not yet checked. */
export interface Family {
  readonly forms: ReadonlyMap<string, Expr>;
  /** What it needs in order to hold, beyond being real. */
  readonly provided: readonly Expr[];
}

/** `C1`, `C2`, ...: one for each state, and none a name of the problem's own. */
export function constantsFor({ states, residuals, conditions }: Question): string[] {
  return range(states.length).map((k) => freshName(`C${k + 1}`, ...residuals, ...conditions));
}
