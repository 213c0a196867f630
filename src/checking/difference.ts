// What to tell someone whose two expressions are not equal.
import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { div } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { infiniteSign, isZero, same } from "../expr/inspect.ts";
import { relate } from "../expr/logic.ts";
import { type Bindings, contains, freeVariables, isConstant, nodeCount } from "../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, ONE, sym, ZERO } from "../expr/tree.ts";
import { approximate } from "../kernel/enclosure/approximate.ts";
import { examineParts, rawDifference } from "../kernel/equality/constants.ts";
import { constantAt } from "../kernel/equality/probe.ts";
import { normalForm } from "../kernel/normal/normal-form.ts";
import { unfold } from "../kernel/unfold.ts";
import { isBeyondRational } from "../present/forms/search.ts";
import { simplify } from "../present/simplify.ts";
import { tidyForm } from "../present/tidy.ts";
import { proveEqual, type Setting } from "../procedures/equality/compare.ts";
import { toText } from "../syntax/print-text.ts";

export interface Difference {
  /** left − right, made short. */
  readonly difference: Expr | undefined;
  /** Set only when that is proved. */
  readonly equalOnPositiveReals: true | undefined;
  /** Says so if they are off by a sign, a constant or a constant factor. */
  readonly note: string | undefined;
}

export interface Counterexample {
  readonly at: Bindings;
  readonly left: Expr | string;
  readonly right: Expr | string;
}

/** An explanation is not worth a long wait. */
const MILLISECONDS = 1_500;
const LARGEST_SEARCHED = 60;
const LARGEST_EXACT = 30;
const DIGITS = 20;

function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 4), () => withinLimits(work));
}

export function describeDifference(left: Expr, right: Expr, setting: Setting = {}): Difference {
  if (infiniteSign(left) || infiniteSign(right)) {
    return { difference: undefined, equalOnPositiveReals: undefined, note: undefined };
  }

  const raw = unfold(rawDifference(left, right));
  const shortened = (): Expr =>
    setting.domain === "complex" ||
    nodeCount(raw) > LARGEST_SEARCHED ||
    !contains(raw, isBeyondRational)
      ? tidyForm(canonical(raw))
      : simplify(raw, { assume: setting.assume, milliseconds: MILLISECONDS / 3 }).result;
  const difference = briefly(shortened) ?? withinLimits(() => canonical(raw));

  const names = freeVariables(left, right);
  const assume = [...(setting.assume ?? []), ...names.map((name) => relate(sym(name), ">", ZERO))];
  const onPositives = names.length > 0 && briefly(() => proveEqual(left, right, { assume }));
  if (onPositives) {
    return {
      difference,
      equalOnPositiveReals: true,
      note: `They are equal where ${names.join(", ")} > 0, but not everywhere.`,
    };
  }
  const note = briefly(() => offBy(left, right, difference, setting));
  return { difference, equalOnPositiveReals: undefined, note };
}

function offBy(
  left: Expr,
  right: Expr,
  difference: Expr | undefined,
  setting: Setting,
): string | undefined {
  const varies = freeVariables(left, right).length > 0;
  if (varies && difference && isConstant(difference))
    return `They differ by the constant ${toText(difference)}.`;

  const { tower, value } = normalForm(div(canonical(unfold(left)), canonical(unfold(right))));
  const ratio = tower.toExpr(value);
  if (!isConstant(ratio) || isZero(ratio) || same(ratio, ONE)) return undefined;
  if (same(ratio, MINUS_ONE)) return "They differ by a sign.";
  if (!varies || !proveEqual(left, mulNode([ratio, right]), setting)) return undefined;
  return `They differ by a constant factor: the left is ${toText(ratio)} times the right.`;
}

/** Both sides at the point: exact where that is short, and otherwise in digits. */
export function counterexampleAt(left: Expr, right: Expr, at: Bindings): Counterexample {
  const shown = (side: Expr): Expr | string => {
    const constant = constantAt(unfold(side), at) ?? side;
    if (infiniteSign(constant)) return constant;
    const { value, defined } = examineParts(constant);
    if (defined === "nowhere") return "undefined";

    const isPlain = value.kind === "number" || nodeCount(value) > LARGEST_EXACT;
    const exact = isPlain
      ? value
      : (briefly(() => simplify(value, { values: "complex" }).result) ?? value);
    if (nodeCount(exact) <= LARGEST_EXACT && exact.key.length < 10 * LARGEST_EXACT) return exact;
    const digits = approximate(value, DIGITS);
    return digits.kind === "digits" ? digits.text : exact;
  };
  return { at, left: shown(left), right: shown(right) };
}
