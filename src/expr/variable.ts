import { InputError } from "../base/errors.ts";
import { freeVariables } from "./traverse.ts";
import type { Expr } from "./tree.ts";

/** The variable that a call names, or else the only one that there is. A constant is a function of x. */
export function chooseVariable(named: string | undefined, ...exprs: readonly Expr[]): string {
  const names = named === undefined ? freeVariables(...exprs) : [named];
  if (names.length > 1) {
    throw new InputError(
      `there are several variables (${names.join(", ")}): name one in "variable"`,
    );
  }
  return names[0] ?? "x";
}
