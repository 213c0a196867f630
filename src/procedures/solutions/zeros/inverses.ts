// Solving kernel = level, by undoing the kernel's outermost function.
import { Unsupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { abs, apply, ln } from "../../../expr/apply.ts";
import { add, div, exp, mul, neg, pow, reciprocal, scale, sub } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { integerValue, isExp, isRadical, isZero } from "../../../expr/inspect.ts";
import { and, member, relate } from "../../../expr/logic.ts";
import { Rational } from "../../../expr/rational.ts";
import { dependsOn } from "../../../expr/traverse.ts";
import {
  type Expr,
  MINUS_ONE,
  ONE,
  PI,
  type PowExpr,
  type RelationOp,
  TRUE,
  ZERO,
} from "../../../expr/tree.ts";
import { encloseReal } from "../../../kernel/enclosure/enclose.ts";
import { neatExponential } from "./neat.ts";
import { type Candidates, isolatedOnly, type Search } from "./search.ts";

interface Inverse {
  /** Holds for every value that the function takes. */
  readonly range: (level: Expr) => Expr;
  readonly arguments: (level: Expr) => Expr[];
  readonly period?: Expr;
}

const MOST_TURNS = 1000n;
export const FULL_TURN = scale(2, PI);
export const QUARTER_TURN = scale(Rational.HALF, PI);

const anywhere = (): Expr => TRUE;
const from = (op: RelationOp, end: Expr) => (level: Expr) => relate(level, op, end);
const inside = (low: Expr, op: "<" | "<=", high: Expr) => (level: Expr) =>
  and(relate(low, op, level), relate(level, op, high));
const undoneBy = (name: FunctionName) => (level: Expr) => [apply(name, level)];
const bothSigns = (name: FunctionName) => (level: Expr) => [
  apply(name, level),
  neg(apply(name, level)),
];

const SINE: Inverse = {
  range: inside(MINUS_ONE, "<=", ONE),
  arguments: (level) => [apply("arcsin", level), sub(PI, apply("arcsin", level))],
  period: FULL_TURN,
};
const COSINE: Inverse = { range: SINE.range, arguments: bothSigns("arccos"), period: FULL_TURN };
const ARCSIN: Inverse = {
  range: inside(neg(QUARTER_TURN), "<=", QUARTER_TURN),
  arguments: undoneBy("sin"),
};
const ARCCOS: Inverse = { range: inside(ZERO, "<=", PI), arguments: undoneBy("cos") };

const INVERSES: Partial<Record<FunctionName, Inverse>> = {
  ln: { range: anywhere, arguments: (level) => [neatExponential(level)] },
  cbrt: { range: anywhere, arguments: (level) => [pow(level, 3)] },
  sin: SINE,
  cos: COSINE,
  tan: { range: anywhere, arguments: undoneBy("arctan"), period: PI },
  cot: {
    range: anywhere,
    arguments: (level) => [sub(QUARTER_TURN, apply("arctan", level))],
    period: PI,
  },
  sinh: { range: anywhere, arguments: undoneBy("arcsinh") },
  cosh: { range: from(">=", ONE), arguments: bothSigns("arccosh") },
  tanh: { range: inside(MINUS_ONE, "<", ONE), arguments: undoneBy("arctanh") },
  arcsin: ARCSIN,
  arccos: ARCCOS,
  arctan: { range: inside(neg(QUARTER_TURN), "<", QUARTER_TURN), arguments: undoneBy("tan") },
  arcsinh: { range: anywhere, arguments: undoneBy("sinh") },
  arccosh: { range: from(">=", ZERO), arguments: undoneBy("cosh") },
  arctanh: { range: anywhere, arguments: undoneBy("tanh") },
  lambertw: { range: anywhere, arguments: (level) => [mul(level, exp(level))] },
};

/** What must hold of a level for a kernel to reach it. */
export function rangeOf(kernel: Expr, level: Expr): Expr {
  if (kernel.kind === "call") {
    return kernel.name === "abs"
      ? relate(level, ">=", ZERO)
      : (INVERSES[kernel.name]?.range(level) ?? TRUE);
  }
  if (isExp(kernel)) return relate(level, ">", ZERO);
  return isRadical(kernel) ? relate(level, ">=", ZERO) : TRUE;
}

export function whereKernelIs(kernel: Expr, level: Expr, search: Search): Candidates {
  if (kernel.kind === "pow") return wherePowerIs(kernel, level, search);
  const inverse = kernel.kind === "call" ? INVERSES[kernel.name] : undefined;
  const [argument, ...others] = kernel.args;
  if (!inverse || !argument || others.some((other) => dependsOn(other, search.variable))) {
    throw new Unsupported("a function of the unknown has no known inverse");
  }
  if (!search.coefficients.mayHold(inverse.range(level))) return [];

  const [values, { period }] = [inverse.arguments(level), inverse];
  if (!period) return values.flatMap((value) => search.zeros(sub(argument, value)));

  // The two angles may be one, or lie evenly round the circle.
  const apart = scale(2, div(sub(at(values, 0), at(values, -1)), period));
  const halves = integerValue(apart);
  if (halves === undefined)
    return values.flatMap((value) => whereAngleIs(argument, value, period, search));
  return whereAngleIs(
    argument,
    at(values, 0),
    halves % 2n === 0n ? period : scale(Rational.HALF, period),
    search,
  );
}

function wherePowerIs(power: PowExpr, level: Expr, search: Search): Candidates {
  const { coefficients, variable } = search;
  const [base, exponent] = power.args;
  if (isExp(power)) {
    return coefficients.mayHold(relate(level, ">", ZERO))
      ? search.zeros(sub(exponent, ln(level)))
      : [];
  }
  if (isZero(level)) return search.zeros(base);

  if (dependsOn(exponent, variable)) {
    if (coefficients.isZero(level)) return search.zeros(base);
    const bySize = sub(mul(exponent, ln(sizeOf(base, search))), ln(sizeOf(level, search)));
    return isolatedOnly([...search.zeros(bySize), ...search.zeros(base)]);
  }

  if (exponent.kind !== "number" && !hasNoNegativeBase(power, search)) {
    throw new Unsupported("the exponent may be whole, and the base negative");
  }
  if (exponent.kind !== "number" && !coefficients.assume(relate(level, ">", ZERO)))
    return search.zeros(base);
  if (!coefficients.mayHold(relate(level, ">=", ZERO))) return [];
  return search.zeros(sub(base, pow(level, reciprocal(exponent))));
}

/** Only a whole exponent admits a negative base, and a parameter may be one. */
function hasNoNegativeBase({ args: [base, exponent] }: PowExpr, { coefficients }: Search): boolean {
  if (coefficients.isZero(exponent)) return false;
  if (coefficients.decide(member(exponent, "ZZ")) === false) return true;
  return !!coefficients.parameters && coefficients.assume(relate(base, ">=", ZERO));
}

/** The absolute value, without bars where the sign is known. */
export function sizeOf(expr: Expr, { coefficients, variable }: Search): Expr {
  const isKnown = coefficients.parameters || !dependsOn(expr, variable);
  const positive = isKnown ? coefficients.decide(relate(expr, ">=", ZERO)) : undefined;
  if (positive === undefined) return abs(expr);
  return positive ? expr : neg(expr);
}

/** Where an angle is `first` plus a whole number of periods. */
export function whereAngleIs(angle: Expr, first: Expr, period: Expr, search: Search): Candidates {
  const after = (turns: Expr | bigint): Candidates =>
    search.zeros(
      sub(angle, add(first, typeof turns === "bigint" ? scale(turns, period) : mul(turns, period))),
    );

  const { parameters } = search.coefficients;
  if (!parameters)
    return wholeValuesOf(mul(sub(angle, first), reciprocal(period)), search).flatMap(after);
  if (dependsOn(angle, parameters.turns.name))
    throw new Unsupported("one angle lies inside another");
  return after(parameters.turns);
}

/** The integers that an expression may take in the window, and the nearest beyond on each side. */
export function wholeValuesOf(expr: Expr, { variable, window }: Search): bigint[] {
  const { real, ball } = encloseReal(expr, new Map([[variable, window]]), 64);
  if (real === "nowhere") return [];
  if (!ball.isFinite || ball.top > 60) throw new Unsupported("there are infinitely many cases");

  const [low, high] = [ball.lo.toBigInt("down"), ball.hi.toBigInt("up")];
  if (high - low > MOST_TURNS) throw new Unsupported(`there are more than ${MOST_TURNS} cases`);
  return range(Number(high - low) + 1).map((step) => low + BigInt(step));
}
