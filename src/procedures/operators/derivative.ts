// Derivatives of a parsed tree, with the conditions under which they hold.
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem, Values } from "../../kernel/index.ts";
import { conditionsBeyond, isFormallyZero, rawDifference } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { slopeOf, unfolded } from "../derivatives/index.ts";
import { valuesOf } from "../equality/index.ts";
import { slopeConditions } from "../integrals/index.ts";

const { proved } = trust("operators");

/** Wherever `body` and `is` both have a value, the derivative by each variable in turn is `is`. */
export interface Derivative {
  readonly kind: "derivative";
  readonly of: Expr;
  readonly by: readonly string[];
  readonly is: Expr;
  /** `of`, with its own derivatives and short sums worked out. */
  readonly body: Expr;
  readonly values: Values;
}

/** A form that `propose` offers for a step is taken only if it is proved the same. */
export function provedDerivative(
  of: Expr,
  by: readonly string[],
  propose: (slope: Expr) => Expr,
): Theorem<Derivative> {
  const values = valuesOf(of, []);
  const setting = { values, over: "real", converges: slopeConditions } as const;
  const { expr: body, slopes } = unfolded(of, setting);
  const names = freeVariables(of);
  const inner = slopes
    .flatMap((slope) => slope.provided)
    .filter((need) => freeVariables(need).every((name) => names.includes(name)));
  const { slope, provided } = slopeOf(body, by, setting, (exact) => {
    const short = propose(exact);
    const holds =
      short !== exact &&
      isFormallyZero(rawDifference(short, exact)) &&
      conditionsBeyond(short, exact, []).length === 0;
    return holds ? short : exact;
  });
  return proved(
    { kind: "derivative", of, by: [...by], is: slope, body, values },
    {
      over: "real",
      provided: [...inner, ...provided],
      method: "the rules of differentiation, applied exactly",
    },
  );
}
