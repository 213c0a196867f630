// A closed form is believed only once it has been put back into the equations and the conditions.
import { ifSupported } from "../../../base/errors.ts";
import { substitute } from "../../../expr/canonical.ts";
import { replaceVariables } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/derivative.ts";
import { type Evidence, weakest } from "../../../kernel/evidence.ts";
import { testZero } from "../../../procedures/equality/zero.ts";
import type { Problem } from "../problem.ts";
import type { System } from "../system.ts";
import type { Family } from "./family.ts";

/** Every derivative that the equations mention, the unknowns themselves included. */
function derivativesOf({ states, variable }: System, forms: Family["forms"]): Map<string, Expr> {
  const derivatives = new Map(forms);
  for (const state of states) {
    const known = derivatives.get(state);
    if (known) derivatives.set(`${state}'`, differentiate(known, variable));
  }
  return derivatives;
}

/** What is left of each condition with the forms put in. */
export function conditionResiduals(problem: Problem, forms: Family["forms"]): Expr[] {
  const { system, references, conditions } = problem;
  const derivatives = derivativesOf(system, forms);
  const values = references.flatMap(({ symbol, state, point }) => {
    const derivative = derivatives.get(state);
    return derivative ? [[symbol, substitute(derivative, system.variable, point)] as const] : [];
  });
  return conditions.map((condition) => substitute(condition, new Map(values)));
}

/** Undefined unless every residual is zero. */
export function verifyFamily(problem: Problem, { forms, provided }: Family): Evidence | undefined {
  const { system } = problem;
  const residuals = ifSupported(() => {
    const derivatives = derivativesOf(system, forms);
    const ofEquations = system.residuals.map((residual) => replaceVariables(residual, derivatives));
    return [...conditionResiduals(problem, forms), ...ofEquations];
  });

  let evidence: Evidence | undefined;
  for (const residual of residuals ?? []) {
    const verdict = ifSupported(() => testZero(residual, { assume: provided }));
    if (verdict?.kind !== "zero") return undefined;
    evidence = weakest(verdict.evidence, evidence ?? verdict.evidence);
  }
  return evidence;
}
