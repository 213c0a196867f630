// The verdict on "left equals right", with everything that a reader needs beside it.
import { counterexampleAt, describeDifference } from "../algebra/difference.ts";
import { hiddenConditions } from "../algebra/simplify/simplify.ts";
import { InputError } from "../base/errors.ts";
import { infiniteSign, isStatement } from "../expr/inspect.ts";
import { Rational } from "../expr/rational.ts";
import { isConstant } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../kernel/enclosure/enclose.ts";
import type { Doubt } from "../kernel/equality/agreement.ts";
import {
  type Comparison,
  compareExpressions,
  requireSomePoint,
  type Setting,
} from "../kernel/equality/compare.ts";
import { examine, rawDifference } from "../kernel/equality/constants.ts";
import { compareWithin } from "../kernel/equality/tolerance.ts";

export interface VerifyOptions extends Setting {
  readonly tolerance?: number | undefined;
}

const DOUBTS: Record<Doubt, string> = {
  constants: "it rests on constants whose digits agree, which proves nothing",
  pieces: "the samples agree, but they may have missed a piece",
  "few points": "too few points were found at which both sides have a value that can be enclosed",
  "small term": "the samples agree, but one term was too small to be seen at any of them",
};

const COMPLEX_VALUES = "Complex values were compared.";

export function verifyEqual(left: Expr, right: Expr, options: VerifyOptions) {
  requireSomePoint(options);
  if (isStatement(left) !== isStatement(right)) {
    throw new InputError(
      "one side is a statement and the other is not: give two expressions, or two equations or inequalities",
    );
  }
  const tolerance = options.tolerance ? Rational.fromDecimal(String(options.tolerance)) : undefined;
  const comparison = tolerance
    ? compareWithin(left, right, tolerance, options)
    : compareExpressions(left, right, options);
  return verdictOn(left, right, comparison, options);
}

function verdictOn(left: Expr, right: Expr, comparison: Comparison, setting: Setting) {
  if (comparison.kind === "unknown") return undecided(left, right, comparison.doubt);

  const { evidence, values } = comparison;
  const onValues =
    values === "complex" && setting.domain !== "complex" ? COMPLEX_VALUES : undefined;
  if (comparison.kind === "equal") {
    const conditions = [
      ...hiddenConditions(left, right, setting.assume, values),
      ...hiddenConditions(right, left, setting.assume, values),
    ];
    return { status: "solved", equal: true, conditions, evidence, note: onValues } as const;
  }

  const { difference, equalOnPositiveReals, note } = describeDifference(left, right, setting);
  return {
    status: "solved",
    equal: false,
    difference,
    counterexample: counterexampleAt(left, right, comparison.at),
    equal_only_on_positive_reals: equalOnPositiveReals,
    evidence,
    note: [note, onValues].filter(Boolean).join(" "),
  } as const;
}

function undecided(left: Expr, right: Expr, doubt: Doubt) {
  const empty = [left, right].findIndex(
    (side) => isConstant(side) && examine(side).defined === "nowhere",
  );
  if (empty >= 0) {
    const note = `The ${empty === 0 ? "left" : "right"} side has no value, so there is nothing to compare.`;
    return { status: "declined", equal: null, note } as const;
  }
  const digits = isConstant(left) && isConstant(right) ? agreeingDigits(left, right) : undefined;
  if (digits === undefined) {
    return {
      status: "declined",
      equal: null,
      note: `Neither proved nor refuted: ${DOUBTS[doubt]}.`,
    } as const;
  }
  const note = `They agree to at least ${digits} digits, but no proof was found, and digits alone are none.`;
  return { status: "suspect", equal: null, agreeing_digits: digits, note } as const;
}

/** Significant digits, or decimal places where the sides are near zero. */
function agreeingDigits(left: Expr, right: Expr): number | undefined {
  if (infiniteSign(left) || infiniteSign(right)) return undefined;
  const bits = 1024;
  const gap = enclose(rawDifference(left, right), NO_VARIABLES, bits);
  if (gap.defined !== "everywhere" || !gap.ball.isFinite) return undefined;
  const size = enclose(left, NO_VARIABLES, bits).ball;
  const digits = Math.floor(
    Math.min((size.hasZero ? 0 : size.top - 2) - gap.ball.top, bits) * Math.log10(2),
  );
  return digits > 0 ? digits : undefined;
}
