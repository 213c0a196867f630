// The value of an expression: exact, as short as it can be proved to be, and in digits.

import { InputError, Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { infiniteSign, isStatement, isZero } from "../expr/inspect.ts";
import { hasObjects } from "../expr/operations.ts";
import { type Bindings, freeVariables, isConstant } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import type { HasDigits, Rewrites, Theorem, Valueless } from "../kernel/index.ts";
import { approximate } from "../kernel/index.ts";
import { hasNothingToCombine } from "../present/forms/settled.ts";
import { simplify } from "../present/simplify.ts";
import { type InAtoms, inAtoms } from "../procedures/functions/index.ts";
import type { Worked, WorkedOut } from "../procedures/operators/index.ts";
import {
  approximateAtMost,
  type Evaluates,
  exactValueOf,
  type WithValues,
  withValues,
} from "../procedures/operators/index.ts";
import { finder, workedOut } from "../solvers/operators/resolve.ts";

/** Each theorem that is there is about what the last one before it gave. */
export interface Evaluation {
  readonly atoms?: Theorem<InAtoms> | undefined;
  readonly put?: Theorem<WithValues> | undefined;
  readonly worked: Worked;
  readonly exact?: Theorem<Evaluates> | undefined;
  readonly short?: Theorem<Rewrites> | undefined;
  readonly last?: Theorem<HasDigits> | Theorem<Valueless> | undefined;
}

type Found =
  | { readonly proof: Omit<Evaluation, "worked">; readonly note?: string | undefined }
  | { readonly status: "declined" | "suspect"; readonly result?: Expr; readonly note: string };

const SIMPLIFY_MILLISECONDS = 2_000;

export function evaluate(parsed: Expr, substitutions: Bindings, digits: number) {
  if (![parsed, ...substitutions.values()].some(hasObjects))
    return ofNumbers(parsed, substitutions, digits);
  const atoms = inAtoms({ trees: [parsed], at: substitutions }, finder(digits));
  const found = ofNumbers(at(atoms.claim.as, 0), new Map(), digits);
  const note =
    atoms.claim.meanings.size > 0
      ? "Its value depends on the unknown functions, members or means in it."
      : found.note;
  return "proof" in found ? { proof: { ...found.proof, atoms }, note } : { ...found, note };
}

function ofNumbers(parsed: Expr, substitutions: Bindings, digits: number) {
  const put = substitutions.size > 0 ? withValues(parsed, substitutions) : undefined;
  const worked = workedOut(put?.claim.is ?? parsed, { digits });
  const found: Found = worked.kind === "valueless" ? { proof: {} } : valueAfter(worked, digits);
  return "proof" in found ? { ...found, proof: { put, worked, ...found.proof } } : found;
}

function valueAfter({ claim, provided }: Theorem<WorkedOut>, digits: number): Found {
  const { to, enclosures, unresolved } = claim;
  if (unresolved.length > 0) throw new Unsupported(unresolved.join("; "));
  if (isConstant(to)) return ofConstant(to, digits);
  if (enclosures.size === 0) return withFreeVariables(to, provided);

  const decimal = approximateAtMost(to, digits, enclosures);
  if (decimal.kind !== "digits")
    throw new Unsupported("a part of it has no closed form, and no digit could be made certain");
  return { proof: { last: decimal.evidence }, note: "No closed form was found." };
}

function withFreeVariables(expr: Expr, assume: readonly Expr[]): Found {
  const note = `Still free: ${freeVariables(expr).join(", ")}. Give values in "substitutions" for a number.`;
  const short = isStatement(expr)
    ? undefined
    : simplify(expr, { assume, milliseconds: SIMPLIFY_MILLISECONDS }).evidence;
  return short ? { proof: { short }, note } : { status: "declined", note };
}

function ofConstant(constant: Expr, digits: number): Found {
  const found = exactValueOf(constant);
  if (found.kind === "undefined") return { proof: { last: found.evidence } };
  if (found.kind === "too large") return inDigitsOnly(constant, digits, found.reason);
  if (found.kind === "unknown")
    return {
      status: "declined",
      note: "It could not be decided whether it has a value, or which.",
    };

  const { value, evidence: exact } = found;
  if (isStatement(value) || infiniteSign(value)) return { proof: { exact } };
  const short = hasNothingToCombine(value)
    ? undefined
    : simplify(value, { milliseconds: SIMPLIFY_MILLISECONDS, values: "complex" }).evidence;
  const result = short?.claim.to ?? value;

  const decimal = approximate(result, digits);
  if (decimal.kind === "tiny" && !isZero(result)) {
    const note = `It is below ${decimal.below} in size, and could be neither proved zero nor told from zero.`;
    return { status: "suspect", result, note };
  }
  if (decimal.kind !== "digits")
    return { status: "declined", note: `Its digits are out of reach at a precision of ${digits}.` };

  const { negligible, evidence: last } = decimal;
  const note =
    negligible &&
    `The ${negligible.part} part is below ${negligible.below} in size, and may be zero.`;
  return { proof: { exact, short, last }, note };
}

function inDigitsOnly(constant: Expr, digits: number, reason: string): Found {
  const decimal = approximate(constant, digits);
  if (decimal.kind !== "digits") throw new InputError(reason);
  return { proof: { last: decimal.evidence }, note: `It is left as written: ${reason}.` };
}
