import { InputError } from "../../base/errors.ts";
import { isEquation, isExp, same } from "../../expr/inspect.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import { E, type Expr, I } from "../../expr/tree.ts";

/** With an equation to spare, the e of `d + e = 10` or the i of `2i + 3j = 8` may be an unknown. */
export function requireNoHiddenUnknown(equations: readonly Expr[]): void {
  if (equations.filter(isEquation).length <= freeVariables(...equations).length) return;
  const stands = (constant: Expr) => (part: Expr) =>
    !isExp(part) && part.args.some((arg) => same(arg, constant));
  const hidden = [E, I].find((one) => equations.some((each) => contains(each, stands(one))));
  if (!hidden) return;
  throw new InputError(
    `${hidden === E ? "e" : "i"} may be the constant or an unknown: list the unknowns in variables`,
  );
}
