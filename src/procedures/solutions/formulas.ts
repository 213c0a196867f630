// Formulas for an unknown in terms of parameters, over the reals or the complex numbers.
import { Unsupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr, SymbolExpr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { Coefficients } from "./zeros/coefficients.ts";
import { complexZeros } from "./zeros/complex.ts";
import { searchFor } from "./zeros/finder.ts";
import { FLAT, pointsOf } from "./zeros/search.ts";

export interface FormulaSetting {
  /** Statements that hold at the solutions wanted. */
  readonly given: readonly Expr[];
  readonly values: Values;
  /** An unused name, for any integer. */
  readonly turns: SymbolExpr;
}

export interface Formulas {
  /** Where all that is assumed holds, every solution is one of these. Not each of these is a solution. */
  readonly values: readonly Expr[];
  readonly assumed: readonly Expr[];
}

/** For the zeros of a tidy tree. Throws `Unsupported` if there are none to be had. */
export function formulasFor(
  expr: Expr,
  variable: string,
  { given, values, turns }: FormulaSetting,
): Formulas {
  const coefficients = new Coefficients(given, values, turns);
  const found =
    values === "real"
      ? realZeros(expr, variable, coefficients)
      : complexZeros(expr, variable, coefficients);
  if (found.some((value) => dependsOn(value, variable)))
    throw new Unsupported("the unknown could not be isolated");
  return {
    values: unique(found),
    assumed: coefficients.conditions,
  };
}

function realZeros(expr: Expr, variable: string, coefficients: Coefficients): Expr[] {
  const candidates = searchFor(variable, { coefficients, numeric: false }).zeros(expr);
  if (candidates.includes(FLAT))
    throw new Unsupported("the equation may hold along a whole interval");
  return pointsOf(candidates).flatMap(({ value }) => value ?? []);
}
