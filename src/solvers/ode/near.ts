// Which side of a pole or a root a solution is wanted on.
import { ifSupported } from "../../base/errors.ts";
import { neg } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { isCall } from "../../expr/inspect.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { num } from "../../expr/tree.ts";
import { signOfConstant } from "../../kernel/index.ts";
import { antiderivative } from "./integral.ts";

export interface Near {
  readonly start: Bindings | undefined;
  /** The part or its negative, whichever is not negative at the start for usual parameters. */
  positive(part: Expr): Expr;
  /** An antiderivative that is real around the start. */
  integrate(integrand: Expr, name: string): Expr;
}

export function nearTo(start: Bindings | undefined): Near {
  const positive = (part: Expr): Expr => {
    const value = start && ifSupported(() => withUsualParameters(substitute(part, start)));
    return value && signOfConstant(value) === -1 ? neg(part) : part;
  };
  const integrate = (integrand: Expr, name: string) =>
    rewrite(antiderivative(integrand, name), (node) =>
      isCall(node, "abs") ? positive(node.args[0]) : undefined,
    );
  return { start, positive, integrate };
}

/** Each name has a positive value of its own, the same in every part, so that the sides chosen can all hold. */
function withUsualParameters(value: Expr): Expr {
  const usual = (name: string) =>
    num(
      [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0),
      37,
    );
  return substitute(value, new Map(freeVariables(value).map((name) => [name, usual(name)])));
}
