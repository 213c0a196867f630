// Solves equations for names that occur linearly in them. Cramer's rule divides only by the
// determinant, so the result holds wherever there is one, which no choice of pivots could promise.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { addAll, div, mul, neg } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/derivative.ts";

type Rows = readonly (readonly Expr[])[];

/** A determinant by cofactors has a factorial number of terms. */
const MOST_COUPLED = 5;

/** The expression as the names times their coefficients, plus a rest; if it is of that form. */
export function linearParts(
  expr: Expr,
  names: readonly string[],
): { readonly coefficients: Expr[]; readonly rest: Expr } | undefined {
  const isFree = (part: Expr) => !names.some((name) => dependsOn(part, name));
  const isLinear = (part: Expr): boolean => {
    if (part.kind === "symbol" || isFree(part)) return true;
    const varying = part.args.filter((arg) => !isFree(arg));
    const combines = part.kind === "add" || (part.kind === "mul" && varying.length === 1);
    return combines && varying.every(isLinear);
  };
  if (!isLinear(expr)) return undefined;

  return {
    coefficients: names.map((name) => differentiate(expr, name)),
    rest: substitute(expr, new Map(names.map((name) => [name, ZERO]))),
  };
}

/** The values of the names that make every residual zero, if they are linear and determine them. */
export function isolate(
  residuals: readonly Expr[],
  names: readonly string[],
): Map<string, Expr> | undefined {
  if (names.length === 0) return new Map();

  const namesIn = (residual: Expr) => names.filter((name) => dependsOn(residual, name));
  const single = residuals.find((residual) => namesIn(residual).length === 1);
  const first = single ? byCramer([single], namesIn(single)) : byCramer(residuals, names);
  if (!first || !single) return first;

  const others = isolate(
    residuals.toSpliced(residuals.indexOf(single), 1).map((rest) => substitute(rest, first)),
    names.filter((name) => !first.has(name)),
  );
  return others && new Map([...first, ...others]);
}

function byCramer(residuals: readonly Expr[], names: readonly string[]) {
  if (names.length > MOST_COUPLED) {
    throw new Unsupported(`solve for ${names.join(", ")} first: too many of them are coupled`);
  }
  const parts = residuals.flatMap((residual) => linearParts(residual, names) ?? []);
  if (parts.length !== names.length) return undefined;

  const whole = determinant(parts.map(({ coefficients }) => coefficients));
  if (isZero(whole)) return undefined;
  return new Map(
    names.map((name, column) => {
      const rows = parts.map(({ coefficients, rest }) => coefficients.with(column, neg(rest)));
      return [name, div(determinant(rows), whole)];
    }),
  );
}

export function determinant([first, ...others]: Rows): Expr {
  if (!first) return ONE;
  const terms = range(first.length).flatMap((column) => {
    const entry = at(first, column);
    if (isZero(entry)) return [];
    const term = mul(entry, determinant(others.map((row) => row.toSpliced(column, 1))));
    return column % 2 === 0 ? term : neg(term);
  });
  return addAll(terms);
}
