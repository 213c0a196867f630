// Functions written in more basic ones, with the same values wherever they are real.
import { apply } from "../../../expr/apply.ts";
import { add, mul, neg, reciprocal, sub } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { inSineAndCosine } from "../../../expr/ratios.ts";
import { contains, dependsOn } from "../../../expr/traverse.ts";
import { type CallExpr, type Expr, ONE, ZERO } from "../../../expr/tree.ts";
import { definitionOf } from "../../../kernel/index.ts";
import { QUARTER_TURN } from "../inverse-functions.ts";

type Definitions = Partial<Record<FunctionName, (call: CallExpr) => Expr | undefined>>;

const byKernel = (...names: FunctionName[]): Definitions =>
  Object.fromEntries(names.map((name) => [name, definitionOf]));

/** Functions for which no method has a rule of its own. */
export const RARE: Definitions = {
  ...byKernel("sec", "csc", "binomial"),
  ...byKernel("arcsec", "arccsc", "arcsech", "arccsch", "arccoth"),
  sech: inSineAndCosine,
  csch: inSineAndCosine,
  coth: ({ args: [u] }) => reciprocal(apply("tanh", u)),
  re: ({ args: [u] }) => u,
  conj: ({ args: [u] }) => u,
  im: () => ZERO,
  arg: ({ args: [u] }) => mul(QUARTER_TURN, sub(ONE, apply("sign", u))),
};

/** Functions that have an inverse, but must be written out when they meet others. */
export const COMPOUND = byKernel("tan", "cot", "sinh", "cosh", "tanh");

export function writtenOut(expr: Expr, definitions: Definitions, variable: string): Expr {
  if (!contains(expr, (part) => part.kind === "call" && part.name in definitions)) return expr;
  return rewrite(expr, (node) =>
    node.kind === "call" && dependsOn(node, variable) ? definitions[node.name]?.(node) : undefined,
  );
}

/** Steps as a line less a sawtooth, which is bounded and repeats. */
export function withRemainders(expr: Expr, variable: string): Expr {
  const steps: Definitions = {
    floor: ({ args: [u] }) => sub(u, apply("mod", u, ONE)),
    ceil: ({ args: [u] }) => add(u, apply("mod", neg(u), ONE)),
  };
  return writtenOut(expr, steps, variable);
}

export function withoutHyperbolics(expr: Expr, variable: string): Expr {
  return writtenOut(expr, byKernel("sinh", "cosh", "tanh", "coth", "sech", "csch"), variable);
}
