// Two expressions at one exact point.

import { ifSupported } from "../../base/errors.ts";
import { bitLength } from "../../expr/integers.ts";
import { type Bindings, collect, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { ComplexBall, Values } from "../../kernel/index.ts";
import {
  decideConstant,
  enclose,
  examine,
  NO_VARIABLES,
  rawDifference,
} from "../../kernel/index.ts";
import type { Space } from "../../numeric/samples/points.ts";

export type Finding =
  /** A side has no value of the kind compared, or that could not be told. */
  | { readonly kind: "outside" }
  | { readonly kind: "different" }
  /** The ball holds the difference, and zero. */
  | { readonly kind: "close"; readonly ball: ComplexBall };

export interface Pair {
  readonly left: Expr;
  readonly right: Expr;
  readonly values: Values;
  /** Each is zero wherever the sides agree, and may have less cancellation in it. */
  readonly residuals: readonly Expr[];
}

export function constantAt(expr: Expr, point: Bindings): Expr | undefined {
  return ifSupported(() => replaceVariables(expr, point));
}

/** The sampler only proposes points: one counts if it is seen to be in the space. */
export function meets({ given, variables }: Space, point: Bindings): boolean {
  const holds = (condition: Expr): boolean => {
    const there = constantAt(condition, point);
    return !!there && !!decideConstant(there, variables);
  };
  const isReal = (value: Expr): boolean => examine(value).real === "everywhere";
  return given.every(holds) && (variables === "complex" || [...point.values()].every(isReal));
}

/** The exact value at a point, if it certainly has one of this kind. */
export function valuedAt(expr: Expr, point: Bindings, values: Values): Expr | undefined {
  const constant = constantAt(expr, point);
  const examined = constant && examine(constant);
  return examined?.[values === "real" ? "real" : "defined"] === "everywhere"
    ? examined.value
    : undefined;
}

export function probe(
  { left, right, values, residuals }: Pair,
  point: Bindings,
  bits: number,
): Finding {
  const leftValue = valuedAt(left, point, values);
  const rightValue = leftValue && valuedAt(right, point, values);
  if (!leftValue || !rightValue) return { kind: "outside" };

  const { defined, ball } = enclose(rawDifference(leftValue, rightValue), NO_VARIABLES, bits);
  if (defined !== "everywhere") return { kind: "outside" };
  const differs =
    !ball.hasZero ||
    (!ball.isZero && residuals.some((residual) => isNonZeroAt(residual, point, bits)));
  return differs ? { kind: "different" } : { kind: "close", ball };
}

function isNonZeroAt(expr: Expr, point: Bindings, bits: number): boolean {
  const constant = constantAt(expr, point);
  const value = constant && enclose(constant, NO_VARIABLES, bits);
  return value?.defined === "everywhere" && !value.ball.hasZero;
}

/** Enough that a long decimal standing in for a constant is told from it. */
export function searchingBits(...exprs: readonly Expr[]): number {
  const numbers = exprs.flatMap((expr) => collect(expr, (part) => part.kind === "number"));
  const longest = Math.max(
    0,
    ...numbers.map(({ value }) => Math.max(bitLength(value.num), bitLength(value.den))),
  );
  return 256 + Math.min(2 * longest, 8192);
}
