import { weakestLevel } from "../../base/evidence.ts";
import type { Expr } from "../../expr/tree.ts";
import type {
  ComplexBall,
  Encloses,
  Rewrites,
  Theorem,
  Valueless,
  Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";

/** `from` has a value exactly where `to` has one, and it is the same. */
export interface WorkedOut {
  readonly kind: "worked out";
  readonly from: Expr;
  /** Untidied outside the operators, so that it keeps its domain. */
  readonly to: Expr;
  readonly values: Values;
  /** The new symbols in `to` stand for operators that have only an enclosure, and lie in these. */
  readonly enclosures: ReadonlyMap<string, ComplexBall>;
  /** The variables of its indefinite integrals. `to` has one choice of each arbitrary constant. */
  readonly integratedBy: readonly string[];
  /** For each operator that is still in `to`, why. */
  readonly unresolved: readonly string[];
}

export type Worked = Theorem<WorkedOut> | Theorem<Valueless>;

const { proved, bounded } = trust("operators");

/** Why `to` is not one closed form of `from`. */
export function gapIn({ unresolved, enclosures, integratedBy }: WorkedOut): string | undefined {
  if (unresolved.length > 0) return unresolved.join("; ");
  if (enclosures.size > 0) return "a part of it has no closed form";
  return integratedBy.length > 0
    ? "an indefinite integral in it is fixed only up to a constant"
    : undefined;
}

export function asRewrites(theorem: Theorem<WorkedOut>): Theorem<Rewrites> | undefined {
  const { from, to, values } = theorem.claim;
  if (gapIn(theorem.claim)) return undefined;
  return proved({ kind: "rewrites", from, to, values }, sameGrounds(theorem));
}

/** Undefined unless the whole is one operator that has only an enclosure. */
export function asEncloses(theorem: Theorem<WorkedOut>): Theorem<Encloses> | undefined {
  const { from, to, enclosures } = theorem.claim;
  const ball = to.kind === "symbol" ? enclosures.get(to.name) : undefined;
  if (!ball) return undefined;
  const imaginary = ball.isReal ? undefined : ball.im;
  return bounded({ kind: "encloses", of: from, ball: ball.re, imaginary }, sameGrounds(theorem));
}

/** The first among equals. Its method speaks for all of them. */
export function leastSure(theorems: readonly Theorem[]): Theorem | undefined {
  const level = weakestLevel(theorems.map((theorem) => theorem.level));
  return theorems.find((theorem) => theorem.level === level);
}

function sameGrounds(theorem: Theorem) {
  return { over: theorem.over, method: theorem.method, from: [theorem] };
}
