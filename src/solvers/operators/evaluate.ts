// The value of an expression: exact, as short as it can be proved to be, and in digits.

import { InputError, Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { infiniteSign, isStatement, isZero } from "../../expr/inspect.ts";
import { type Bindings, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { derivativeConditions } from "../../kernel/checked-derivative.ts";
import { approximate } from "../../kernel/enclosure/approximate.ts";
import { decideConstant } from "../../kernel/equality/constants.ts";
import { exactValueOf } from "../../kernel/evaluation.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { unfold } from "../../kernel/unfold.ts";
import { simplify } from "../../present/simplify.ts";
import { hiddenConditions } from "../../procedures/equality/conditions.ts";
import { approximateAtMost } from "./digits.ts";
import { type Resolved, resolve } from "./resolve.ts";

const LACKS = {
  diverges: { converges: false },
  "no limit": { exists: false },
  undefined: { defined: false },
};

const SIMPLIFY_MILLISECONDS = 2_000;

export function evaluate(parsed: Expr, substitutions: Bindings, digits: number) {
  const slopes = substitutions.size > 0 ? derivativeConditionsAt(parsed, substitutions) : [];
  const resolved = resolve(withValues(parsed, substitutions), { digits });
  if (resolved.kind !== "resolved") {
    const { kind, to, conditions, evidence } = resolved;
    return { status: "solved", ...LACKS[kind], result: to, conditions, evidence } as const;
  }
  if (resolved.unresolved.length > 0) throw new Unsupported(resolved.unresolved.join("; "));

  const answer = valueOfResolved(resolved, digits);
  if (answer.status !== "solved") return answer;
  const own = "conditions" in answer ? answer.conditions : [];
  return {
    ...answer,
    conditions: [...slopes, ...resolved.conditions, ...own],
    evidence: resolved.evidence ? weakest(resolved.evidence, answer.evidence) : answer.evidence,
  };
}

/** A derivative is worked out before its variable gets a value. */
function withValues(parsed: Expr, substitutions: Bindings): Expr {
  return substitutions.size > 0 ? replaceVariables(unfold(parsed), substitutions) : parsed;
}

/** What the derivatives still need once the values are in. At a kink the rules say nothing. */
function derivativeConditionsAt(parsed: Expr, substitutions: Bindings): Expr[] {
  const { valued, smooth } = derivativeConditions(parsed);
  const there = [...valued, ...smooth].map((need) => replaceVariables(need, substitutions));
  const [settled, open] = partition(there, isConstant);
  if (!settled.every((need) => decideConstant(need, "complex"))) {
    throw new Unsupported(
      "the rules for a derivative do not apply there, as at a kink, a cusp or a pole: use am_limit on the difference quotient",
    );
  }
  return open;
}

function valueOfResolved({ expr, enclosures, conditions }: Resolved, digits: number) {
  if (enclosures.size === 0) {
    return freeVariables(expr).length > 0
      ? withFreeVariables(expr, conditions)
      : evaluateConstant(expr, digits);
  }
  const decimal = approximateAtMost(expr, digits, enclosures);
  if (decimal.kind !== "digits")
    throw new Unsupported("a part of it has no closed form, and no digit could be made certain");
  return {
    status: "solved",
    approximate: decimal.text,
    evidence: decimal.evidence,
    note: "No closed form was found.",
  } as const;
}

function withFreeVariables(expr: Expr, assume: readonly Expr[]) {
  const note = `Still free: ${freeVariables(expr).join(", ")}. Give values in "substitutions" for a number.`;
  if (isStatement(expr)) return { status: "declined", note } as const;
  const { result, evidence } = simplify(expr, { assume, milliseconds: SIMPLIFY_MILLISECONDS });
  if (!evidence) return { status: "declined", note } as const;
  return {
    status: "solved",
    result,
    conditions: hiddenConditions(expr, result, assume),
    evidence,
    note,
  } as const;
}

function evaluateConstant(constant: Expr, digits: number) {
  const exact = exactValueOf(constant);
  if (exact.kind === "undefined") return noValue(exact.evidence);
  if (exact.kind === "unknown") {
    return {
      status: "declined",
      note: "It could not be decided whether it has a value, or which.",
    } as const;
  }
  if (exact.kind === "too large") return inDigitsOnly(constant, digits, exact.reason);
  if (isStatement(exact.value) || infiniteSign(exact.value)) {
    return { status: "solved", result: exact.value, evidence: exact.evidence } as const;
  }

  const short =
    exact.value.kind === "number"
      ? undefined
      : simplify(exact.value, { milliseconds: SIMPLIFY_MILLISECONDS, values: "complex" });
  const result = short?.result ?? exact.value;
  const decimal = approximate(result, digits);
  if (decimal.kind === "undefined") return noValue(decimal.evidence);
  if (decimal.kind === "tiny" && !isZero(result)) {
    const note = `It is below ${decimal.below} in size, and could be neither proved zero nor told from zero.`;
    return { status: "suspect", result, note } as const;
  }
  if (decimal.kind !== "digits") {
    return {
      status: "declined",
      note: `Its digits are out of reach at a precision of ${digits}.`,
    } as const;
  }

  const { negligible } = decimal;
  return {
    status: "solved",
    result,
    approximate: decimal.text,
    evidence:
      result.kind === "number"
        ? (short?.evidence ?? exact.evidence)
        : weakest(decimal.evidence, exact.evidence),
    note:
      negligible &&
      `The ${negligible.part} part is below ${negligible.below} in size, and may be zero.`,
  } as const;
}

function noValue(evidence: Evidence) {
  return { status: "solved", defined: false, evidence, note: "It has no value." } as const;
}

function inDigitsOnly(constant: Expr, digits: number, reason: string) {
  const decimal = approximate(constant, digits);
  if (decimal.kind !== "digits") throw new InputError(reason);
  const note = `It is left as written: ${reason}.`;
  return {
    status: "solved",
    result: constant,
    approximate: decimal.text,
    evidence: decimal.evidence,
    note,
  } as const;
}
