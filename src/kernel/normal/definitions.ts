// The functions that the normal form knows only through others. Each definition has a value
// wherever the function has one, and is real in every part wherever the function is.

import { at, range } from "../../base/lists.ts";
import { abs, apply, cos, ln, sin } from "../../expr/apply.ts";
import {
  add,
  div,
  exp,
  mul,
  mulAll,
  neg,
  pow,
  reciprocal,
  scale,
  sqrt,
  sub,
} from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { integerValue, isCall, isOne, isZero } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { type CallExpr, type Expr, HALF, I, num, ONE, PI } from "../../expr/tree.ts";

type Definition = (u: Expr, ...rest: readonly Expr[]) => Expr | undefined;

/** Beyond this, a binomial coefficient is not written out as a product. */
const MOST_FACTORS = 100n;

export function definitionOf({ name, args }: CallExpr): Expr | undefined {
  return DEFINITIONS[name]?.(...args);
}

const half = (expr: Expr): Expr => mul(HALF, expr);
const floor = (u: Expr): Expr => apply("floor", u);
const sinh = (u: Expr): Expr => half(sub(exp(u), exp(neg(u))));
const cosh = (u: Expr): Expr => half(add(exp(u), exp(neg(u))));

function atReciprocal(name: FunctionName): Definition {
  return (u) => apply(name, reciprocal(u));
}

/** max(a, b) = (a + b + |a − b|)/2, and min with the other sign. */
function extreme(direction: 1 | -1): Definition {
  return (...all) => all.reduce((a, b) => half(add(a, b, scale(direction, abs(sub(a, b))))));
}

const binomial: Definition = (n, ...rest) => {
  const k = integerValue(at(rest, 0));
  if (k === undefined || k > MOST_FACTORS) return undefined;
  if (k < 0n) return num(0);
  return mulAll(range(Number(k)).map((j) => scale(Rational.of(1, j + 1), sub(n, num(j)))));
};

const polylog: Definition = (order, ...rest) => {
  const z = at(rest, 0);
  if (isOne(order)) return neg(ln(sub(ONE, z)));
  if (isZero(order)) return div(z, sub(ONE, z));
  return isOne(z) && order.kind === "number" ? apply("zeta", order) : undefined;
};

const DEFINITIONS: Partial<Record<FunctionName, Definition>> = {
  ceil: (u) => neg(floor(neg(u))),
  round: (u) => mul(apply("sign", u), floor(add(abs(u), HALF))),
  min: extreme(-1),
  max: extreme(1),
  mod: (a, ...rest) => sub(a, mul(at(rest, 0), floor(div(a, at(rest, 0))))),
  re: (u) => half(add(u, apply("conj", u))),
  im: (u) => half(mul(I, sub(apply("conj", u), u))),
  factorial: (u) => apply("gamma", add(u, ONE)),
  binomial,

  tan: (u) => div(sin(u), cos(u)),
  cot: (u) => div(cos(u), sin(u)),
  sec: (u) => reciprocal(cos(u)),
  csc: (u) => reciprocal(sin(u)),
  sinh,
  cosh,
  tanh: (u) => div(sinh(u), cosh(u)),
  coth: (u) => div(cosh(u), sinh(u)),
  sech: (u) => reciprocal(cosh(u)),
  csch: (u) => reciprocal(sinh(u)),

  arccos: (u) => sub(half(PI), apply("arcsin", u)),
  arcsec: atReciprocal("arccos"),
  arccsc: atReciprocal("arcsin"),
  arcsinh: (u) => ln(add(u, sqrt(add(pow(u, 2), ONE)))),
  arccosh: (u) => ln(add(u, mul(sqrt(add(u, ONE)), sqrt(sub(u, ONE))))),
  arctanh: (u) => half(sub(ln(add(ONE, u)), ln(sub(ONE, u)))),
  arccoth: atReciprocal("arctanh"),
  arcsech: atReciprocal("arccosh"),
  arccsch: atReciprocal("arcsinh"),

  erf: (u) => (isCall(u, "erfinv") ? u.args[0] : sub(ONE, apply("erfc", u))),
  li: (u) => apply("Ei", ln(u)),
  polylog,
  lambertw: (z, branch) => (branch && isZero(branch) ? apply("lambertw", z) : undefined),
  polygamma: (order, ...rest) => (isZero(order) ? apply("digamma", ...rest) : undefined),
};
