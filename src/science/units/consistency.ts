import { InputError } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Report } from "../report.ts";
import { type ScienceAnswer, toAnswer } from "../report.ts";
import { analyse } from "./analysis.ts";
import { underEachReading } from "./choices.ts";
import { exponentsOf } from "./dimension.ts";
import { describeDimension } from "./names.ts";
import { readUnit } from "./read.ts";

export function checkConsistency(formula: Expr, units: ReadonlyMap<string, string>): Report {
  const missing = freeVariables(formula).filter((name) => !units.has(name));
  if (missing.length > 0) {
    throw new InputError(`units lacks ${missing.join(", ")}; give "1" for a pure number`);
  }

  const known = new Map([...units].map(([name, unit]) => [name, readUnit(unit)]));
  const analysis = analyse(formula, known);
  const report = {
    consistent: analysis.consistent,
    checks: [],
    evidence: tested("the exponents of the SI base units, followed through every term"),
    warnings: [...new Set([...known.values()].flatMap(({ warnings }) => warnings))],
  };
  if (!analysis.consistent) {
    return { ...report, term: analysis.term, summary: `Inconsistent: ${analysis.reason}` };
  }

  const { dimension } = analysis;
  const common = dimension ? describeDimension(dimension) : "of a dimension that an exponent sets";
  return {
    ...report,
    dimension: dimension && exponentsOf(dimension),
    summary: `Consistent: every term is ${common}`,
    note: "Dimensions cannot show a wrong numerical factor or sign.",
  };
}

/** A formula is not called inconsistent because a pound in it was taken for a mass. */
export function checkUnderAnyReading(
  equation: Expr,
  units: ReadonlyMap<string, string>,
): ScienceAnswer {
  const plain = toAnswer(checkConsistency(equation, units));
  if (plain.consistent) return plain;

  const misfit = new InputError("the dimensions do not agree");
  try {
    return underEachReading(() => {
      const answer = toAnswer(checkConsistency(equation, units));
      if (!answer.consistent) throw misfit;
      return answer;
    });
  } catch (error) {
    if (error === misfit) return plain;
    throw error;
  }
}
