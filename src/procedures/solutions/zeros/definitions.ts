// Functions written in more basic ones, with the same values wherever they are real.
import { at, range } from "../../../base/lists.ts";
import { apply, cos, sin } from "../../../expr/apply.ts";
import { add, div, exp, mulAll, neg, reciprocal, scale, sub } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { integerValue } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { contains, dependsOn } from "../../../expr/traverse.ts";
import { type Expr, num, ZERO } from "../../../expr/tree.ts";

type Definitions = Partial<Record<FunctionName, (u: Expr, ...others: Expr[]) => Expr | undefined>>;

const LONGEST_PRODUCT = 64n;

const over = (name: FunctionName) => (u: Expr) => reciprocal(apply(name, u));
const ofReciprocal = (name: FunctionName) => (u: Expr) => apply(name, reciprocal(u));
const sinh = (u: Expr): Expr => scale(Rational.HALF, sub(exp(u), exp(neg(u))));
const cosh = (u: Expr): Expr => scale(Rational.HALF, add(exp(u), exp(neg(u))));

/** Functions for which no method has a rule of its own. */
export const RARE: Definitions = {
  sec: over("cos"),
  csc: over("sin"),
  sech: over("cosh"),
  csch: over("sinh"),
  coth: over("tanh"),
  arcsec: ofReciprocal("arccos"),
  arccsc: ofReciprocal("arcsin"),
  arcsech: ofReciprocal("arccosh"),
  arccsch: ofReciprocal("arcsinh"),
  arccoth: ofReciprocal("arctanh"),
  re: (u) => u,
  conj: (u) => u,
  im: () => ZERO,
  binomial(n, ...others) {
    const count = integerValue(at(others, 0));
    if (count === undefined || count < 0n || count > LONGEST_PRODUCT) return undefined;
    return mulAll(range(Number(count)).map((k) => div(sub(n, num(k)), num(k + 1))));
  },
};

/** Functions that have an inverse, but must be written out when they meet others. */
export const COMPOUND: Definitions = {
  tan: (u) => div(sin(u), cos(u)),
  cot: (u) => div(cos(u), sin(u)),
  sinh,
  cosh,
  tanh: (u) => div(sinh(u), cosh(u)),
};

/** Steps as a line less a sawtooth, which is bounded and repeats. */
export const STEPS: Definitions = {
  floor: (u) => sub(u, apply("mod", u, num(1))),
  ceil: (u) => add(u, apply("mod", neg(u), num(1))),
};

export function writtenOut(expr: Expr, definitions: Definitions, variable: string): Expr {
  if (!contains(expr, (part) => part.kind === "call" && part.name in definitions)) return expr;
  return rewrite(expr, (node) =>
    node.kind === "call" && dependsOn(node, variable)
      ? definitions[node.name]?.(...node.args)
      : undefined,
  );
}
