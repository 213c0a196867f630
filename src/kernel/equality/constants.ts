// Exact questions about constants. Balls cannot tell that an argument sits exactly on a pole, a
// jump or a branch point, as in tan(π/2) or floor(sqrt(2)²). So an argument whose ball holds such
// a value is first proved equal to it, and then replaced by it.
import { InputError, UndefinedValue, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, piecesOf } from "../../expr/inspect.ts";
import { SIGNS_OF, truthOf } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { hasImaginaryUnit, withArgs } from "../../expr/traverse.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, num, ONE, PI, powNode } from "../../expr/tree.ts";
import type { Values } from "../domain.ts";
import { decide, enclose, NO_VARIABLES } from "../enclosure/enclose.ts";
import type { Enclosure } from "../enclosure/enclosure.ts";
import { both, type Extent, extent } from "../enclosure/extent.ts";
import { normalForm } from "../normal/normal-form.ts";
import { isFormallyZero, prove } from "./prove.ts";

export interface Examined {
  /** Has the same value, with what could be made exact made so. */
  readonly value: Expr;
  readonly defined: Extent;
  /** Whether every part of the original is real. */
  readonly real: Extent;
}

const SNAP_BITS = 256;
export const PRECISIONS = [64, 256, 1024, 4096];

/** left − right, with both left as they are. */
export function rawDifference(left: Expr, right: Expr): Expr {
  return addNode([left, mulNode([MINUS_ONE, right])]);
}

function encloseConstant(expr: Expr, bits: number): Enclosure {
  return enclose(expr, NO_VARIABLES, bits);
}

/** Whether a constant has a value, and whether it is real in every part. */
export function examine(constant: Expr): Examined {
  const { defined, real, ball } = encloseConstant(constant, 64);
  const narrow =
    ball.isFinite && (ball.re.isPoint || ball.re.width.top < Math.max(ball.top, 0) - 16);
  const clear = defined === "nowhere" || (defined === "everywhere" && real !== "perhaps" && narrow);
  return clear ? { value: constant, defined, real } : examineParts(constant);
}

/** As `examine`, but every argument is looked at, even where the balls see no danger. */
export function examineParts(constant: Expr): Examined {
  if (constant.kind === "piecewise") return examinePieces(constant);
  const inner = constant.kind === "binder" ? [] : constant.args.map(examineParts);
  if (inner.some(({ defined }) => defined === "nowhere")) return noValue(constant);

  const critical = constant.kind === "call" || constant.kind === "pow";
  const args = inner.map(({ value }) => (critical ? snap(value) : value));
  const value = tidyIfSmall(inner.length > 0 ? withArgs(constant, args) : constant);
  if (!value) return noValue(constant);

  const { defined, real } = extentsOf(value);
  return {
    value,
    defined: inner.map((part) => part.defined).reduce(both, defined),
    real: inner.map((part) => part.real).reduce(both, real),
  };
}

function noValue(value: Expr): Examined {
  return { value, defined: "nowhere", real: "nowhere" };
}

/**
 * A condition with i in it is about complex values. Without one, sqrt(-1) may be a complex value
 * that was put in, or a real variable outside its domain, so the two readings must agree.
 */
function choosesPiece(condition: Expr): boolean | undefined {
  const holds = decideConstant(condition, "complex");
  return hasImaginaryUnit(condition) || holds === decideConstant(condition) ? holds : undefined;
}

function examinePieces(constant: Expr): Examined {
  let isComplex = false;
  for (const { value, condition } of piecesOf(constant)) {
    const holds = choosesPiece(condition);
    isComplex ||= hasImaginaryUnit(condition);
    if (holds) return { ...examineParts(value), ...(isComplex && { real: "nowhere" }) };
    if (holds === undefined) return { value: constant, defined: "perhaps", real: "perhaps" };
  }
  return noValue(constant);
}

function extentsOf(value: Expr): { defined: Extent; real: Extent } {
  for (const bits of PRECISIONS) {
    const { defined, ball } = encloseConstant(value, bits);
    if (defined === "nowhere") return { defined, real: "nowhere" };
    if (defined === "everywhere") return { defined, real: extent(ball.isReal, !ball.im.hasZero) };
  }
  return { defined: "perhaps", real: "perhaps" };
}

/** Undefined if it has no value. An exact form that is too large to write is left alone. */
function tidyIfSmall(node: Expr): Expr | undefined {
  if (node.args.some(infiniteSign) && node.kind !== "binder") return node;
  try {
    return canonical(node);
  } catch (error) {
    if (error instanceof UndefinedValue) return undefined;
    if (error instanceof InputError) return node;
    throw error;
  }
}

/** The multiple of 1/2 or of π/2 that a constant is proved to be; else the constant itself. */
function snap(constant: Expr): Expr {
  if (constant.kind === "number") return constant;
  for (const unit of [ONE, PI]) {
    const halves = mulNode([num(2), constant, powNode(unit, MINUS_ONE)]);
    const { defined, ball } = encloseConstant(halves, SNAP_BITS);
    if (defined !== "everywhere" || !ball.isFinite || !ball.im.hasZero || ball.top > SNAP_BITS / 2)
      break;

    const count = ball.re.hasZero
      ? 0n
      : ball.top < -1
        ? undefined
        : ball.re.lo.toRational().round();
    if (count === undefined) continue;
    const candidate = mul(num(count, 2), unit);
    if (isProvedZero(rawDifference(constant, candidate))) return candidate;
  }
  return constant;
}

/** True only if proved, and only of a constant that has a value. */
function isProvedZero(constant: Expr): boolean {
  const { defined, ball } = encloseConstant(constant, 128);
  if (defined !== "everywhere" || !ball.hasZero) return false;
  if (ball.isZero || isFormallyZero(constant)) return true;
  return prove({ expr: constant, given: [], variables: "real", values: "complex" }) !== undefined;
}

/** Whether a constant is zero. Undefined if it has no value, or neither can be shown. */
export function decideConstantZero(constant: Expr): boolean | undefined {
  return decideBy(constant, ({ hasZero }) => (hasZero ? undefined : false), true);
}

/** The sign of a constant with a real value. Undefined if it has none, or none can be shown. */
export function signOfConstant(constant: Expr): Sign | undefined {
  if (constant.kind === "number") return constant.value.sign;
  return decideBy<Sign>(
    constant,
    (ball) => (ball.isReal && !ball.hasZero ? ball.re.lo.sign : undefined),
    0,
  );
}

function decideBy<T>(
  constant: Expr,
  read: (ball: Enclosure["ball"]) => T | undefined,
  ifZero: T,
): T | undefined {
  const quick = encloseConstant(constant, 64);
  const early = quick.defined === "everywhere" ? read(quick.ball) : undefined;
  if (early !== undefined) return early;

  const { value, defined } = examineParts(constant);
  if (defined !== "everywhere") return undefined;
  if (isProvedZero(value)) return ifZero;
  const byBalls = (form: Expr): T | undefined => {
    for (const bits of PRECISIONS) {
      const { defined, ball } = encloseConstant(form, bits);
      const found = defined === "everywhere" ? read(ball) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  };
  return byBalls(value) ?? withinLimits(() => byBalls(withoutCancellation(value)));
}

/** No ball tells erf(100) from 1, but the normal form of their difference is −erfc(100). */
function withoutCancellation(constant: Expr): Expr {
  const { tower, value } = normalForm(canonical(constant));
  return tower.takenNonZero.length === 0 ? tower.toExpr(value) : constant;
}

/** Whether a statement about constants holds. Over the reals, a relation needs every part real. */
export function decideConstant(statement: Expr, values: Values = "real"): boolean | undefined {
  const byBalls = decide(statement, NO_VARIABLES, 64, values);
  if (byBalls !== undefined) return byBalls;
  if (statement.kind === "logic") {
    const parts = statement.args.map((part) => decideConstant(part, values));
    if (statement.op === "and" && parts.includes(false)) return false;
    if (statement.op === "or" && parts.includes(true)) return true;
    return parts.every((part) => part !== undefined) ? truthOf(statement.op, parts) : undefined;
  }
  if (statement.kind !== "relation" && statement.kind !== "member") return undefined;

  const sides = statement.args.map(examineParts);
  const valued = sides.map((side) => (values === "real" ? side.real : side.defined)).reduce(both);
  if (valued !== "everywhere") return valued === "nowhere" ? false : undefined;
  const exact = sides.map(({ value }) => value);
  if (statement.kind === "member")
    return decide(withArgs(statement, exact.map(snap)), NO_VARIABLES, 1024, "complex");

  const difference = rawDifference(at(exact, 0), at(exact, 1));
  if (statement.op === "=" || statement.op === "!=") {
    const zero = decideConstantZero(difference);
    return zero === undefined ? undefined : zero === (statement.op === "=");
  }
  const ordered = exact.every((side) => extentsOf(side).real === "everywhere");
  const sign = ordered ? signOfConstant(difference) : undefined;
  return sign === undefined ? undefined : SIGNS_OF[statement.op].includes(sign);
}
