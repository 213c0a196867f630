// What is true of a function's value wherever it is real in every part.
import { add, mul, neg, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isExp } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { type CallExpr, type Expr, HALF, MINUS_ONE, ONE, PI, TWO, ZERO } from "../../expr/tree.ts";

type Bounds = (call: CallExpr, u: Expr) => Expr[];

const RIGHT_ANGLE = mul(HALF, PI);

function between(low: Expr, lowOp: "<" | "<=", highOp: "<" | "<=", high: Expr): Bounds {
  return (call) => [relate(low, lowOp, call), relate(call, highOp, high)];
}

const closedUnit = between(MINUS_ONE, "<=", "<=", ONE);
const openUnit = between(MINUS_ONE, "<", "<", ONE);
const halfTurn = between(neg(RIGHT_ANGLE), "<=", "<=", RIGHT_ANGLE);
const upperHalf = between(ZERO, "<=", "<=", PI);
const fullTurn = between(neg(PI), "<", "<=", PI);

const BOUNDS: Partial<Record<FunctionName, Bounds>> = {
  abs: (call, u) => [relate(call, ">=", u), relate(call, ">=", neg(u))],
  sign: closedUnit,
  floor: (call, u) => between(sub(u, ONE), "<", "<=", u)(call, u),
  ceil: (call, u) => between(u, "<=", "<", add(u, ONE))(call, u),
  round: (call, u) => between(sub(u, HALF), "<=", "<=", add(u, HALF))(call, u),
  min: (call) => call.args.map((arg) => relate(call, "<=", arg)),
  max: (call) => call.args.map((arg) => relate(call, ">=", arg)),
  ln: (call, u) => [relate(call, "<=", sub(u, ONE))],
  sin: closedUnit,
  cos: closedUnit,
  cosh: (call) => [relate(call, ">=", ONE)],
  tanh: openUnit,
  sech: between(ZERO, "<", "<=", ONE),
  arcsin: halfTurn,
  arccsc: halfTurn,
  arccos: upperHalf,
  arcsec: upperHalf,
  arctan: between(neg(RIGHT_ANGLE), "<", "<", RIGHT_ANGLE),
  arccot: between(neg(RIGHT_ANGLE), "<", "<=", RIGHT_ANGLE),
  atan2: fullTurn,
  arg: fullTurn,
  erf: openUnit,
  erfc: between(ZERO, "<", "<", TWO),
};

/** Linear bounds on an atom, beyond its sign. */
export function boundsOn(atom: Expr): Expr[] {
  if (isExp(atom)) return [relate(atom, ">=", add(atom.args[1], ONE))];
  return atom.kind === "call" ? (BOUNDS[atom.name]?.(atom, atom.args[0]) ?? []) : [];
}

/** Never above 1 in size, so that a product of such atoms is not either. */
export function isWithinOne(atom: Expr): boolean {
  const bounds = atom.kind === "call" ? BOUNDS[atom.name] : undefined;
  return bounds === closedUnit || bounds === openUnit;
}
