// Antiderivatives, and the exponentials of them that integrating factors are.

import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { exp, mulAll, pow } from "../../expr/arithmetic.ts";
import { factorsOf, isCall, isExp, termsOf } from "../../expr/inspect.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { antiderivativeTheorem } from "../antiderivative/find.ts";

export function antiderivative(integrand: Expr, variable: string): Expr {
  const found = antiderivativeTheorem(integrand, variable);
  if (!found) throw new Unsupported("no antiderivative was found");
  return found.claim.is;
}

/** e to a sum, with each multiple of a logarithm in it turned into a power. */
export function exponentiate(sum: Expr): Expr {
  return mulAll(
    termsOf(expand(sum)).map((term) => {
      const [[logarithm, ...more], others] = partition(factorsOf(term), (f) => isCall(f, "ln"));
      const isPower = logarithm && isCall(logarithm, "ln") && more.length === 0;
      return isPower ? pow(logarithm.args[0], mulAll(others)) : exp(term);
    }),
  );
}

/** A product as its factors free of the variable and the others, splitting e^(a + b) as need be. */
export function separateExponentials(product: Expr, variable: string): [free: Expr, varying: Expr] {
  const factors = factorsOf(product).flatMap((factor) =>
    isExp(factor) ? termsOf(expand(factor.args[1])).map(exp) : factor,
  );
  const [varying, free] = partition(factors, (factor) => dependsOn(factor, variable));
  return [mulAll(free), mulAll(varying)];
}
