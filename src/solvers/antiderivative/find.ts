// Checked antiderivatives: by our own methods, then by the engines, and last by the Rubi rules.

import type { ServicePort } from "../../base/service.ts";
import { type Proposer, proposeThenCheck } from "../../engines/propose.ts";
import { engineProposers, rubiProposer } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import type { Antiderivative } from "../../procedures/integrals/index.ts";
import { checkAntiderivative, pinsIn, withMethod } from "../../procedures/integrals/index.ts";
import {
  type Candidate,
  candidatesWithin,
  engineCandidates,
  ownCandidates,
  type Problem,
} from "./candidates.ts";
import { jumpsOf } from "./finish/jumps.ts";

/** What our own methods have not found by then, they seldom find. */
const OWN_MILLISECONDS = 3_000;

/** By our own methods alone, so it loads nothing. The integrand is best given as parsed. */
export function antiderivativeTheorem(
  integrand: Expr,
  variable: string,
  assume: readonly Expr[] = [],
): Theorem<Antiderivative> | undefined {
  const problem = problemOf(integrand, variable, assume);
  for (const candidate of candidatesWithin(OWN_MILLISECONDS, problem)) {
    const verdict = check(candidate, integrand, variable, assume);
    if (typeof verdict !== "string") return verdict;
  }
  return undefined;
}

/** By every tier. Without `services`, the Rubi rules are left out. */
export async function searchAntiderivative(
  integrand: Expr,
  variable: string,
  assume: readonly Expr[],
  services?: ServicePort,
) {
  const problem = problemOf(integrand, variable, assume);
  const own: Proposer<Candidate> = {
    name: "Assay's own methods",
    share: 0.4,
    milliseconds: OWN_MILLISECONDS,
    propose: () => ownCandidates(problem),
  };
  const finishing = (engine: Proposer<Expr>): Proposer<Candidate> => ({
    ...engine,
    propose: async (milliseconds) => engineCandidates(problem, await engine.propose(milliseconds)),
  });

  const expr = canonical(problem.integrand);
  const engines = engineProposers({ operation: "integrate", expr, variable });
  const rules = services ? [rubiProposer(expr, variable, services)] : [];
  const theorems = new Map<Candidate, Theorem<Antiderivative>>();
  const { best, undecided, retry } = await proposeThenCheck(
    [[own], ...[...engines, ...rules].map((engine) => [finishing(engine)])],
    (candidate) => {
      const verdict = check(candidate, integrand, variable, assume);
      if (typeof verdict !== "string") theorems.set(candidate, verdict);
      return verdict;
    },
  );
  const theorem = best && theorems.get(best.candidate);
  const credited =
    theorem && withMethod(theorem, `proposed by ${best.proposer}; ${theorem.method}`);
  return { best: credited, undecided, retry };
}

export function jumpsIn({ claim, provided }: Theorem<Antiderivative>): Expr[] | undefined {
  return jumpsOf(claim.is, problemOf(claim.of, claim.variable, provided));
}

function problemOf(integrand: Expr, variable: string, assume: readonly Expr[]): Problem {
  const { put, given } = pinsIn(assume, variable);
  return { integrand: put(integrand), x: sym(variable), assume: given };
}

function check(found: Candidate, integrand: Expr, variable: string, assume: readonly Expr[]) {
  const given = [...assume, ...found.conditions];
  return checkAntiderivative(found.antiderivative, integrand, variable, given);
}
