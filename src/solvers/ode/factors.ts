// Integrating factors of m + n·y' = 0: what makes its left side the derivative of a potential.
import { ifSupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { add, div, exp, mul, mulAll, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { dependsOn, nodeCount } from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, factorExpression } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { multiplesFor } from "./ansatz.ts";
import { exponentiate } from "./integral.ts";
import { combine } from "./isolate.ts";
import type { Near } from "./near.ts";

export interface Differential extends Pick<Near, "integrate"> {
  readonly m: Expr;
  readonly n: Expr;
  readonly x: string;
  readonly y: string;
}

function curlOf({ m, n, x, y }: Differential): Expr {
  return sub(differentiate(m, y), differentiate(n, x));
}

export function ofOneVariable(form: Differential): Expr[] {
  const { m, n, x, y, integrate } = form;
  const [inX, inY] = [n, neg(m)].map((side) => tidyForm(div(curlOf(form), side)));
  if (inX && !dependsOn(inX, y)) return [exponentiate(integrate(inX, x))];
  return inY && !dependsOn(inY, x) ? [exponentiate(integrate(inY, y))] : [];
}

/** Darboux's: a product of powers of likely factors, whose exponents meet a linear equation. */
export function ofPowers(form: Differential): Expr[] {
  const { m, n } = form;
  const [x, y] = [sym(form.x), sym(form.y)];
  const sources = [m, n, ...[add, sub].flatMap((by) => [by(m, n), by(mul(x, m), mul(y, n))])];
  const found = sources
    .flatMap((source) => (isZero(tidyForm(source)) ? [] : factorExpression(source).factors))
    .map(({ factor }) => factor)
    .filter((factor) => dependsOn(factor, form.x) || dependsOn(factor, form.y));
  const usual = [x, y, exp(x), exp(y), add(x, y), sub(x, y), add(pow(x, 2), pow(y, 2))];
  const bases = unique([...usual, ...found]);
  const rates = bases.map((base) =>
    div(sub(mul(n, differentiate(base, form.x)), mul(m, differentiate(base, form.y))), base),
  );
  const { multiples } = multiplesFor(rates, curlOf(form), [form.x, form.y]);
  return multiples ? [mulAll(bases.map((base, k) => pow(base, at(multiples, k))))] : [];
}

/** Lie's: 1/(ξ·m + η·n), for a symmetry (ξ, η) of the second degree at most. */
export function ofSymmetries({ m, n, x, y }: Differential): Expr[] {
  const rate = tidyForm(neg(div(m, n)));
  const along = (part: Expr) => add(differentiate(part, x), mul(rate, differentiate(part, y)));
  const [u, v] = [sym(x), sym(y)];
  const fields = [ONE, u, v, mul(u, u), mul(u, v), mul(v, v)].flatMap((monomial) => [
    [monomial, ZERO] as const,
    [ZERO, monomial] as const,
  ]);
  const slopes = [x, y].map((name) => differentiate(rate, name));
  const misses = fields.map(([xi, eta]) =>
    sub(along(eta), add(mul(rate, along(xi)), combine([xi, eta], slopes))),
  );
  const crossings = fields.map((field) => combine(field, [m, n]));
  return multiplesFor(misses, ZERO, [x, y])
    .spare.flatMap((row) => ifSupported(() => reciprocal(tidyForm(combine(row, crossings)))) ?? [])
    .toSorted((a, b) => nodeCount(a) - nodeCount(b))
    .slice(0, 2);
}
