import { apply } from "../../expr/apply.ts";
import { exp, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { and, relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, MINUS_ONE, ONE, PI, type RelationOp, TRUE, ZERO } from "../../expr/tree.ts";

interface Inverse {
  /** Holds for every value that the function takes. */
  readonly range: (level: Expr) => Expr;
  readonly arguments: (level: Expr) => Expr[];
  readonly period?: Expr;
}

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

export const INVERSES: Partial<Record<FunctionName, Inverse>> = {
  ln: { range: anywhere, arguments: (level) => [exp(level)] },
  abs: { range: from(">=", ZERO), arguments: (level) => [level, neg(level)] },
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
  coth: { range: anywhere, arguments: undoneBy("arccoth") },
  arccot: { range: anywhere, arguments: undoneBy("cot") },
  arccoth: { range: anywhere, arguments: undoneBy("coth") },
  lambertw: { range: anywhere, arguments: (level) => [mul(level, exp(level))] },
};
