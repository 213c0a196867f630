// F' = f does not stop F from jumping. Jumps are sought in doubles, at each place where a part of F
// could; that there is none takes an exact argument.

import { attempt, timeSlice } from "../../../base/deadline.ts";
import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { isCall } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import { dependsOn } from "../../../expr/traverse.ts";
import { type Expr, memberNode, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import {
  breaksOf,
  conditionsBeyond,
  differentiate,
  realConditions,
  vanishingAt,
} from "../../../kernel/index.ts";
import { type Compiled, compile } from "../../../numeric/compile.ts";
import { brentRoot } from "../../../numeric/roots.ts";
import { jumpsNowhere } from "../../../procedures/derivatives/index.ts";
import { follows } from "../../../procedures/solutions/index.ts";
import type { Problem } from "../candidates.ts";
import { Samples } from "./samples.ts";

/** A statement, a quantity that is zero where it holds, and one that changes sign there. */
interface Suspect {
  readonly where: Expr;
  readonly quantity: Expr;
  readonly guard: Expr;
}

const MILLISECONDS = 1000;

/**
 * Statements, at some of whose points the antiderivative was seen to jump where no pole is. None if
 * it is continuous wherever the integrand is real, and undefined if neither was shown.
 */
export function jumpsOf(antiderivative: Expr, problem: Problem): Expr[] | undefined {
  if (isRationalIn(antiderivative, problem.x, (part) => isCall(part, "ln"))) return [];
  const seen = seenJumps(antiderivative, problem);
  const isKnown =
    seen.length > 0 ||
    attempt(timeSlice(MILLISECONDS, 1 / 4), () => isContinuous(antiderivative, problem));
  return isKnown ? seen : undefined;
}

function isContinuous(f: Expr, { integrand, x, assume: given }: Problem): boolean {
  const needs = conditionsBeyond(f, integrand, given).filter((need) => dependsOn(need, x.name));
  return (
    follows(needs, [...given, ...realConditions(integrand)], "real") &&
    jumpsNowhere({ f, variable: x.name, slope: integrand, real: [integrand], given })
  );
}

function seenJumps(antiderivative: Expr, { integrand, x, assume }: Problem): Expr[] {
  const suspects = uniqueBy(
    ifSupported(() => suspectsIn(antiderivative, x)) ?? [],
    ({ guard }) => guard.key,
  );
  if (suspects.length === 0) return [];
  const samples = new Samples(integrand, x, assume);
  const seen = ifSupported(() => {
    const [value, slope] = [
      compile(antiderivative, samples.names),
      compile(integrand, samples.names),
    ];
    const runs = samples.runs.slice(0, 2);
    return suspects.filter(({ quantity, guard }) => {
      const [size, sign] = [compile(quantity, samples.names), compile(guard, samples.names)];
      // The sign changes at a pole too, which is a zero of another suspect.
      const isZero = (point: number[]) => !(Math.abs(size(point)) > 1);
      return runs.some((run) =>
        crossings(sign, run).some((point) => isZero(point) && jumpsAt(point, value, slope)),
      );
    });
  });
  return uniqueBy(seen ?? [], ({ where }) => where.key).map(({ where }) => where);
}

function suspectsIn(antiderivative: Expr, x: SymbolExpr): Suspect[] {
  return breaksOf(antiderivative, x.name, ["edge", "jump"]).flatMap((own) => {
    const quantity = vanishingAt(own);
    const where =
      own.at === "integers" ? memberNode(own.quantity, "ZZ") : relate(quantity, "=", ZERO);
    // A denominator may only touch zero, as 1 - cos(x) does. Then its derivative changes sign.
    const guards = own.kind === "jump" ? [quantity] : [quantity, differentiate(quantity, x.name)];
    return guards.map((guard) => ({ where, quantity, guard }));
  });
}

function crossings(guard: Compiled, run: readonly number[][]): number[][] {
  return run.slice(1).flatMap((point, k) => {
    const before = at(run, k);
    if (!(guard(before) * guard(point) < 0)) return [];
    const root = brentRoot((x) => guard(point.with(0, x)), at(before, 0), at(point, 0));
    return root === undefined ? [] : [point.with(0, root)];
  });
}

/** A gap that stays as it is while the two sides close in, with no pole to account for it. */
function jumpsAt(point: readonly number[], value: Compiled, slope: Compiled): boolean {
  const beside = (f: Compiled, offset: number) => f(point.with(0, at(point, 0) + offset));
  const gap = (step: number) => beside(value, step) - beside(value, -step);
  const [wide, narrow] = [gap(1e-3), gap(1e-5)];
  const isSteady =
    Math.abs(narrow) > 1e-9 * Math.abs(beside(value, 1e-3)) &&
    Math.abs(wide - narrow) < 0.1 * Math.abs(narrow);
  return (
    isSteady &&
    [1e-5, -1e-5].every((step) => Math.abs(beside(slope, step) * step) < 0.01 * Math.abs(narrow))
  );
}
