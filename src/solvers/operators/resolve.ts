// Finds the theorems by which the sums, products and integrals in a tree are worked out.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { div, neg } from "../../expr/arithmetic.ts";
import { replacePart } from "../../expr/canonical.ts";
import { lineIn } from "../../expr/linear.ts";
import { collect, hidesVariable } from "../../expr/traverse.ts";
import { dummy, type Expr } from "../../expr/tree.ts";
import { rawDifference } from "../../kernel/index.ts";
import type { Setting } from "../../procedures/equality/index.ts";
import type { Worked } from "../../procedures/operators/index.ts";
import { type Finder, workOut } from "../../procedures/operators/index.ts";
import { antiderivativeTheorem } from "../antiderivative/find.ts";
import { definiteTheorem } from "../definite/integrate.ts";
import { sumTheorem } from "../sums/repeated.ts";

export interface WorkOptions extends Setting {
  /** How many an enclosure should aim at. */
  readonly digits?: number | undefined;
}

/** For the two sides of an equation, each sum is first guessed to be what the equation says. */
export function finder(digits = 15, sides?: readonly [Expr, Expr]): Finder {
  return (node, assume) => {
    if (node.name !== "integral")
      return sumTheorem(node, assume, digits, sides && claimedValue(...sides));
    if (hidesVariable(node)) return definiteTheorem(node, assume, digits);

    const found = antiderivativeTheorem(node.args[0], node.variable, assume);
    if (!found) throw new Unsupported("no antiderivative was found");
    return found;
  };
}

/** What the only operator in an equation would have to be, if the equation is linear in it. */
function claimedValue(left: Expr, right: Expr): Expr | undefined {
  const difference = rawDifference(left, right);
  const [only, other] = collect(difference, ({ kind }) => kind === "binder");
  if (!only || other) return undefined;
  const unknown = dummy("value");
  const line = ifSupported(() => lineIn(replacePart(difference, only, unknown), unknown.name));
  return line && neg(div(line.intercept, line.slope));
}

export function workedOut(parsed: Expr, options: WorkOptions = {}): Worked {
  return workOut(parsed, options, finder(options.digits));
}
