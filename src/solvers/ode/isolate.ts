// Solves equations for names that occur linearly in them. Only the determinant is divided by, so the
// result holds wherever there is one, and the other terms stay as written, which doubles need.

import { at } from "../../base/lists.ts";
import { addAll, mul, neg } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { linearIn, zeroOfLine } from "../../expr/linear.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import { solveLinearly } from "../../procedures/matrices/index.ts";

/** The values of the names that make every residual zero, if they are linear and determine them. */
export function isolate(
  residuals: readonly Expr[],
  names: readonly string[],
): Map<string, Expr> | undefined {
  if (names.length === 0) return new Map();

  const namesIn = (residual: Expr) => names.filter((name) => dependsOn(residual, name));
  const single = residuals.find((residual) => namesIn(residual).length === 1);
  if (!single) return coupled(residuals, names);

  const name = at(namesIn(single), 0);
  const value = zeroOfLine(single, name);
  if (!value) return undefined;
  const others = isolate(
    residuals.toSpliced(residuals.indexOf(single), 1).map((rest) => substitute(rest, name, value)),
    names.filter((other) => other !== name),
  );
  return others?.set(name, value);
}

function coupled(residuals: readonly Expr[], names: readonly string[]) {
  const parts = residuals.flatMap((residual) => linearIn(residual, names) ?? []);
  if (parts.length !== names.length) return undefined;

  const identity = names.map((row) => names.map((column) => (row === column ? ONE : ZERO)));
  const inverse = solveLinearly(
    parts.map(({ coefficients }) => coefficients),
    identity,
  ).particular;
  const rests = parts.map(({ rest }) => neg(rest));
  return inverse && new Map(names.map((name, k) => [name, combine(at(inverse, k), rests)]));
}

export function combine(multiples: readonly Expr[], terms: readonly Expr[]): Expr {
  return addAll(multiples.map((multiple, k) => mul(multiple, at(terms, k))));
}
