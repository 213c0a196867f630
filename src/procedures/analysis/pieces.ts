// Takes the kinks and jumps out of an expression, on an input that lies within one of its pieces.
import { at } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { piecesOf } from "../../expr/inspect.ts";
import { contains, isConstant, withArgs } from "../../expr/traverse.ts";
import {
  addNode,
  type CallExpr,
  callNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  num,
  powNode,
} from "../../expr/tree.ts";
import type { Ball, Evaluation } from "../../kernel/index.ts";

/** The call's formula on the piece that the input lies in, if it lies in one. */
type Choice = (call: CallExpr, ballOf: (part: Expr) => Ball) => Expr | undefined;

const step: Choice = (call, ballOf) => {
  const level = ballOf(call).toBigInt();
  return level === undefined ? undefined : num(level);
};

const absolute: Choice = ({ args: [u] }, ballOf) => {
  const { lo, hi } = ballOf(u);
  if (lo.sign >= 0) return u;
  return hi.sign <= 0 ? mulNode([MINUS_ONE, u]) : undefined;
};

function extreme(beats: (a: Ball, b: Ball) => boolean): Choice {
  return ({ args }, ballOf) =>
    args.find((arg) =>
      args.every((other) => other.key === arg.key || beats(ballOf(arg), ballOf(other))),
    );
}

const remainder: Choice = ({ args }, ballOf) => {
  const [a, b] = [args[0], at(args, 1)];
  const times = step(callNode("floor", [mulNode([a, powNode(b, MINUS_ONE)])]), ballOf);
  return times && addNode([a, mulNode([MINUS_ONE, times, b])]);
};

const offZero: Choice = (call, ballOf) => (ballOf(call.args[0]).hasZero ? undefined : call);

const offCut: Choice = (call, ballOf) =>
  ballOf(at(call.args, 1)).isPositive ? call : offZero(call, ballOf);

const CHOICES: Partial<Record<FunctionName, Choice>> = {
  abs: absolute,
  sign: step,
  floor: step,
  ceil: step,
  round: step,
  gcd: step,
  lcm: step,
  min: extreme((a, b) => a.isAtMost(b)),
  max: extreme((a, b) => b.isAtMost(a)),
  mod: remainder,
  arg: offZero,
  arccot: offZero,
  atan2: offCut,
};

export function hasPieces(expr: Expr): boolean {
  const breaks = (part: Expr): boolean =>
    part.kind === "piecewise" || (part.kind === "call" && part.name in CHOICES);
  return contains(expr, (part) => breaks(part) && !isConstant(part));
}

/**
 * An expression with the same real domain and values on the evaluation's input, in which every
 * function is analytic inside its domain. Undefined if the input may reach across a break.
 */
export function pieceAt(expr: Expr, evaluation: Evaluation): Expr | undefined {
  if (!hasPieces(expr)) return expr;
  if (expr.kind === "binder") return undefined;
  if (expr.kind === "piecewise") {
    const first = piecesOf(expr).find(({ condition }) => evaluation.holds(condition) !== "nowhere");
    const applies = first && evaluation.holds(first.condition) === "everywhere";
    return applies ? pieceAt(first.value, evaluation) : undefined;
  }

  const choose = expr.kind === "call" && CHOICES[expr.name];
  if (choose) {
    const dropsParts = expr.name !== "abs";
    if (dropsParts && evaluation.value(expr).real !== "everywhere") return undefined;
    const chosen = choose(expr, (part) => evaluation.realValue(part).ball);
    if (chosen !== expr) return chosen && pieceAt(chosen, evaluation);
  }

  const args = expr.args.flatMap((arg) => pieceAt(arg, evaluation) ?? []);
  return args.length === expr.args.length ? withArgs(expr, args) : undefined;
}
