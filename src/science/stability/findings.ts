// The words for a verdict, and the check of a stable range.
import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { decideConstant } from "../../kernel/index.ts";
import type { Pole } from "../../procedures/stability/index.ts";
import {
  type Judged,
  judge,
  type StableRange,
  type Verdict,
} from "../../procedures/stability/index.ts";
import { type Check, check } from "../report.ts";

/** A verdict reached in floating point. If it is `unstable`, a pole lies beyond the boundary. */
export interface Estimate {
  readonly verdict: Verdict;
  readonly summary: string;
  readonly checks: readonly Check[];
  readonly poles?: readonly Pole[];
}

const SAMPLES = [1.0625, 7.125, -1.0625, 0.09375, 101.5, -0.28125, 2.5625];

export function polesLie(count: number, where: string): string {
  return `${count} ${count === 1 ? "pole lies" : "poles lie"} ${where}`;
}

export function reasonFor({ verdict, of: { discrete, matrix }, ...count }: Judged): string {
  const edge = discrete ? "the unit circle" : "the imaginary axis";
  if (verdict === "stable") return `every pole lies ${discrete ? "inside" : "left of"} ${edge}`;
  if (count.outside > 0)
    return polesLie(count.outside, `${discrete ? "outside" : "right of"} ${edge}`);
  if (verdict === "unstable")
    return `a pole on ${edge} is ${matrix ? "a defective eigenvalue" : "repeated"}, so solutions grow as a power of time`;
  const repeats = count.isRepeatedOnBoundary ? ", repeated but not defective," : "";
  return `${polesLie(count.boundary, `on ${edge}`)}${repeats} and none beyond it; solutions stay bounded, but not all decay`;
}

/** Counts the roots afresh, by Sturm's method, on both sides of each edge and at some other points. */
export function checkRange(
  { of: system, when, edges }: StableRange,
  provided: readonly Expr[],
): Check {
  const parameters = freeVariables(...system.coefficients);
  const values = [
    ...edges.flatMap((edge) => [-1, 1].map((side) => edge + side * 1e-3 * (Math.abs(edge) || 1))),
    ...SAMPLES,
  ].filter(Number.isFinite);
  const outcomes = range(values.length).flatMap((k) => {
    const valueAt = (j: number) =>
      num(Rational.fromDouble(at(values, (k + j * (k + 1)) % values.length)));
    const point = new Map(parameters.map((name, j) => [name, valueAt(j)]));
    const agrees = ifSupported(() => {
      const holds = (statement: Expr) => decideConstant(replaceVariables(statement, point));
      const claimed = holds(when);
      if (claimed === undefined || provided.some((need) => holds(need) === false)) return undefined;
      const coefficients = system.coefficients.map((value) => substitute(value, point));
      return (
        claimed === (judge({ coefficients, discrete: system.discrete }).claim.verdict === "stable")
      );
    });
    return agrees ?? [];
  });
  return check(
    "range",
    outcomes.every(Boolean),
    `a direct count of the poles agrees at ${outcomes.filter(Boolean).length} of ${outcomes.length} trial values`,
  );
}
