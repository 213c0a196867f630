// What second derivatives show. A symmetric matrix has real eigenvalues, so the signs of their
// elementary symmetric sums e₁, e₂, ... count the negative ones exactly (Descartes' rule).
import { at, range } from "../../base/lists.ts";
import { add, addAll, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { linearIn } from "../../expr/linear.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Bindings, freshName, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, ONE, type RelationExpr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  breaksOf,
  decide,
  decideConstant,
  differenceOf,
  differentiate,
  encloseReal,
  expand,
  Facts,
  NON_NEGATIVE,
  NON_POSITIVE,
  realConditions,
  signOfConstant,
  within,
} from "../../kernel/index.ts";
import { isInterior } from "../equality/index.ts";
import type { Kind } from "./line.ts";

type Matrix = readonly (readonly Expr[])[];

interface Algebra<T> {
  readonly one: T;
  dot(a: readonly T[], b: readonly T[]): T;
  times(factor: Rational, value: T): T;
}

const HIGHEST_ORDER = 8;
const BITS = 128;

const ON_TREES: Algebra<Expr> = {
  one: ONE,
  dot: (a, b) => expand(addAll(a.map((entry, k) => mul(entry, at(b, k))))),
  times: (factor, value) => expand(scale(factor, value)),
};
const ON_BALLS: Algebra<Ball> = {
  one: Ball.ONE,
  dot: (a, b) => a.reduce((sum, entry, k) => sum.add(entry.mul(at(b, k), BITS), BITS), Ball.ZERO),
  times: (factor, value) => value.mul(Ball.fromRational(factor, BITS), BITS),
};

export function hessianOf(expr: Expr, names: readonly string[]): Matrix {
  return names
    .map((name) => differentiate(expr, name))
    .map((slope) => names.map((name) => differentiate(slope, name)));
}

/** By Newton's identities, from the traces of the powers. */
function symmetricSums<T>(matrix: readonly (readonly T[])[], { one, dot, times }: Algebra<T>): T[] {
  const signedTraces: T[] = [];
  const sums = [one];
  let power = matrix;
  for (const order of range(matrix.length)) {
    if (order > 0) power = power.map((row) => matrix.map((column) => dot(row, column)));
    const signs = matrix.map(() => times(Rational.of((-1) ** order), one));
    signedTraces.unshift(
      dot(
        power.map((row, k) => at(row, k)),
        signs,
      ),
    );
    sums.push(times(Rational.of(1, order + 1), dot(signedTraces, sums)));
  }
  return sums.slice(1);
}

/** Where these hold, the expression has no kink and no jump. */
function offBreaks(expr: Expr, names: readonly string[]): Expr[] {
  return names
    .flatMap((name) => breaksOf(canonical(expr), name, ["jump", "kink"]))
    .map(({ off }) => off);
}

export function isAffine(expr: Expr, names: readonly string[]): boolean {
  return realConditions(expr).length === 0 && !!linearIn(canonical(expr), names);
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
  return symmetricSums(hessianOf(expr, names), ON_TREES).every((sum) =>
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
      offBreaks(expr, [name]).every((condition) => closed.decide(condition)) &&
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

/** The kind of a point at which the gradient vanishes, if it can be shown. */
export function kindAt(expr: Expr, point: Bindings): Kind | undefined {
  const names = [...point.keys()];
  const hessian = hessianOf(expr, names);
  const isSmooth = offBreaks(expr, names).every((off) =>
    decideConstant(replaceVariables(off, point)),
  );
  if (!isSmooth || !isInterior([expr, ...hessian.flat()], point, () => false)) return undefined;

  const there = hessian.map((row) => row.map((entry) => substitute(entry, point)));
  const signs = symmetricSums(there, ON_TREES).map(signOfConstant);
  if (!signs.every((sign) => sign !== undefined)) return undefined;
  return byEigenvalues(signs) ?? byHigherOrder(expr, point);
}

/** The same, for a point that is only known to lie in a box. */
export function kindIn(expr: Expr, box: ReadonlyMap<string, Ball>): Kind | undefined {
  const names = [...box.keys()];
  const there = hessianOf(expr, names).map((row) =>
    row.map((entry) => encloseReal(entry, box, BITS)),
  );
  const isSmooth = offBreaks(expr, names).every((off) => decide(off, box, BITS, "real"));
  if (!isSmooth || there.flat().some(({ real }) => real !== "everywhere")) return undefined;

  const balls = there.map((row) => row.map(({ ball }) => ball));
  const signs = symmetricSums(balls, ON_BALLS).map(({ sign }) => sign ?? 0);
  // A sign that cannot be told counts as 0, which can hide a saddle but never make one.
  const kind = byEigenvalues(signs);
  return kind === "saddle" || !signs.includes(0) ? kind : undefined;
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
