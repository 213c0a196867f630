// An improper end as a tail that runs to +∞, in the parts that each have a method of their own.

import { ifSupported } from "../../base/errors.ts";
import { reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isCall } from "../../expr/inspect.ts";
import { CIRCULAR, familyOf } from "../../expr/ratios.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Wave } from "../../expr/waves.ts";
import {
  dissect,
  type End,
  FarEnd,
  type Integral,
  periodWithin,
  plainValueAt,
  rangeOf,
  type Span,
  tailOf,
} from "../../procedures/integrals/index.ts";

export interface Tail {
  readonly from: Expr;
  readonly waves: readonly Wave[];
  /** What is left without the waves. */
  readonly rest: Expr;
  /** That of the rest, if it is periodic but for its amplitude. */
  readonly period?: Expr;
}

export function piecesOrWhole(integral: Integral): readonly { span: Span; integrand: Expr }[] {
  return (
    ifSupported(() => dissect(integral).pieces) ?? [
      { span: rangeOf(integral).span, integrand: canonical(integral.integrand) },
    ]
  );
}

export function repeats(part: Expr): boolean {
  return familyOf(part) === CIRCULAR || isCall(part, "floor", "ceil", "mod");
}

/** From the span's sample point to one of its ends. Undefined if the integrand has a value there. */
export function tailTo(end: End, f: Expr, span: Span): Tail | undefined {
  const { variable, sample } = span;
  const { to, side } = end;
  if (plainValueAt(f, to, span)) return undefined;

  const rest = tailOf(f, variable, end);
  const from = infiniteSign(to) ? scale(-side, sample) : reciprocal(scale(side, sub(sample, to)));
  const whole = { from, waves: [], rest };
  if (!contains(f, repeats)) return whole;

  const far = new FarEnd(variable, []);
  const split = ifSupported(() => far.oscillation(rest));
  const amplitudes = split?.waves.map(({ amplitude }) => amplitude) ?? [];
  if (split && [split.rest, ...amplitudes].every((part) => far.isSteady(part)))
    return { from, ...split };
  const period = ifSupported(() => periodWithin(rest, variable));
  return period ? { ...whole, period } : { ...whole, ...split };
}
