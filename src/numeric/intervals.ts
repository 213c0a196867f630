// Trees compiled to their ranges over a box, in doubles. Nothing is rounded outwards, so a range
// guides a search and proves nothing. It covers the real values, and is everything where unknown.

import { withinLimits } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { sub } from "../expr/arithmetic.ts";
import type { FunctionName } from "../expr/functions.ts";
import { isCall, isScalar, piecesOf, same } from "../expr/inspect.ts";
import { isConstant } from "../expr/traverse.ts";
import { type CallExpr, E, type Expr, type Piece, type PowExpr } from "../expr/tree.ts";
import { Ball, definitionOf, realOperation } from "../kernel/index.ts";
import { toDouble } from "./compile.ts";
import { REAL_FUNCTIONS } from "./real-functions.ts";

export type Interval = readonly [low: number, high: number];
export type Ranged = (box: readonly Interval[]) => Interval;
type Scope = { readonly variables: readonly string[]; readonly thorough: boolean };

const EVERYTHING: Interval = [-Infinity, Infinity];
/** Beyond this, a ball of a special function takes too long to guide a search. */
const WITHIN_REACH = 1000;

/** Between these places, which include the ends of its domain, each function is monotone. */
const TURNS: Partial<Record<FunctionName, readonly number[]>> = {
  abs: [0],
  arccos: [-1, 1],
  arccosh: [1],
  arcsin: [-1, 1],
  arcsinh: [],
  arctan: [],
  arctanh: [-1, 1],
  cbrt: [],
  ceil: [],
  cosh: [0],
  erf: [],
  erfc: [],
  floor: [],
  ln: [0],
  round: [],
  sech: [0],
  sign: [],
  sinh: [],
  tanh: [],
};

/** The least interval that holds those of the values that are numbers. */
export function hull(values: readonly number[] | Float64Array): Interval {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return low <= high ? [low, high] : EVERYTHING;
}

function endwise(pick: (a: number, b: number) => number) {
  return (a: Interval, b: Interval): Interval => [pick(a[0], b[0]), pick(a[1], b[1])];
}

function product(a: Interval, b: Interval): Interval {
  return hull([a[0] * b[0] || 0, a[0] * b[1] || 0, a[1] * b[0] || 0, a[1] * b[1] || 0]);
}

function image(f: (x: number) => number, [low, high]: Interval, turns: readonly number[]) {
  const values = [f(low), f(high)];
  for (const x of turns) if (low <= x && x <= high) values.push(f(x));
  return hull(values);
}

/** The range of cos(x − shift). */
function wave([low, high]: Interval, shift: number): Interval {
  const turn = Math.ceil((low - shift) / Math.PI) * Math.PI + shift;
  if (!(high - low < 2 * Math.PI)) return [-1, 1];
  return image((x) => Math.cos(x - shift), [low, high], [turn, turn + Math.PI]);
}

/** `thorough` takes in functions whose turns are not known, by balls, which is far slower. */
export function compileRange(expr: Expr, variables: readonly string[], thorough = false): Ranged {
  return rangeOf(expr, { variables, thorough });
}

function rangeOf(expr: Expr, scope: Scope): Ranged {
  if (isConstant(expr)) {
    const range = hull([toDouble(expr)]);
    return () => range;
  }
  if (!isScalar(expr)) return () => EVERYTHING;
  switch (expr.kind) {
    case "symbol": {
      const slot = scope.variables.lastIndexOf(expr.name);
      return (box) => at(box, slot);
    }
    case "add":
      return joined(
        expr.args,
        scope,
        endwise((a, b) => a + b),
      );
    case "mul":
      return joined(expr.args, scope, product);
    case "pow":
      return powerRange(expr, scope);
    case "call":
      return callRange(expr, scope);
    case "piecewise":
      return piecewiseRange(piecesOf(expr), scope);
    case "number":
    case "constant":
    case "application":
    case "binder":
      return () => EVERYTHING;
  }
}

function piecewiseRange(pieces: readonly Piece[], scope: Scope): Ranged {
  const ranged = pieces.map(({ value, condition }) => ({
    range: rangeOf(value, scope),
    truth: truthRange(condition, scope),
  }));
  return (box) => {
    const values: number[] = [];
    for (const { range, truth } of ranged) {
      const [always, ever] = truth(box);
      if (ever) values.push(...range(box));
      if (always) break;
    }
    return hull(values);
  };
}

/** With 0 for false and 1 for true. */
function truthRange(statement: Expr, scope: Scope): Ranged {
  if (statement.kind === "truth") return () => hull([Number(statement.value)]);
  if (statement.kind === "logic" && (statement.op === "and" || statement.op === "or")) {
    const pick = statement.op === "and" ? Math.min : Math.max;
    return statement.args
      .map((part) => truthRange(part, scope))
      .reduce((left, right) => (box) => endwise(pick)(left(box), right(box)));
  }
  if (statement.kind !== "relation" || !/[<>]/.test(statement.op)) return () => [0, 1];
  const [left, right] = statement.args;
  const excess = rangeOf(statement.op.startsWith(">") ? sub(left, right) : sub(right, left), scope);
  return (box) => image((x) => Number(x > 0), excess(box), []);
}

function joined(
  parts: readonly Expr[],
  scope: Scope,
  join: (a: Interval, b: Interval) => Interval,
): Ranged {
  return parts
    .map((part) => rangeOf(part, scope))
    .reduce((left, right) => (box) => join(left(box), right(box)));
}

function powerRange({ args }: PowExpr, scope: Scope): Ranged {
  const [base, exponent] = [rangeOf(args[0], scope), rangeOf(args[1], scope)];
  if (same(args[0], E)) return (box) => image(Math.exp, exponent(box), []);
  if (isConstant(args[1])) {
    const power = toDouble(args[1]);
    return (box) => image((x) => x ** power, base(box), [0, -0]);
  }
  return (box) => image(Math.exp, product(image(Math.log, base(box), [0]), exponent(box)), []);
}

function callRange(call: CallExpr, scope: Scope): Ranged {
  const { name, args } = call;
  const [f, turns] = [REAL_FUNCTIONS[name], TURNS[name]];
  const definition = isCall(call, "mod", "tan", "cot", "sec", "csc") && definitionOf(call);
  if (definition) return rangeOf(definition, scope);
  if (name === "min" || name === "max") return joined(args, scope, endwise(f));
  const inner = rangeOf(args[0], scope);
  if (name === "sin" || name === "cos") {
    return (box) => wave(inner(box), name === "sin" ? Math.PI / 2 : 0);
  }
  if (turns) return (box) => image(f, inner(box), turns);
  return scope.thorough ? byBalls(call, scope) : () => EVERYTHING;
}

function byBalls(call: CallExpr, scope: Scope): Ranged {
  const ranges = call.args.map((arg) => rangeOf(arg, scope));
  return (box) => {
    const args = ranges.map((range) => range(box));
    if (!args.flat().every((end) => Math.abs(end) < WITHIN_REACH)) return EVERYTHING;
    const balls = args.map((arg) => Ball.between(...arg));
    return withinLimits(() => realOperation(call, balls, 53).ball.toDoubles()) ?? EVERYTHING;
  };
}
