// Checked antiderivatives: by our own methods, then by the engines, and last by the Rubi rules.

import type { ServicePort } from "../../base/service.ts";
import {
  type Outcome,
  type Proposer,
  proposeThenCheck,
  type Verdict,
} from "../../engines/propose.ts";
import { engineProposers, rubiProposer } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { checkAntiderivative } from "../../procedures/integrals/antiderivative.ts";
import {
  type Candidate,
  candidatesWithin,
  engineCandidates,
  ownCandidates,
  type Problem,
} from "./candidates.ts";
import { jumpsOf } from "./finish/jumps.ts";
import { Samples } from "./finish/samples.ts";

/** Its derivative is the integrand wherever that is real and the conditions hold. It may jump. */
export interface Antiderivative extends Candidate {
  readonly evidence: Evidence;
}

/** What our own methods have not found by then, they seldom find. */
const OWN_MILLISECONDS = 3_000;

/** By our own methods alone, so it loads nothing. The integrand is best given as parsed. */
export function antiderivativeOf(
  integrand: Expr,
  variable: string,
  assume: readonly Expr[] = [],
): Antiderivative | undefined {
  const problem = problemOf(integrand, variable, assume);
  for (const candidate of candidatesWithin(OWN_MILLISECONDS, problem)) {
    const evidence = check(problem, candidate);
    if (typeof evidence !== "string") return { ...candidate, evidence };
  }
  return undefined;
}

/** By every tier. Without `services`, the Rubi rules are left out. */
export function searchAntiderivative(
  integrand: Expr,
  variable: string,
  assume: readonly Expr[],
  services?: ServicePort,
): Promise<Outcome<Candidate>> {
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
  return proposeThenCheck(
    [[own], ...[...engines, ...rules].map((engine) => [finishing(engine)])],
    (candidate) => check(problem, candidate),
  );
}

/** Statements, at some of whose points an antiderivative is seen to jump. */
export function jumpsIn(
  found: Candidate,
  integrand: Expr,
  variable: string,
  assume: readonly Expr[],
): Expr[] {
  const problem = problemOf(integrand, variable, [...assume, ...found.conditions]);
  const samples = new Samples(problem.integrand, problem.x, problem.assume);
  return jumpsOf(found.antiderivative, problem.integrand, problem.x, samples);
}

/** An assumption such as `n = -1` is put into the integrand. */
function problemOf(integrand: Expr, variable: string, assume: readonly Expr[]): Problem {
  const values = new Map<string, Expr>();
  const others = assume.flatMap(conjunctsOf).filter((statement) => {
    if (statement.kind !== "relation" || statement.op !== "=") return true;
    const [left, right] = statement.args;
    if (left.kind !== "symbol" || left.name === variable || !isConstant(right)) return true;
    values.set(left.name, right);
    return false;
  });
  const withValues = (expr: Expr) => replaceVariables(expr, values);
  return { integrand: withValues(integrand), x: sym(variable), assume: others.map(withValues) };
}

function check(
  { integrand, x, assume }: Problem,
  { antiderivative, conditions }: Candidate,
): Verdict {
  return checkAntiderivative(antiderivative, integrand, x.name, [...assume, ...conditions]);
}
