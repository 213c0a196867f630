// Definite and improper integrals: exact and confirmed, or divergent, or as a number.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { UndefinedValue, Unsupported } from "../../base/errors.ts";
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import type { BinderExpr, Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { tidyConditions } from "../../present/conditions.ts";
import type { Exact, Finding, Integral } from "../../procedures/integrals/index.ts";
import {
  byCases,
  byComplexParts,
  type Dissection,
  dissect,
  hiddenDivergence,
  ofNode,
  overManyPeriods,
  parametersIn,
  withMethod,
} from "../../procedures/integrals/index.ts";
import { SignMatters } from "../../procedures/series/index.ts";
import type { Disagreement } from "./confirm.ts";
import { confirm } from "./confirm.ts";
import { exactIntegral, withShortValue } from "./exact.ts";
import { numericValue } from "./numeric.ts";

/** A closed form that quadrature contradicts or, if it rests on no proof, fails to confirm. */
export class Doubted extends Unsupported {
  readonly closed: Theorem<Exact>;
  readonly disagreement: Disagreement | undefined;

  constructor(closed: Theorem<Exact>, disagreement?: Disagreement) {
    super("quadrature did not confirm its closed form");
    this.closed = closed;
    this.disagreement = disagreement;
  }
}

const DISSECTION_MILLISECONDS = 2000;

/** What a parsed integral comes to. Throws `Unsupported` if nothing is found. */
export function definiteTheorem(node: BinderExpr, assume: readonly Expr[], digits = 15) {
  return ofNode(node, assume, (integral) => findIntegral(integral, digits));
}

/**
 * Throws `Unsupported` if nothing is found, and of that kind `Doubted`. A case that is not found is
 * left out of the answer, but one that is contradicted spoils it.
 */
export function findIntegral(integral: Integral, digits: number): Finding {
  let conflict: Doubted | undefined;
  const integrate = (part: Integral): Finding => {
    try {
      return inOneCase(part, digits);
    } catch (error) {
      if (error instanceof Doubted && error.disagreement) conflict = error;
      throw error;
    }
  };
  try {
    return integrate(integral);
  } catch (error) {
    if (!(error instanceof SignMatters)) throw error;
    const found = byCases(integral, error.quantity, integrate, tidyConditions);
    if (conflict) throw conflict;
    return found;
  }
}

function inOneCase(integral: Integral, digits: number): Finding {
  const ofPart = (part: Integral): Finding => {
    try {
      return inOneCase(part, digits);
    } catch (error) {
      throw error instanceof Doubted ? new Unsupported(error.message) : error;
    }
  };
  const joined = (found: Finding) => (found.kind === "value" ? withShortValue(found) : found);
  const repeated = overManyPeriods(integral, ofPart);
  if (repeated) return joined(repeated);

  const hasI = hasImaginaryUnit(integral.integrand);
  const dissection = hasI ? undefined : dissected(integral);
  if (hasI || dissection?.pieces.some(({ isReal }) => !isReal)) {
    return joined(byComplexParts(integral, ofPart));
  }

  const isFixed = parametersIn(integral).length === 0;
  const exact = exactIntegral(integral);
  if (exact?.kind === "diverges") return exact;
  const closed = exact?.kind === "value" ? confirmed(integral, exact) : undefined;
  if (closed && !(closed instanceof Doubted)) return closed;
  if (closed && (closed.disagreement || !isFixed)) throw closed;
  if (!isFixed) {
    throw new Unsupported(
      "no closed form was found; with numbers for the parameters, it can be evaluated",
    );
  }

  const hidden = exact
    ? undefined
    : attempt(timeSlice(DISSECTION_MILLISECONDS), () => hiddenDivergence(integral));
  if (hidden) return hidden;
  const numeric = numericValue(integral, digits, !!exact);
  if (numeric) return numeric;
  if (closed) throw closed;
  throw new Unsupported(
    exact
      ? "it converges, but no closed form was found and quadrature did not settle"
      : "it could be shown neither to converge nor to diverge",
  );
}

/** Undefined if the cuts cannot be listed. An integrand with no value on a stretch ends the work. */
function dissected(integral: Integral): Dissection | undefined {
  const found = attempt(timeSlice(DISSECTION_MILLISECONDS), () => {
    try {
      return dissect(integral);
    } catch (error) {
      if (error instanceof UndefinedValue) return error;
      throw error;
    }
  });
  if (found instanceof UndefinedValue) throw found;
  return found;
}

function confirmed(integral: Integral, found: Theorem<Exact>): Theorem<Exact> | Doubted {
  const outcome = confirm(integral, found);
  if (typeof outcome !== "string") return new Doubted(found, outcome);
  if (outcome === "unsettled" && found.level !== "proved") return new Doubted(found);

  const check =
    outcome === "agrees" ? "an independent quadrature agrees" : "quadrature did not settle";
  return withMethod(found, `${found.method}; ${check}`);
}
