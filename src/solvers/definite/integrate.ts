// Definite and improper integrals: exact and confirmed, or divergent, or as a number.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { UndefinedValue, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { dependsOn, freshName, hasImaginaryUnit, replaceVariables } from "../../expr/traverse.ts";
import { sym } from "../../expr/tree.ts";
import { described } from "../../kernel/evidence.ts";
import type { Exact } from "../../procedures/integrals/findings.ts";
import { hiddenDivergence } from "../../procedures/integrals/hidden-divergence.ts";
import { type Dissection, dissect, type Integral } from "../../procedures/integrals/pieces.ts";

import { byCases } from "./cases.ts";
import { byComplexParts } from "./complex.ts";
import { confirm, parametersIn } from "./confirm.ts";
import { exactIntegral } from "./exact.ts";
import { numericValue } from "./numeric.ts";
import { overManyPeriods } from "./periods.ts";
import type { Result } from "./result.ts";

const DISSECTION_MILLISECONDS = 2000;

/** Give it parsed trees. Throws `Unsupported` if nothing is found. */
export function definiteIntegral(parsed: Integral, digits = 15): Result {
  return byCases(posed(parsed), (integral) => inOneCase(integral, digits));
}

/** A bound or an assumption may use the variable's name for something else, as in ∫₀ˣ x dx. */
function posed({ integrand, variable, from, to, assume }: Integral): Integral {
  const isInBounds = dependsOn(from, variable) || dependsOn(to, variable);
  const name = isInBounds ? freshName("t", integrand, from, to, ...assume) : variable;
  return {
    integrand: replaceVariables(integrand, new Map([[variable, sym(name)]])),
    variable: name,
    from: canonical(from),
    to: canonical(to),
    assume: assume.flatMap(conjunctsOf).filter((part) => !dependsOn(part, name)),
  };
}

function inOneCase(integral: Integral, digits: number): Result {
  const repeated = overManyPeriods(integral, (part) => inOneCase(part, digits));
  if (repeated) return repeated;

  const hasI = hasImaginaryUnit(integral.integrand);
  const dissection = hasI ? undefined : dissected(integral);
  if (hasI || dissection?.pieces.some(({ isReal }) => !isReal)) {
    return byComplexParts(integral, dissection, (part) => inOneCase(part, digits));
  }

  const isFixed = parametersIn(integral).length === 0;
  const exact = exactIntegral(integral);
  if (exact?.kind === "diverges") return exact;
  const closed = exact?.kind === "value" ? confirmed(integral, exact) : undefined;
  const isUnconfirmed = closed?.kind === "doubted" && !closed.disagreement;
  if (closed && !(isFixed && isUnconfirmed)) return closed;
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
  if (numeric) return { kind: "enclosed", conditions: [], ...numeric };
  if (closed) return closed;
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

function confirmed(integral: Integral, found: Exact): Result {
  const { value, conditions, evidence } = found;
  const outcome = confirm(integral, found);
  if (typeof outcome !== "string")
    return { kind: "doubted", value, conditions, disagreement: outcome };
  if (outcome === "unsettled" && evidence.level !== "proved")
    return { kind: "doubted", value, conditions };

  const check =
    outcome === "agrees" ? "an independent quadrature agrees" : "quadrature did not settle";
  return { ...found, evidence: described(evidence, `${evidence.method}; ${check}`) };
}
