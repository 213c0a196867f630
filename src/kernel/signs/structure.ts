// The sign of a node from the signs of its parts, where it is real in every part.

import { apply, cos, sin } from "../../expr/apply.ts";
import { add, mul, scale, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isScalar } from "../../expr/inspect.ts";
import { type CallExpr, type Expr, HALF, ONE, PI, type PowExpr } from "../../expr/tree.ts";
import {
  ANY_SIGN,
  IMPOSSIBLE,
  magnitudeSigns,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  NON_ZERO,
  negated,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  signSetOf,
  sumSigns,
  VANISHING,
  within,
} from "./sign-set.ts";

export type SignsOf = (expr: Expr) => SignSet;

type Rule = (u: Expr, signsOf: SignsOf, call: CallExpr) => SignSet;

export function structuralSigns(expr: Expr, signsOf: SignsOf): SignSet {
  if (!isScalar(expr)) return ANY_SIGN;
  switch (expr.kind) {
    case "number":
      return signSetOf(expr.value.sign);
    case "constant":
      return expr.name === "i" ? ANY_SIGN : POSITIVE;
    case "add":
      return expr.args.map(signsOf).reduce(sumSigns);
    case "mul":
      return expr.args.map(signsOf).reduce(productSigns);
    case "pow":
      return signsOfPower(expr, signsOf);
    case "call":
      return RULES[expr.name]?.(expr.args[0], signsOf, expr) ?? ANY_SIGN;
    case "symbol":
    case "application":
    case "binder":
    case "piecewise":
      return ANY_SIGN;
  }
}

function signsOfPower({ args: [base, exponent] }: PowExpr, signsOf: SignsOf): SignSet {
  const signs = signsOf(base);
  if (exponent.kind === "number") {
    const { num, isInteger } = exponent.value;
    if (num === 0n) return POSITIVE;
    return (
      powerSigns(isInteger ? signs : signs & NON_NEGATIVE, num) &
      (isInteger ? ANY_SIGN : NON_NEGATIVE)
    );
  }
  return POSITIVE | signs;
}

const asArgument: Rule = (u, signsOf) => signsOf(u);
const asNonZeroArgument: Rule = (u, signsOf) => signsOf(u) & NON_ZERO;
const positive: Rule = () => POSITIVE;
const nonNegative: Rule = () => NON_NEGATIVE;
const zeroAtOne: Rule = (u, signsOf) => magnitudeSigns(signsOf(sub(u, ONE)));

/** The sine keeps one sign on each half turn; look for the one that holds the angle. */
const sine: Rule = (u, signsOf) => {
  let below = signsOf(add(u, scale(2, PI)));
  for (let turn = -2; turn < 3 && within(below, NON_NEGATIVE); turn++) {
    const above = signsOf(sub(u, scale(turn + 1, PI)));
    if (within(above, NON_POSITIVE)) {
      return (turn % 2 === 0 ? POSITIVE : NEGATIVE) | ((below | above) & VANISHING);
    }
    below = above;
  }
  return ANY_SIGN;
};

const tangent: Rule = (u, signsOf) => productSigns(signsOf(sin(u)), signsOf(cos(u)) & NON_ZERO);

const maximum = (all: readonly SignSet[]): SignSet =>
  all.reduce((a, b) => {
    const bothAtMostZero = a & NON_POSITIVE && b & NON_POSITIVE ? (a | b) & VANISHING : IMPOSSIBLE;
    return ((a | b) & POSITIVE) | bothAtMostZero | (a & b & NEGATIVE);
  });

const RULES: Partial<Record<FunctionName, Rule>> = {
  cbrt: asArgument,
  ln: (u, signsOf) => signsOf(sub(u, ONE)),
  abs: (u, signsOf) => magnitudeSigns(signsOf(u)),
  sign: asArgument,
  max: (_, signsOf, { args }) => maximum(args.map(signsOf)),
  min: (_, signsOf, { args }) => negated(maximum(args.map((arg) => negated(signsOf(arg))))),
  mod: (_, signsOf, { args }) => VANISHING | signsOf(args.at(-1) ?? ONE),
  re: asArgument,
  conj: asArgument,
  im: () => VANISHING,
  gcd: nonNegative,
  lcm: nonNegative,
  gamma: (u, signsOf) => (within(signsOf(u), NON_NEGATIVE) ? POSITIVE : NON_ZERO),
  factorial: (u, signsOf) => signsOf(apply("gamma", add(u, ONE))),

  sin: sine,
  cos: (u, signsOf, call) => sine(add(u, mul(HALF, PI)), signsOf, call),
  tan: tangent,
  cot: (u, signsOf) => productSigns(signsOf(cos(u)), signsOf(sin(u)) & NON_ZERO),
  sec: (u, signsOf) => signsOf(cos(u)) & NON_ZERO,
  csc: (u, signsOf) => signsOf(sin(u)) & NON_ZERO,
  sinh: asArgument,
  cosh: positive,
  tanh: asArgument,
  coth: asNonZeroArgument,
  sech: positive,
  csch: asNonZeroArgument,

  arcsin: asArgument,
  arccos: zeroAtOne,
  arctan: asArgument,
  arcsec: zeroAtOne,
  arccsc: asNonZeroArgument,
  arcsinh: asArgument,
  arccosh: zeroAtOne,
  arctanh: asArgument,
  arccoth: asNonZeroArgument,
  arcsech: zeroAtOne,
  arccsch: asNonZeroArgument,

  erf: asArgument,
  erfc: positive,
  erfi: asArgument,
  Si: asArgument,
  Shi: asArgument,
  fresnels: asArgument,
  fresnelc: asArgument,
  lambertw: asArgument,
};
