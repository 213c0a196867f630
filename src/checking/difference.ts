// What to tell someone whose two expressions are not equal.
import { attempt, timeSlice } from "../base/deadline.ts";
import { withinLimits } from "../base/errors.ts";
import { div } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { infiniteSign, isZero, same } from "../expr/inspect.ts";
import { relate } from "../expr/logic.ts";
import { contains, freeVariables, isConstant, nodeCount } from "../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, ONE, sym, ZERO } from "../expr/tree.ts";
import type { Equal, Rewrites, Theorem } from "../kernel/index.ts";
import { normalForm, rawDifference, toCanonical } from "../kernel/index.ts";
import { isBeyondRational } from "../present/forms/search.ts";
import { simplify } from "../present/simplify.ts";
import { tidyForm } from "../present/tidy.ts";
import type { Disagree } from "../procedures/comparisons/index.ts";
import { provedRewrite, proveEqual, type Setting } from "../procedures/equality/index.ts";
import { toText } from "../syntax/print-text.ts";

export interface Explanation {
  /** left − right, made short. */
  readonly difference?: Theorem<Rewrites> | undefined;
  /** That they are equal where every variable is positive. */
  readonly onPositives?: Theorem<Equal> | undefined;
  /** Says so if they are off by a sign, a constant or a constant factor. */
  readonly note?: string | undefined;
}

/** An explanation is not worth a long wait. */
const MILLISECONDS = 1_500;
const LARGEST_SEARCHED = 60;

function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 4), () => withinLimits(work));
}

export function explainDifference(theorem: Theorem<Disagree>): Explanation {
  const { sides, values, isInstance } = theorem.claim;
  const { left, right, enclosures } = sides;
  if (isInstance || enclosures.size > 0 || infiniteSign(left) || infiniteSign(right)) return {};

  const { provided: assume, over } = theorem;
  const raw = rawDifference(left, right);
  const shortened = () =>
    over === "complex" || nodeCount(raw) > LARGEST_SEARCHED || !contains(raw, isBeyondRational)
      ? provedRewrite(raw, tidyForm(canonical(raw)), assume, values, over)
      : simplify(raw, { assume, values, milliseconds: MILLISECONDS / 3 }).evidence;
  const difference = briefly(shortened) ?? withinLimits(() => toCanonical(raw, values));

  const positive = freeVariables(left, right).map((name) => relate(sym(name), ">", ZERO));
  const onPositives =
    positive.length > 0
      ? briefly(() => proveEqual(left, right, { assume: [...assume, ...positive] }))
      : undefined;
  if (onPositives) return { difference, onPositives };
  const setting = { assume, domain: over };
  return { difference, note: briefly(() => offBy(left, right, difference?.claim.to, setting)) };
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

  const { tower, value } = normalForm(div(canonical(left), canonical(right)));
  const ratio = tower.toExpr(value);
  if (!isConstant(ratio) || isZero(ratio) || same(ratio, ONE)) return undefined;
  if (same(ratio, MINUS_ONE)) return "They differ by a sign.";
  if (!varies || !proveEqual(left, mulNode([ratio, right]), setting)) return undefined;
  return `They differ by a constant factor: the left is ${toText(ratio)} times the right.`;
}
