// Trees compiled to closures over doubles. A value is NaN where any part of the tree is not real;
// a pole or an overflow may also give ±Infinity, so test results with `Number.isFinite`.

import { checkDeadline } from "../base/deadline.ts";
import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { isStatement, piecesOf, requireScalar, same } from "../expr/inspect.ts";
import { truthOf } from "../expr/logic.ts";
import { isConstant } from "../expr/traverse.ts";
import {
  type BinderExpr,
  type CallExpr,
  type ConstantName,
  E,
  type Expr,
  MINUS_ONE,
  type PowExpr,
  type RelationOp,
} from "../expr/tree.ts";
import { derivativeOf } from "../kernel/index.ts";
import { enclosedValue, REAL_FUNCTIONS } from "./real-functions.ts";

/** The values of the variables, in the order in which they were named. */
export type Point = ArrayLike<number>;
export type Compiled = (point: Point) => number;

/** Where each variable sits in the point. */
type Slots = readonly string[];

const CONSTANTS: Record<ConstantName, number> = {
  pi: Math.PI,
  e: Math.E,
  i: Number.NaN,
  inf: Number.POSITIVE_INFINITY,
};

/** Each is false if a side is NaN. */
const COMPARISONS: Record<RelationOp, (left: number, right: number) => boolean> = {
  "=": (left, right) => left === right,
  "!=": (left, right) => left < right || left > right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** Throws `Unsupported` for a variable that is not listed, and for a limit or an infinite sum. */
export function compile(expr: Expr, variables: Slots): Compiled {
  const compiled = compileNode(expr, variables);
  if (expr.args.length === 0 || !isConstant(expr)) return compiled;
  const value = compiled([]);
  return () => value;
}

export function compileUnary(expr: Expr, variable: string): (x: number) => number {
  const compiled = compile(expr, [variable]);
  const point = new Float64Array(1);
  return (x) => {
    point[0] = x;
    return compiled(point);
  };
}

/** The value of a tree that has no variables. */
export function toDouble(expr: Expr): number {
  return compile(expr, [])([]);
}

export function compileStatement(statement: Expr, variables: Slots): (point: Point) => boolean {
  if (!isStatement(statement)) throw new Unsupported("a statement is needed here, not a number");
  switch (statement.kind) {
    case "truth":
      return () => statement.value;
    case "relation": {
      const holds = COMPARISONS[statement.op];
      const left = compile(statement.args[0], variables);
      const right = compile(statement.args[1], variables);
      return (point) => holds(left(point), right(point));
    }
    case "logic": {
      const parts = statement.args.map((part) => compileStatement(part, variables));
      return (point) =>
        truthOf(
          statement.op,
          parts.map((part) => part(point)),
        );
    }
    case "member": {
      if (statement.set === "QQ") throw new Unsupported("doubles cannot tell what is rational");
      const element = compile(statement.args[0], variables);
      const belongs = statement.set === "ZZ" ? Number.isInteger : Number.isFinite;
      return (point) => belongs(element(point));
    }
  }
}

function compileNode(expr: Expr, variables: Slots): Compiled {
  requireScalar(expr);
  switch (expr.kind) {
    case "number":
    case "constant": {
      const value = expr.kind === "number" ? expr.value.toNumber() : CONSTANTS[expr.name];
      return () => value;
    }
    case "symbol": {
      const slot = variables.lastIndexOf(expr.name);
      if (slot < 0) throw new Unsupported(`${expr.name} has no value`);
      return (point) => point[slot] as number;
    }
    case "add":
      return sumOf(expr.args.map((term) => compile(term, variables)));
    case "mul":
      return compileProduct(expr.args, variables);
    case "pow":
      return compilePower(expr, variables);
    case "call":
      return compileCall(expr, variables);
    case "binder":
      return compileBinder(expr, variables);
    case "piecewise": {
      const pieces = piecesOf(expr).map(({ value, condition }) => ({
        value: compile(value, variables),
        applies: compileStatement(condition, variables),
      }));
      return (point) => pieces.find(({ applies }) => applies(point))?.value(point) ?? Number.NaN;
    }
    case "application":
      throw new Unsupported(`${expr.head.name} has no values`);
  }
}

function sumOf(terms: readonly Compiled[]): Compiled {
  const [a, b] = [at(terms, 0), at(terms, 1)];
  if (terms.length === 2) return (point) => a(point) + b(point);
  return (point) => {
    let sum = 0;
    for (const term of terms) sum += term(point);
    return sum;
  };
}

/** Divides where the tree has a reciprocal, so that `x/49` is exactly 1 at 49. */
function compileProduct(factors: readonly Expr[], variables: Slots): Compiled {
  const [first, ...rest] = factors;
  if (first?.kind === "number" && rest.length === 1 && !isReciprocal(at(rest, 0))) {
    const [coefficient, other] = [first.value.toNumber(), compile(at(rest, 0), variables)];
    return (point) => coefficient * other(point);
  }
  const start = compile(at(factors, 0), variables);
  return rest.reduce((left: Compiled, factor) => {
    if (isReciprocal(factor)) {
      const divisor = compile(factor.args[0], variables);
      return (point) => left(point) / divisor(point);
    }
    const right = compile(factor, variables);
    return (point) => left(point) * right(point);
  }, start);
}

function isReciprocal(expr: Expr): expr is PowExpr {
  return expr.kind === "pow" && same(expr.args[1], MINUS_ONE);
}

function compilePower({ args }: PowExpr, variables: Slots): Compiled {
  const [base, exponent] = [compile(args[0], variables), compile(args[1], variables)];
  if (same(args[0], E)) return (point) => Math.exp(exponent(point));

  const fixed = isConstant(args[1]) ? exponent([]) : undefined;
  const power = fixed === undefined ? undefined : QUICK_POWERS.get(fixed);
  if (power) return (point) => power(base(point));
  return (point) => {
    const value = base(point);
    return Number.isNaN(value) ? value : value ** exponent(point);
  };
}

const QUICK_POWERS = new Map<number, (x: number) => number>([
  [-2, (x) => 1 / (x * x)],
  [-1.5, (x) => 1 / (x * Math.sqrt(x))],
  [-1, (x) => 1 / x],
  [-0.5, (x) => 1 / Math.sqrt(x)],
  [0.5, Math.sqrt],
  [1.5, (x) => x * Math.sqrt(x)],
  [2, (x) => x * x],
  [3, (x) => x * x * x],
]);

function compileCall({ name, args }: CallExpr, variables: Slots): Compiled {
  const evaluate = REAL_FUNCTIONS[name];
  const parts = args.map((arg) => compile(arg, variables));
  const first = at(parts, 0);
  if (parts.length === 1) return (point) => evaluate(first(point));
  return (point) => evaluate(first(point), ...parts.slice(1).map((part) => part(point)));
}

function compileBinder(binder: BinderExpr, variables: Slots): Compiled {
  const { name, variable, args } = binder;
  if (name === "derivative") return compile(derivativeOf(binder), variables);
  if (name === "rootof" && isConstant(binder)) return () => enclosedValue(binder);
  if (name !== "sum" && name !== "product") {
    throw new Unsupported(`work out the ${name} first: it has no value in doubles`);
  }

  const body = compile(args[0], [...variables, variable]);
  const [from, to] = [compile(at(args, 1), variables), compile(at(args, 2), variables)];
  const inner = new Float64Array(variables.length + 1);
  return (point) => {
    const [first, last] = [from(point), to(point)];
    if (Math.abs(last - first) === Number.POSITIVE_INFINITY) {
      throw new Unsupported(`work out the infinite ${name} first: it has no value in doubles`);
    }
    if (!Number.isSafeInteger(first) || !Number.isSafeInteger(last)) return Number.NaN;

    for (let slot = 0; slot < variables.length; slot++) inner[slot] = point[slot] as number;
    let total = name === "sum" ? 0 : 1;
    for (let index = first; index <= last; index++) {
      if (index % 1024 === 0) checkDeadline();
      inner[variables.length] = index;
      total = name === "sum" ? total + body(inner) : total * body(inner);
    }
    return total;
  };
}
