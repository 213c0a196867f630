// What is known by heart. The commonest textbook forms are here too, to spare them the search.

import { at } from "../../../base/lists.ts";
import { apply, ln } from "../../../expr/apply.ts";
import { add, addAll, div, mul, neg, pow, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import {
  asPower,
  baseOf,
  integerValue,
  isCall,
  isExp,
  isZero,
  rationalValue,
  same,
  splitCoefficient,
} from "../../../expr/inspect.ts";
import { lineIn } from "../../../expr/linear.ts";
import { Rational } from "../../../expr/rational.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { type CallExpr, type Expr, HALF, MINUS_ONE, num, ONE } from "../../../expr/tree.ts";
import { differentiate } from "../../../kernel/index.ts";
import { constantRatio } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { varies } from "../shapes.ts";

const MOST_PARTS = 12n;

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
  if (f.kind === "mul") return ofPowerTimesExponential(f, search);

  const [base, exponent] = asPower(f);
  if (varies(base, x) && varies(exponent, x)) return undefined;
  const line = lineIn(varies(base, x) ? base : exponent, x.name);
  if (!line) return same(exponent, MINUS_ONE) ? overSumOfSquares(base, search) : undefined;
  if (varies(exponent, x)) return div(f, mul(line.slope, logarithmOfBase(base, search)));

  const raised = add(exponent, ONE);
  return div(isZero(raised) ? ln(base) : div(pow(base, raised), raised), line.slope);
};

/** x^n·e^u, by parts n times. */
function ofPowerTimesExponential({ args }: Expr, { x }: IntegralSearch): Expr | undefined {
  const [power, exponential] = [at(args, 0), at(args, 1)];
  const n = same(baseOf(power), x) ? integerValue(asPower(power)[1]) : undefined;
  if (args.length > 2 || !isExp(exponential) || !n || n < 0n || n > MOST_PARTS) return undefined;
  const slope = lineIn(exponential.args[1], x.name)?.slope;
  if (slope?.kind !== "number") return undefined;

  const weights = [slope.value.inverse()];
  for (let k = n; k > 0n; k--) weights.push(at(weights, -1).mul(Rational.of(-k)).div(slope.value));
  const unit = commonMeasure(weights).mul(Rational.of(slope.value.sign));
  const terms = weights.map((weight, k) => scale(weight.div(unit), pow(x, Number(n) - k)));
  return mul(num(unit), addAll(terms), exponential);
}

/** 1/(a·x² + c), for positive numbers a and c. */
function overSumOfSquares(sum: Expr, { x }: IntegralSearch): Expr | undefined {
  if (sum.kind !== "add" || sum.args.length > 2) return undefined;
  const [[a, square], c] = [splitCoefficient(at(sum.args, 0)), rationalValue(at(sum.args, 1))];
  if (!c || a.sign < 0 || c.sign < 0 || !same(square, pow(x, 2))) return undefined;
  return div(apply("arctan", mul(x, sqrt(num(a.div(c))))), sqrt(num(a.mul(c))));
}

/** The base of an exponential is taken to be positive. */
export function logarithmOfBase(base: Expr, { signs }: IntegralSearch): Expr {
  signs.presumed(base);
  return ln(base);
}

function ofCall(call: CallExpr, { x }: IntegralSearch): Expr | undefined {
  const line = lineIn(call.args.at(-1) ?? ONE, x.name);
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
