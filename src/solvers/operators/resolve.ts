// Finds the theorems by which the sums, products and integrals in a tree are worked out.
import { Unsupported } from "../../base/errors.ts";
import { hidesVariable } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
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

export function finder(digits = 15): Finder {
  return (node, assume) => {
    if (node.name !== "integral") return sumTheorem(node, assume, digits);
    if (hidesVariable(node)) return definiteTheorem(node, assume, digits);

    const found = antiderivativeTheorem(node.args[0], node.variable, assume);
    if (!found) throw new Unsupported("no antiderivative was found");
    return found;
  };
}

export function workedOut(parsed: Expr, options: WorkOptions = {}): Worked {
  return workOut(parsed, options, finder(options.digits));
}
