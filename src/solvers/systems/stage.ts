import type { Expr } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import type { Reduction } from "../../procedures/systems/reductions.ts";
import type { System } from "../../procedures/systems/system.ts";

/** A system part of the way through substitution. */
export interface Stage extends System {
  readonly requirements: readonly Expr[];
  /** Trees that hold every name in use. */
  readonly taken: readonly Expr[];
}

export interface Step extends Reduction {
  readonly evidence?: Evidence;
}
