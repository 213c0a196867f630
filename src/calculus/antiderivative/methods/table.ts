// What is known by heart, for an argument that is linear in `x`.
import { apply, ln } from "../../../expr/apply.ts";
import { add, div, mul, neg, pow, scale, sub } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { asPower, isCall, isZero } from "../../../expr/inspect.ts";
import { type CallExpr, type Expr, HALF, ONE } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/derivative.ts";
import { constantRatio } from "../field/forms.ts";
import type { Method, Search } from "../search.ts";
import { asLine, varies } from "../shapes.ts";

const CALLS: Partial<Record<FunctionName, (u: Expr) => Expr>> = {
  sin: (u) => neg(apply("cos", u)),
  cos: (u) => apply("sin", u),
  tan: (u) => neg(ln(apply("cos", u))),
  cot: (u) => ln(apply("sin", u)),
  sec: (u) => ln(add(apply("sec", u), apply("tan", u))),
  csc: (u) => ln(sub(apply("csc", u), apply("cot", u))),
  sinh: (u) => apply("cosh", u),
  cosh: (u) => apply("sinh", u),
  tanh: (u) => ln(apply("cosh", u)),
  coth: (u) => ln(apply("sinh", u)),
  sech: (u) => apply("arctan", apply("sinh", u)),
  csch: (u) => ln(apply("tanh", mul(HALF, u))),
  digamma: (u) => ln(apply("gamma", u)),
};

export const byTable: Method = (f, search) => {
  const { x } = search;
  if (f.kind === "call") return ofCall(f, search);

  const [base, exponent] = asPower(f);
  if (varies(base, x) && varies(exponent, x)) return undefined;
  const line = asLine(varies(base, x) ? base : exponent, x);
  if (!line) return undefined;
  if (varies(exponent, x)) return div(f, mul(line.slope, logarithmOfBase(base, search)));

  const raised = add(exponent, ONE);
  return div(isZero(raised) ? ln(base) : div(pow(base, raised), raised), line.slope);
};

/** The base of an exponential is taken to be positive. */
export function logarithmOfBase(base: Expr, { signs }: Search): Expr {
  signs.presumed(base);
  return ln(base);
}

function ofCall(call: CallExpr, { x }: Search): Expr | undefined {
  const line = asLine(call.args.at(-1) ?? ONE, x);
  if (!line) return undefined;
  if (!isCall(call, "polygamma")) {
    const found = CALLS[call.name]?.(call.args[0]);
    return found && div(found, line.slope);
  }
  const [order, ...rest] = call.args;
  return varies(order, x)
    ? undefined
    : div(apply("polygamma", sub(order, ONE), ...rest), line.slope);
}

/** polylog(s, u)·u'/u is the derivative of polylog(s + 1, u), and -ln(1 - u) is polylog(1, u). */
export const byRaisingPolylogarithm: Method = (f, { x }) => {
  for (const factor of f.kind === "mul" ? f.args : [f]) {
    if (!isCall(factor, "polylog", "ln")) continue;
    const [first, second] = factor.args;
    const [order, u] = second ? [first, second] : [ONE, sub(ONE, first)];
    if (varies(order, x)) continue;

    const ratio = constantRatio(div(f, factor), div(differentiate(u, x.name), u), x);
    if (ratio) return scale(second ? 1 : -1, mul(ratio, apply("polylog", add(order, ONE), u)));
  }
  return undefined;
};
