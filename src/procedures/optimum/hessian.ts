// What second derivatives show. A symmetric matrix has real eigenvalues, so the signs of their
// elementary symmetric sums e₁, e₂, ... count the negative ones exactly (Descartes' rule).
import { at, range } from "../../base/lists.ts";
import { add, addAll, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Bindings, freshName, isConstant } from "../../expr/traverse.ts";
import {
  type Expr,
  num,
  ONE,
  type RelationExpr,
  relationNode,
  sym,
  ZERO,
} from "../../expr/tree.ts";
import { smoothnessConditions } from "../../kernel/checked-derivative.ts";
import { differentiate } from "../../kernel/derivative.ts";
import { realConditions } from "../../kernel/domain.ts";
import { isZeroOrNot, signOfConstant } from "../../kernel/equality/constants.ts";
import { type Evidence, proved } from "../../kernel/labels.ts";
import { expand } from "../../kernel/poly/expansion.ts";
import { differenceOf, Facts } from "../../kernel/signs/facts.ts";
import { NON_NEGATIVE, NON_POSITIVE, within } from "../../kernel/signs/sign-set.ts";
import { isInterior } from "../equality/shared-points.ts";
import type { Kind } from "./line.ts";

type Matrix = readonly (readonly Expr[])[];

const HIGHEST_ORDER = 8;

export function hessianOf(expr: Expr, names: readonly string[]): Matrix {
  return names
    .map((name) => differentiate(expr, name))
    .map((slope) => names.map((name) => differentiate(slope, name)));
}

/** By Newton's identities, from the traces of the powers. */
function symmetricSums(matrix: Matrix): Expr[] {
  const times = (a: Matrix): Matrix =>
    a.map((row) =>
      matrix.map((column) => expand(addAll(row.map((entry, k) => mul(entry, at(column, k)))))),
    );
  const traces: Expr[] = [];
  const sums: Expr[] = [ONE];
  for (let power = matrix; traces.length < matrix.length; power = times(power)) {
    traces.push(addAll(power.map((row, k) => at(row, k))));
    const terms = traces.map((trace, k) => mul(num(k % 2 === 0 ? 1 : -1), trace, at(sums, -1 - k)));
    sums.push(expand(scale(Rational.of(1, traces.length), addAll(terms))));
  }
  return sums.slice(1);
}

export function isAffine(expr: Expr, names: readonly string[]): boolean {
  const smooth =
    realConditions(expr).length === 0 &&
    names.every((name) => smoothnessConditions(expr, name).length === 0);
  return smooth && names.every((name) => isConstant(differentiate(expr, name)));
}

/** True only if it is convex on a convex set that holds its domain within the affine constraints. */
export function isConvex(
  expr: Expr,
  names: readonly string[],
  constraints: readonly Expr[],
): boolean {
  const needs = realConditions(expr).flatMap(conjunctsOf);
  const halfSpaces = [...constraints, ...needs].filter((part) => isHalfSpace(part, names));
  const facts = new Facts({ given: halfSpaces });
  if (!needs.every((need) => facts.decide(need)) || !isSmoothInside(expr, names, halfSpaces)) {
    return false;
  }
  return symmetricSums(hessianOf(expr, names)).every((sum) =>
    within(facts.signsOf(sum), NON_NEGATIVE),
  );
}

/** True only if it has no kink, jump or cusp, but for cusps on a flat edge of its domain or constraints. */
export function isSmoothInside(
  expr: Expr,
  names: readonly string[],
  constraints: readonly Expr[],
): boolean {
  const given = [...constraints, ...realConditions(expr)].flatMap(conjunctsOf);
  const closed = new Facts({ given });
  const open = new Facts({
    given: given.map((part) => (isHalfSpace(part, names) ? strictly(part) : part)),
  });
  const inside = open.isEmpty ? closed : open;
  return names.every(
    (name) =>
      smoothnessConditions(expr, name).every((condition) => closed.decide(condition)) &&
      realConditions(differentiate(expr, name)).every((condition) => inside.decide(condition)),
  );
}

function isHalfSpace(condition: Expr, names: readonly string[]): condition is RelationExpr {
  const difference =
    condition.kind === "relation" && condition.op !== "!=" && differenceOf(condition);
  return !!difference && isAffine(difference, names);
}

function strictly({ op, args: [left, right] }: RelationExpr): Expr {
  return relationNode(left, op === "<=" ? "<" : op === ">=" ? ">" : op, right);
}

/** Whether no real value of the expression is below its value at the point. */
export function isLeastAt(expr: Expr, point: Bindings): boolean {
  return within(excessSigns(expr, point), NON_NEGATIVE);
}

function excessSigns(expr: Expr, point: Bindings): number {
  return new Facts({ given: [] }).signsOf(sub(canonical(expr), substitute(expr, point)));
}

/** Undefined unless the gradient is proved to vanish there and the kind can be shown. */
export function classifyCriticalPoint(
  expr: Expr,
  point: Bindings,
): { kind: Kind; evidence: Evidence } | undefined {
  const names = [...point.keys()];
  const isStationary = names.every((name) =>
    isZeroOrNot(substitute(differentiate(expr, name), point)),
  );
  const hessian = hessianOf(expr, names);
  const isSmooth = names.every((name) => smoothnessConditions(expr, name).length === 0);
  if (!isStationary || !isSmooth || !isInterior([expr, ...hessian.flat()], point, () => false))
    return undefined;

  const signs = symmetricSums(
    hessian.map((row) => row.map((entry) => substitute(entry, point))),
  ).map(signOfConstant);
  const kind = signs.includes(undefined)
    ? undefined
    : (byEigenvalues(signs as number[]) ?? byHigherOrder(expr, point));
  return (
    kind && {
      kind,
      evidence: proved(
        "the gradient vanishes exactly, and the signs of the higher derivatives are exact",
      ),
    }
  );
}

function byEigenvalues(signs: readonly number[]): Kind | undefined {
  const noneNegative = signs.every((sign) => sign >= 0);
  const nonePositive = signs.every((sign, k) => (k % 2 === 0 ? sign <= 0 : sign >= 0));
  if (!noneNegative && !nonePositive) return "saddle";
  if (at(signs, -1) === 0) return undefined;
  return noneNegative ? "minimum" : "maximum";
}

/** Vectors of -1, 0 and 1: all of them, in up to four dimensions. */
export function directionsIn(dimensions: number): number[][] {
  return range(Math.min(3 ** dimensions, 81)).map((code) =>
    range(dimensions).map((k) => (Math.floor(code / 3 ** k) % 3) - 1),
  );
}

/** With a singular Hessian: a bound that holds everywhere, or lines along which it rises and falls. */
function byHigherOrder(expr: Expr, point: Bindings): Kind | undefined {
  const excess = excessSigns(expr, point);
  if (within(excess, NON_NEGATIVE)) return "minimum";
  if (within(excess, NON_POSITIVE)) return "maximum";

  const t = freshName("t", expr);
  const leadingSigns = directionsIn(point.size).map((direction) => {
    const line = new Map(
      [...point].map(([name, value], k) => [name, add(value, scale(at(direction, k), sym(t)))]),
    );
    let derivative = substitute(expr, line);
    for (const _ of range(HIGHEST_ORDER)) {
      derivative = differentiate(derivative, t);
      const sign = signOfConstant(substitute(derivative, t, ZERO));
      if (sign !== 0) return sign;
    }
    return undefined;
  });
  return leadingSigns.includes(1) && leadingSigns.includes(-1) ? "saddle" : undefined;
}
