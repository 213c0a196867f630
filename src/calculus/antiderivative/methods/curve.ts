import type { Expr } from "../../../expr/tree.ts";
import type { Fraction } from "../../../kernel/poly/fraction.ts";
import type { AtomField } from "../field/atom-field.ts";

/** w^index = radicand, a polynomial in `x` with no factor to the power `index`. */
export interface Curve {
  readonly field: AtomField;
  readonly w: Expr;
  readonly index: number;
  readonly radicand: Fraction;
}
