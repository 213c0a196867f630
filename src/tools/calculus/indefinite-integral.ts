// A request for an indefinite integral.

import { InputError, Unsupported } from "../../base/errors.ts";
import type { ServicePort } from "../../base/service.ts";
import { isStatement, isUnworked } from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { chooseVariable } from "../../expr/variable.ts";
import type { Theorem } from "../../kernel/index.ts";
import type { Antiderivative } from "../../procedures/integrals/index.ts";
import { ofOriginal } from "../../procedures/integrals/index.ts";
import type { WorkedOut } from "../../procedures/operators/index.ts";
import type { Answer, Proven } from "../../replies/reply.ts";
import { jumpsIn, searchAntiderivative } from "../../solvers/antiderivative/find.ts";

import { toText } from "../../syntax/print-text.ts";

export async function indefiniteAnswer(
  expression: Expr,
  named: string | undefined,
  assume: readonly Expr[],
  services: ServicePort,
): Promise<Answer | Proven<Theorem<Antiderivative>>> {
  if (isStatement(expression)) {
    throw new InputError("a statement has no integral: integrate each side on its own");
  }
  const variable = chooseVariable(named, expression);
  const worked = contains(expression, isUnworked) ? await workedOut(expression, assume) : undefined;
  const integrand = worked?.claim.to ?? expression;
  const { best, undecided, retry } = await searchAntiderivative(
    integrand,
    variable,
    assume,
    services,
  );

  if (best)
    return { proof: worked ? ofOriginal(worked, best) : best, note: noteOnJumps(jumpsIn(best)) };

  const [doubtful] = undecided;
  if (doubtful) {
    const { antiderivative: result, conditions } = doubtful;
    const note =
      "its derivative could be neither matched with the integrand nor told apart from it";
    return { status: "suspect", result, verified: false, conditions, note };
  }
  return retry
    ? { status: "declined", retry, note: "the Rubi rules are still loading: ask again shortly" }
    : { status: "declined", note: NONE_FOUND };
}

/** Sums, limits and other integrals inside the integrand. */
async function workedOut(expr: Expr, assume: readonly Expr[]): Promise<Theorem<WorkedOut>> {
  const worked = (await import("../../solvers/operators/resolve.ts")).workedOut(expr, { assume });
  if (worked.kind === "valueless") throw new Unsupported("a part of the integrand has no value");
  if (worked.claim.unresolved.length > 0 || worked.claim.enclosures.size > 0) {
    throw new Unsupported(
      "a sum, limit or integral inside the integrand has no closed form that was found",
    );
  }
  return worked;
}

const NONE_FOUND =
  "no antiderivative was found, which does not show that there is none; with `from` and `to`, the integral can still be evaluated";

function noteOnJumps(places: readonly Expr[] | undefined): string | undefined {
  if (places?.length === 0) return undefined;
  const trouble = places
    ? `jumps at points where ${places.map(toText).join(" or ")}, so F(b) - F(a) is wrong across them`
    : "was not shown to be continuous, so F(b) - F(a) may be wrong";
  return `this antiderivative ${trouble}; give \`from\` and \`to\` instead`;
}
