// F(x, y, y') = 0, not linear in y'. Solved for y or for x and then differentiated, it is of the first
// degree in p = y': so Clairaut's equation gives p' = 0. Failing that, each branch of y' is tried.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { div, reciprocal, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { dependsOn, freshName } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, factorExpression } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import type { Question } from "../../procedures/ode/index.ts";
import type { Curve } from "./first-order.ts";
import { invert } from "./invert.ts";
import { isolate } from "./isolate.ts";
import { firstOrder } from "./substitutions.ts";

/** A product of such equations has a family for each factor, and a condition would not choose one. */
export function isOfHigherDegree({ states, residuals, conditions }: Question): boolean {
  const slope = `${at(states, 0)}'`;
  if (states.length > 1 || conditions.length > 0 || isolate(residuals, [slope])) return false;
  const { factors } = factorExpression(at(residuals, 0));
  return factors.filter(({ factor, power }) => power > 0n && dependsOn(factor, slope)).length === 1;
}

function rootsFor(name: string, expr: Expr): Expr[] {
  return ifSupported(() => invert(expr, name, ZERO)) ?? [];
}

/** The searches to try, in turn. */
export function ofHigherDegree(question: Question, constant: Expr): Generator<Curve>[] {
  const { variable, unknowns, residuals } = question;
  const unknown = at(unknowns, 0);
  const p = sym(freshName("p", ...residuals, sym(variable)));
  const residual = substitute(at(residuals, 0), `${unknown}'`, p);

  function* differentiated(solved: string, free: string, slope: Expr): Generator<Curve> {
    const [root] = rootsFor(solved, residual);
    if (!root) return;
    const rate = tidyForm(div(sub(slope, differentiate(root, free)), differentiate(root, p.name)));
    const curves = firstOrder({
      variable: free,
      unknown: p.name,
      rate,
      start: undefined,
      constant,
    });
    for (const curve of curves) {
      const value =
        "form" in curve && ifSupported(() => tidyForm(substitute(root, p.name, curve.form)));
      if (!value) continue;
      const forms = solved === unknown ? [value] : rootsFor(unknown, sub(value, sym(variable)));
      for (const form of forms) yield { form, provided: [] };
    }
  }

  function* byBranches(): Generator<Curve> {
    for (const rate of rootsFor(p.name, residual))
      yield* firstOrder({ variable, unknown, rate: tidyForm(rate), start: undefined, constant });
  }

  return [
    differentiated(unknown, variable, p),
    differentiated(variable, unknown, reciprocal(p)),
    byBranches(),
  ];
}
