// The reply to a request for an indefinite integral.

import { InputError, Unsupported } from "../../base/errors.ts";
import type { ServicePort } from "../../base/service.ts";
import { isStatement } from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { described, type Evidence, weakest } from "../../kernel/evidence.ts";
import { requireSomePoint } from "../../procedures/equality/compare.ts";
import { toText } from "../../syntax/print-text.ts";
import { jumpsIn, searchAntiderivative } from "./find.ts";

interface IndefiniteAnswer {
  readonly status: "solved" | "suspect" | "declined";
  readonly result?: Expr;
  readonly verified?: boolean;
  readonly evidence?: Evidence;
  readonly conditions?: readonly Expr[];
  readonly note?: string | undefined;
  readonly retry?: true;
}

export async function indefiniteIntegral(
  expression: Expr,
  variable: string,
  assume: readonly Expr[],
  services: ServicePort,
): Promise<IndefiniteAnswer> {
  if (isStatement(expression)) {
    throw new InputError("a statement has no integral: integrate each side on its own");
  }
  requireSomePoint({ assume });
  const worked = await withOperatorsWorkedOut(expression, assume);
  const integrand = worked.expr;
  const { best, undecided, retry } = await searchAntiderivative(
    integrand,
    variable,
    assume,
    services,
  );

  if (best) {
    const { candidate, evidence, proposer } = best;
    return {
      status: "solved",
      result: candidate.antiderivative,
      verified: true,
      evidence: described(
        weakest(evidence, worked.evidence ?? evidence),
        `proposed by ${proposer}; ${evidence.method}`,
      ),
      conditions: [...worked.conditions, ...candidate.conditions],
      note: noteOnJumps(jumpsIn(candidate, integrand, variable, assume)),
    };
  }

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
async function withOperatorsWorkedOut(expr: Expr, assume: readonly Expr[]) {
  const hasOperator = contains(expr, (part) => part.kind === "binder" && part.name !== "rootof");
  if (!hasOperator) return { expr, evidence: undefined, conditions: [] };

  const outcome = (await import("../operators/resolve.ts")).resolve(expr, { assume });
  if (outcome.kind !== "resolved") throw new Unsupported("a part of the integrand has no value");
  if (outcome.unresolved.length > 0 || outcome.enclosures.size > 0) {
    throw new Unsupported(
      "a sum, limit or integral inside the integrand has no closed form that was found",
    );
  }
  return outcome;
}

const NONE_FOUND =
  "no antiderivative was found, which does not show that there is none; with `from` and `to`, the integral can still be evaluated";

function noteOnJumps(places: readonly Expr[]): string | undefined {
  if (places.length === 0) return undefined;
  const where = places.map(toText).join(" or ");
  return `this antiderivative jumps at points where ${where}, so F(b) - F(a) is wrong across them; give \`from\` and \`to\` instead`;
}
