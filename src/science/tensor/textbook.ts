// A component of a tensor, factored as a textbook has it.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { sub } from "../../expr/arithmetic.ts";
import {
  asPower,
  baseOf,
  factorsOf,
  hasMinusSign,
  isCall,
  isExp,
  same,
} from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isFormallyZero } from "../../kernel/index.ts";
import { shortQuotient } from "../../present/forms/rational.ts";
import { toPowers } from "../../present/forms/transcendental.ts";
import { isTrigonometric, toHyperbolic, toQuotients } from "../../present/forms/trigonometric.ts";
import { decideIdenticallyZero } from "../../procedures/equality/index.ts";

/** The normal form writes some functions through others. Where the metric has them, these bring them back. */
const REWRITES = [
  {
    undoes: (part: Expr) => isCall(part, "sinh", "cosh", "tanh", "coth", "sech", "csch"),
    rewrite: toHyperbolic,
  },
  {
    undoes: (part: Expr) => part.kind === "pow" && part.args[1].kind !== "number" && !isExp(part),
    rewrite: toPowers,
  },
];

/** The form is used only once it is proved equal. `entries` are the metric's. */
export function textbookForm(value: Expr, entries: readonly Expr[]): Expr {
  const rewrites = REWRITES.filter(({ undoes }) =>
    entries.some((entry) => contains(entry, undoes)),
  );
  const checked = attempt(millisecondsLeft() / 50, () => {
    const form = rewrites.reduce((tree, { rewrite }) => rewrite(tree), value);
    const factored = toQuotientsAlone(shortQuotient(form));
    return same(factored, value) ||
      isFormallyZero(sub(factored, value)) ||
      decideIdenticallyZero(sub(factored, value))
      ? factored
      : value;
  });
  return checked ?? value;
}

/** cos/sin is cot, but sin·cos stays as it is. */
function toQuotientsAlone(expr: Expr): Expr {
  const isBelow = (part: Expr): boolean =>
    isTrigonometric(baseOf(part)) && hasMinusSign(asPower(part)[1]);
  return factorsOf(expr).some(isBelow) ? toQuotients(expr) : expr;
}
