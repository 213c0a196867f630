// F' = f does not stop F from jumping. This looks, in doubles, at each place where a part of F could.

import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { cos, sin } from "../../../expr/apply.ts";
import { mul, sub } from "../../../expr/arithmetic.ts";
import { canonical } from "../../../expr/canonical.ts";
import { hasMinusSign, isCall } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import { collect } from "../../../expr/traverse.ts";
import { type Expr, memberNode, PI, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { type Compiled, compile } from "../../../numeric/compile.ts";
import { brentRoot } from "../../../numeric/roots.ts";
import { varies } from "../shapes.ts";
import type { Samples } from "./samples.ts";

/** A statement, and a quantity that changes sign where it holds. */
interface Suspect {
  readonly where: Expr;
  readonly guard: Expr;
}

/** Statements, at some of whose points the antiderivative was seen to jump where no pole is. */
export function jumpsOf(
  antiderivative: Expr,
  integrand: Expr,
  x: SymbolExpr,
  samples: Samples,
): Expr[] {
  if (isRationalIn(antiderivative, x, (part) => isCall(part, "ln"))) return [];

  const varying = collect(antiderivative, (part) => varies(part, x));
  const suspects = uniqueBy(
    varying.flatMap((part) => ifSupported(() => suspectsIn(part, x)) ?? []),
    ({ guard }) => guard.key,
  );
  if (suspects.length === 0) return [];
  const seen = ifSupported(() => {
    const [value, slope] = [
      compile(antiderivative, samples.names),
      compile(integrand, samples.names),
    ];
    const runs = samples.runs.slice(0, 2);
    return suspects.filter(({ guard }) => {
      const sign = compile(guard, samples.names);
      return runs.some((run) => crossings(sign, run).some((point) => jumpsAt(point, value, slope)));
    });
  });
  return uniqueBy(seen ?? [], ({ where }) => where.key).map(({ where }) => where);
}

function suspectsIn(part: Expr, x: SymbolExpr): Suspect[] {
  const zeroOf = (guard: Expr) => [{ where: relate(guard, "=", ZERO), guard }];
  const [u, exponent] = part.args;
  if (!u) return [];
  if (part.kind === "relation") return zeroOf(canonical(sub(u, part.args[1])));
  if (part.kind === "pow") {
    if (!exponent || !hasMinusSign(exponent) || !varies(u, x)) return [];
    // A denominator may only touch zero, as 1 - cos(x) does. Then its derivative changes sign.
    const touching = { where: relate(u, "=", ZERO), guard: differentiate(u, x.name) };
    return [...zeroOf(u), touching];
  }
  if (isCall(part, "sign", "arccot")) return zeroOf(u);
  if (isCall(part, "tan", "sec")) return zeroOf(cos(u));
  if (isCall(part, "cot", "csc")) return zeroOf(sin(u));
  if (isCall(part, "floor")) return [{ where: memberNode(u, "ZZ"), guard: sin(mul(PI, u)) }];
  return [];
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
  const isSteady = Math.abs(narrow) > 1e-4 && Math.abs(wide - narrow) < 0.1 * Math.abs(narrow);
  return (
    isSteady &&
    [1e-5, -1e-5].every((step) => Math.abs(beside(slope, step) * step) < 0.01 * Math.abs(narrow))
  );
}
