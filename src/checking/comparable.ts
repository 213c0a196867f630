// Two expressions with integrals, limits and sums in them, made ready for the kernel to compare.

import { ifSupported } from "../base/errors.ts";
import { same } from "../expr/inspect.ts";
import { collect, contains, hidesVariable, isConstant } from "../expr/traverse.ts";
import { type BinderExpr, type Expr, INFINITY } from "../expr/tree.ts";
import type { Ball } from "../kernel/ball/ball.ts";
import { smoothnessConditions } from "../kernel/checked-derivative.ts";
import { differentiate } from "../kernel/derivative.ts";
import { realConditions } from "../kernel/domain.ts";
import { exactValueOf } from "../kernel/evaluation.ts";
import { type Evidence, weakest } from "../kernel/evidence.ts";
import type { Setting } from "../procedures/equality/compare.ts";
import { type NoValue, type Resolved, resolve } from "../solvers/operators/resolve.ts";

export interface Comparable {
  readonly kind: "comparable";
  readonly left: Expr;
  readonly right: Expr;
  /** To be assumed in the comparison. */
  readonly conditions: readonly Expr[];
  /** What the values of the operators rest on. */
  readonly grounds: readonly Evidence[];
  /** Set if the sides are now derivatives by this variable, as antiderivatives agree up to a constant. */
  readonly differentiatedBy: string | undefined;
  /** Why a difference between these two would not show that the originals differ. */
  readonly doubt: string | undefined;
  /** Values of the symbols in each side that stand for what has only an enclosure. */
  readonly enclosures: readonly [ReadonlyMap<string, Ball>, ReadonlyMap<string, Ball>];
}

export interface Incomparable {
  readonly kind: "incomparable";
  readonly note: string;
  /** Present if one side certainly has a value and the other has none. */
  readonly evidence: Evidence | undefined;
  readonly conditions: readonly Expr[];
}

const LACKS = { diverges: "diverges", "no limit": "has no limit", undefined: "has no value" };

export function comparable(
  left: Expr,
  right: Expr,
  setting: Setting = {},
): Comparable | Incomparable {
  const slopes = asDerivatives(left, right);
  const [a, b] = [sideOf(slopes?.left ?? left, setting), sideOf(slopes?.right ?? right, setting)];
  if (a.kind !== "resolved") return lacking("left", a, b);
  if (b.kind !== "resolved") return lacking("right", b, a);

  const hasConstant = a.integratedBy.length + b.integratedBy.length > 0;
  return {
    kind: "comparable",
    left: a.expr,
    right: b.expr,
    conditions: [...(slopes?.conditions ?? []), ...a.conditions, ...b.conditions],
    grounds: [a.evidence ?? [], b.evidence ?? []].flat(),
    differentiatedBy: slopes?.variable,
    doubt: hasConstant
      ? "it depends on the constant of integration"
      : [...a.unresolved, ...b.unresolved][0],
    enclosures: [a.enclosures, b.enclosures],
  };
}

function sideOf(expr: Expr, setting: Setting): Resolved | NoValue {
  const side = resolve(expr, setting);
  if (side.kind !== "resolved") {
    const none = { integratedBy: [], enclosures: new Map(), unresolved: [] };
    return side.to && expr.kind === "binder"
      ? { ...side, ...none, kind: "resolved", expr: side.to }
      : side;
  }
  const exact = isConstant(side.expr) ? exactValueOf(side.expr) : undefined;
  return exact?.kind === "undefined" ? { ...exact, conditions: side.conditions } : side;
}

function lacking(which: string, side: NoValue, other: Resolved | NoValue): Incomparable {
  const hasValue =
    other.kind === "resolved" &&
    other.unresolved.length === 0 &&
    !contains(other.expr, (part) => same(part, INFINITY));
  const evidence = hasValue
    ? weakest(side.evidence, ...(other.evidence ? [other.evidence] : []))
    : undefined;
  return {
    kind: "incomparable",
    note: `The ${which} side ${LACKS[side.kind]}.`,
    evidence,
    conditions: side.conditions,
  };
}

function isIndefinite(part: Expr): part is BinderExpr {
  return part.kind === "binder" && part.name === "integral" && !hidesVariable(part);
}

/** Where differentiating removes every indefinite integral, their constants go with them. */
function asDerivatives(left: Expr, right: Expr) {
  const variable = [left, right].flatMap((side) => collect(side, isIndefinite))[0]?.variable;
  const underDerivative = (part: Expr): boolean =>
    part.kind === "binder" && part.name === "derivative" && contains(part, isIndefinite);
  if (variable === undefined || [left, right].some((side) => contains(side, underDerivative)))
    return undefined;

  const [a, b] = [left, right].map((side) => ifSupported(() => differentiate(side, variable)));
  if (!a || !b || contains(a, isIndefinite) || contains(b, isIndefinite)) return undefined;
  const conditions = [left, right].flatMap((side) => [
    ...realConditions(side),
    ...kinksOf(side, variable),
  ]);
  return { left: a, right: b, variable, conditions };
}

/** An integral has none, whatever its integrand has. */
function kinksOf(side: Expr, variable: string): Expr[] {
  if (!contains(side, isIndefinite)) return smoothnessConditions(side, variable);
  return isIndefinite(side) ? [] : side.args.flatMap((arg) => kinksOf(arg, variable));
}
