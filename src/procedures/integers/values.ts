// Exact values at integer points, quickly enough to try many thousands.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isSumOrProduct, piecesOf } from "../../expr/inspect.ts";
import {
  absInt,
  binomialInt,
  bitLength,
  factorialInt,
  gcdInt,
  lcmInt,
} from "../../expr/integers.ts";
import { SIGNS_OF, truthOf } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import {
  type Bindings,
  contains,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  addNode,
  type BinderExpr,
  type CallExpr,
  type Expr,
  mulNode,
  num,
} from "../../expr/tree.ts";
import { decideConstant, realConditions } from "../../kernel/index.ts";

export type Point = ReadonlyMap<string, bigint>;

const MOST_BITS = 200_000;
const MOST_TERMS = 2000n;
/** What one decision by enclosures costs, in nodes of exact arithmetic. */
const SLOW = 4000;

export function bindingsOf(point: Point): Bindings {
  return new Map([...point].map(([name, value]) => [name, num(value)]));
}

export class Evaluator {
  /** Work is counted, so that a search ends at the same place on every machine. */
  #fuel: number;

  constructor(fuel: number) {
    this.#fuel = fuel;
  }

  get isSpent(): boolean {
    return this.#fuel < 0;
  }

  /** Undefined if a part has no value, or that cannot be told. */
  truth(statement: Expr, point: Point): boolean | undefined {
    checkDeadline();
    return withinLimits(
      () =>
        ifSupported(() => this.#holds(statement, point)) ??
        ifSupported(() => this.#slowly(statement, point)),
    );
  }

  all(statements: readonly Expr[], point: Point): boolean | undefined {
    this.#fuel--;
    let isSure = true;
    for (const statement of statements) {
      const truth = this.truth(statement, point);
      if (truth === false) return false;
      isSure &&= truth === true;
    }
    return isSure || undefined;
  }

  #slowly(statement: Expr, point: Point): boolean | undefined {
    this.#fuel -= SLOW;
    const plain = writtenOut(replaceVariables(statement, bindingsOf(point)));
    if (!isConstant(plain) || contains(plain, ({ kind }) => kind === "binder")) return undefined;
    this.#fuel -= 10 * plain.key.length;
    const hasValue = realConditions(plain).every((need) => decideConstant(need));
    return hasValue ? decideConstant(plain) : undefined;
  }

  #holds(statement: Expr, point: Point): boolean {
    const side = (k: number) => this.#value(at(statement.args, k), point);
    switch (statement.kind) {
      case "truth":
        return statement.value;
      case "relation":
        return SIGNS_OF[statement.op].includes(side(0).compare(side(1)));
      case "member":
        return side(0).isInteger || statement.set !== "ZZ";
      case "logic":
        return truthOf(
          statement.op,
          statement.args.map((part) => this.#holds(part, point)),
        );
    }
    throw NOT_RATIONAL;
  }

  #value(expr: Expr, point: Point): Rational {
    this.#fuel--;
    const values = () => expr.args.map((arg) => this.#value(arg, point));
    switch (expr.kind) {
      case "number":
        return expr.value;
      case "symbol": {
        const value = point.get(expr.name);
        if (value === undefined) throw NOT_RATIONAL;
        return Rational.of(value);
      }
      case "add":
        return values().reduce((a, b) => this.#paid(a.add(b)));
      case "mul":
        return values().reduce((a, b) => this.#paid(a.mul(b)));
      case "pow": {
        const [base, exponent] = [
          this.#value(expr.args[0], point),
          whole(this.#value(expr.args[1], point)),
        ];
        const bits = bitLength(base.num * base.den) - 1;
        if ((base.isZero && exponent < 0n) || bits * Number(absInt(exponent)) > MOST_BITS)
          throw NOT_RATIONAL;
        return this.#paid(base.pow(exponent));
      }
      case "call":
        return this.#paid(called(expr, values()));
      case "piecewise": {
        const piece = piecesOf(expr).find(({ condition }) => this.#holds(condition, point));
        if (!piece) throw NOT_RATIONAL;
        return this.#value(piece.value, point);
      }
      case "binder": {
        if (!isSumOrProduct(expr)) throw NOT_RATIONAL;
        const end = (k: number) => whole(this.#value(at(expr.args, k), point));
        const inner = new Map(point);
        return indices(end(1), end(2)).reduce(
          (total, k) => {
            const term = this.#value(expr.args[0], inner.set(expr.variable, k));
            return this.#paid(expr.name === "sum" ? total.add(term) : total.mul(term));
          },
          Rational.of(expr.name === "sum" ? 0 : 1),
        );
      }
    }
    throw NOT_RATIONAL;
  }

  #paid(value: Rational): Rational {
    if (!Number.isFinite(Number(value.num))) this.#fuel -= bitLength(value.num) >> 6;
    if (value.den > 1n << 64n) this.#fuel -= bitLength(value.den) >> 3;
    return value;
  }
}

/** One for all, since making an error costs more than a point does. */
const NOT_RATIONAL = new Unsupported("it has no rational value that is easy to find");

function whole(value: Rational): bigint {
  if (!value.isInteger) throw NOT_RATIONAL;
  return value.num;
}

function called({ name }: CallExpr, args: readonly Rational[]): Rational {
  const [x, y = x] = [at(args, 0), args[1]];
  const small = (value: Rational) => {
    if (value.sign < 0 || value.num > MOST_TERMS) throw NOT_RATIONAL;
    return whole(value);
  };
  switch (name) {
    case "floor":
    case "ceil":
    case "round":
      return Rational.of(x[name]());
    case "abs":
      return x.abs();
    case "sign":
      return Rational.of(x.sign);
    case "min":
    case "max":
      return args.reduce((a, b) => (a.compare(b) < 0 === (name === "min") ? a : b));
    case "mod":
      if (y.isZero) throw NOT_RATIONAL;
      return x.sub(y.mul(Rational.of(x.div(y).floor())));
    case "gcd":
      return Rational.of(args.map(whole).reduce((a, b) => gcdInt(a, b), 0n));
    case "lcm":
      return Rational.of(absInt(args.map(whole).reduce((a, b) => a * b && lcmInt(a, b), 1n)));
    case "factorial":
      return Rational.of(factorialInt(small(x)));
    case "binomial":
      return Rational.of(binomialInt(small(x), small(y)));
    default:
      throw NOT_RATIONAL;
  }
}

function indices(from: bigint, to: bigint): bigint[] {
  if (to < from - 1n || to - from > MOST_TERMS) throw NOT_RATIONAL;
  return range(Number(to - from) + 1).map((k) => from + BigInt(k));
}

export function termAt(node: BinderExpr, index: Expr): Expr {
  return replaceVariables(node.args[0], new Map([[node.variable, index]]));
}

/** With each sum and product between two numbers as its terms. */
export function writtenOut(expr: Expr): Expr {
  if (!isSumOrProduct(expr)) return expr.kind === "binder" ? expr : mapArgs(expr, writtenOut);
  const [from, to] = expr.args.slice(1).map((end) => integerValue(canonical(end)));
  if (from === undefined || to === undefined) return expr;
  const terms = indices(from, to).map((k) => writtenOut(termAt(expr, num(k))));
  return expr.name === "sum" ? addNode(terms) : mulNode(terms);
}
