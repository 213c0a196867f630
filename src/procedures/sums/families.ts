// The hypergeometric series with closed forms. Each is Σ c_j·z^j with c_0 = 1 and
// c_(j+1)/c_j = Π(j + upper)/((j + 1)·Π(j + lower)). See DLMF 15.4 and 16.2.

import { at, range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, exp, mul, mulAll, neg, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isOne } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { dummy, type Expr, HALF, num, ONE, TWO, ZERO } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import type { Parameters } from "../series/index.ts";
import { signedRoot } from "./partial-fractions.ts";

export interface Family {
  readonly upper: readonly Expr[];
  readonly lower: readonly Expr[];
  /** Only z = 1 is known, where it states its own conditions. */
  readonly onlyAtOne?: true;
  /** The m-th derivative at z. */
  derivative(m: number, z: Expr, parameters: Parameters): Expr;
}

export function rising(start: Expr, count: number): Expr {
  return mulAll(range(count).map((k) => add(start, num(k))));
}

/** Of w, where z = ±w². The function is even in w, so either root will do. */
type InRoot = (w: Expr, sign: 1 | -1) => Expr;

function inRoot(upper: readonly Expr[], lower: readonly Expr[], form: InRoot): Family {
  const w = dummy("argument");
  return {
    upper,
    lower,
    derivative(m, z) {
      const { root, isNegative } = signedRoot(z);
      const sign = isNegative ? -1 : 1;
      const derive = (expr: Expr): Expr => div(differentiate(expr, w.name), scale(2 * sign, w));
      return substitute(range(m).reduce(derive, form(w, sign)), w.name, root);
    },
  };
}

function pair(above: FunctionName, below: FunctionName): InRoot {
  return (w, sign) => apply(sign > 0 ? above : below, w);
}

const [cosine, sine, arcsine] = [
  pair("cosh", "cos"),
  pair("sinh", "sin"),
  pair("arcsin", "arcsinh"),
];
const complement: InRoot = (w, sign) => sub(ONE, scale(sign, pow(w, 2)));
const THREE_HALVES = num(3, 2);

export const FIXED_FAMILIES: readonly Family[] = [
  { upper: [], lower: [], derivative: (_, z) => exp(z) },
  inRoot([], [HALF], (w, sign) => cosine(scale(2, w), sign)),
  inRoot([], [THREE_HALVES], (w, sign) => div(sine(scale(2, w), sign), scale(2, w))),
  inRoot([HALF], [THREE_HALVES], (w, sign) =>
    div(mul(apply("gamma", HALF), pair("erfi", "erf")(w, sign)), scale(2, w)),
  ),
  inRoot([HALF], [THREE_HALVES, THREE_HALVES], (w, sign) =>
    div(pair("Shi", "Si")(scale(2, w), sign), scale(2, w)),
  ),
  inRoot([HALF, HALF], [THREE_HALVES], (w, sign) => div(arcsine(w, sign), w)),
  inRoot([ONE, ONE], [THREE_HALVES], (w, sign) =>
    div(arcsine(w, sign), mul(w, sqrt(complement(w, sign)))),
  ),
  inRoot([ONE, ONE, ONE], [THREE_HALVES, TWO], (w, sign) => pow(div(arcsine(w, sign), w), 2)),
];

export function familyOf({ upper, lower }: Pick<Family, "upper" | "lower">): Family | undefined {
  const keyOf = (...lists: (readonly Expr[])[]) =>
    lists.map((list) => list.map(({ key }) => key)).join(";");
  const fixed = FIXED_FAMILIES.find((one) => keyOf(one.upper, one.lower) === keyOf(upper, lower));
  if (fixed || upper.length !== lower.length + 1 || lower.length > 1) return fixed;
  return lower[0] ? gaussFamily(upper, lower[0]) : binomialFamily(at(upper, 0));
}

/** The binomial series (1 − z)^(−a). At z = 1 it ends, and is 0, if its exponent is positive. */
function binomialFamily(a: Expr): Family {
  return {
    upper: [a],
    lower: [],
    derivative(m, z, parameters) {
      const exponent = neg(add(a, num(m)));
      if (!isOne(z)) return mul(rising(a, m), pow(sub(ONE, z), exponent));
      parameters.require(relate(exponent, ">", ZERO));
      return ZERO;
    },
  };
}

/** Gauss's sum, which holds the Chu–Vandermonde identity. */
function gaussFamily(upper: readonly Expr[], c: Expr): Family {
  const [a, b] = [at(upper, 0), at(upper, 1)];
  const gamma = (u: Expr): Expr => apply("factorial", sub(u, ONE));
  return {
    upper,
    lower: [c],
    onlyAtOne: true,
    derivative(m, _, parameters) {
      const excess = sub(c, add(a, b, num(m)));
      parameters.require(relate(c, ">", ZERO));
      parameters.require(relate(excess, ">", ZERO));
      const above = mul(rising(a, m), rising(b, m), gamma(c), gamma(excess));
      return div(above, mul(gamma(sub(c, a)), gamma(sub(c, b))));
    },
  };
}
