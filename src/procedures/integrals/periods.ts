// A range of many periods would have too many cuts to list. One period stands for them all.

import { ifSupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isZero } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { num } from "../../expr/tree.ts";
import { trust } from "../../kernel/trust.ts";
import { exactValueOf } from "../operators/index.ts";
import { periodOf, withRemainders } from "../solutions/index.ts";
import type { Finding, Integrator } from "./claims.ts";
import type { Integral } from "./integral.ts";
import { foundBy, nodeOf } from "./integral.ts";

const { proved } = trust("integrals");

const MANY = 16n;

/** Undefined unless the range is that long, and one period has an exact value or diverges. */
export function overManyPeriods(integral: Integral, integrate: Integrator): Finding | undefined {
  const { integrand, variable, from, to } = integral;
  if (infiniteSign(from) || infiniteSign(to)) return undefined;
  const period = ifSupported(() =>
    periodOf(withRemainders(canonical(integrand), variable), variable),
  );
  const turns = period && !isZero(period) ? div(sub(to, from), period) : undefined;
  const floor = turns && isConstant(turns) ? exactValueOf(apply("floor", turns)) : undefined;
  const count = (floor?.kind === "value" && integerValue(floor.value)) || 0n;
  if (!period || count < MANY) return undefined;

  const of = nodeOf(integral);
  const once = foundBy(integrate, { ...integral, to: add(from, period) });
  if (once.kind === "diverges") {
    const grounds = { over: "real", method: once.method, from: [once] } as const;
    return proved({ ...once.claim, of, principalValue: undefined }, grounds);
  }
  if (once.kind !== "value") return undefined;
  const rest = foundBy(integrate, { ...integral, to: sub(to, mul(num(count), period)) });
  if (rest.kind !== "value") return undefined;

  const value = add(mul(num(count), once.claim.value), rest.claim.value);
  return proved(
    { kind: "value", of, value, isComplex: !!once.claim.isComplex },
    { over: "real", method: `over one period, ${once.method}`, from: [once, rest] },
  );
}
