// A range of many periods would have too many cuts to list. One period stands for them all.
import { ifSupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isZero } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { num } from "../../expr/tree.ts";
import { exactValueOf } from "../../kernel/evaluation.ts";
import { described, weakest } from "../../kernel/evidence.ts";
import { readable } from "../../present/readable.ts";
import { withRemainders } from "../../procedures/integrals/periodic.ts";
import type { Integral } from "../../procedures/integrals/pieces.ts";
import { periodOf } from "../../procedures/solutions/periods.ts";
import type { Result } from "./result.ts";

const MANY = 16n;

/** Undefined unless the range is that long, and one period has an exact value or diverges. */
export function overManyPeriods(
  integral: Integral,
  integrate: (part: Integral) => Result,
): Result | undefined {
  const { integrand, variable, from, to, assume } = integral;
  if (infiniteSign(from) || infiniteSign(to)) return undefined;
  const period = ifSupported(() => periodOf(withRemainders(canonical(integrand)), variable));
  const turns = period && !isZero(period) ? div(sub(to, from), period) : undefined;
  const floor = turns && isConstant(turns) ? exactValueOf(apply("floor", turns)) : undefined;
  const count = (floor?.kind === "value" && integerValue(floor.value)) || 0n;
  if (!period || count < MANY) return undefined;

  const once = integrate({ ...integral, to: add(from, period) });
  if (once.kind === "diverges") return { ...once, principalValue: undefined };
  if (once.kind !== "value") return undefined;
  const rest = integrate({ ...integral, to: sub(to, mul(num(count), period)) });
  if (rest.kind !== "value") return undefined;

  const conditions = [...once.conditions, ...rest.conditions];
  const evidence = weakest(once.evidence, rest.evidence);
  return {
    ...once,
    value: readable(add(mul(num(count), once.value), rest.value), [...assume, ...conditions]),
    conditions,
    evidence: described(evidence, `over one period, ${evidence.method}`),
  };
}
