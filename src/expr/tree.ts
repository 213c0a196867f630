// The immutable tree. The `...Node` constructors here build exactly what they are given, so a
// parsed `x/x` keeps its hole at 0. Those in `arithmetic.ts` and `apply.ts` tidy as they build.
import type { FunctionName } from "./functions.ts";
import { Rational } from "./rational.ts";

interface Node<Kind extends string, Args extends readonly Expr[] = readonly Expr[]> {
  readonly kind: Kind;
  readonly args: Args;
  /** Equal for two trees exactly when they have the same structure. */
  readonly key: string;
}

export type ConstantName = "pi" | "e" | "i" | "inf";
export type RelationOp = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type LogicOp = "and" | "or" | "not" | "xor" | "implies" | "iff";
export type NumberSet = "ZZ" | "QQ" | "RR" | "CC";

/**
 * The arguments after the body: `derivative` [order]; `integral` [] or [from, to]; `limit` [to] or
 * [to, side], the side being -1 for left and 1 for right; `sum` and `product` [from, to];
 * `rootof` [k], counting distinct roots from 1: the real ones upwards, then the others by real
 * and then imaginary part.
 */
export type BinderName = "derivative" | "integral" | "limit" | "sum" | "product" | "rootof";

export interface NumberExpr extends Node<"number"> {
  readonly value: Rational;
}
export interface SymbolExpr extends Node<"symbol"> {
  readonly name: string;
}
export interface ConstantExpr extends Node<"constant"> {
  readonly name: ConstantName;
}
/** `a - b` is a + (-1)*b. */
export interface AddExpr extends Node<"add"> {}
/** `a/b` is a * b^(-1). */
export interface MulExpr extends Node<"mul"> {}
/** The principal power; 0^0 is 1. */
export interface PowExpr extends Node<"pow", readonly [base: Expr, exponent: Expr]> {}
export interface CallExpr extends Node<"call", readonly [Expr, ...Expr[]]> {
  readonly name: FunctionName;
}
export interface BinderExpr extends Node<"binder", readonly [body: Expr, ...Expr[]]> {
  readonly name: BinderName;
  readonly variable: string;
}
/** Values and conditions in turn; the first condition that holds decides. `a provided p` has one pair. */
export interface PiecewiseExpr extends Node<"piecewise"> {}
export interface RelationExpr extends Node<"relation", readonly [left: Expr, right: Expr]> {
  readonly op: RelationOp;
}
export interface LogicExpr extends Node<"logic", readonly [Expr, ...Expr[]]> {
  readonly op: LogicOp;
}
export interface MemberExpr extends Node<"member", readonly [Expr]> {
  readonly set: NumberSet;
}
export interface TruthExpr extends Node<"truth"> {
  readonly value: boolean;
}

export type Statement = RelationExpr | LogicExpr | MemberExpr | TruthExpr;

export type Expr =
  | NumberExpr
  | SymbolExpr
  | ConstantExpr
  | AddExpr
  | MulExpr
  | PowExpr
  | CallExpr
  | BinderExpr
  | PiecewiseExpr
  | Statement;

export interface Piece {
  readonly value: Expr;
  readonly condition: Expr;
}

const NO_ARGS: readonly Expr[] = [];

// Concatenation makes ropes, so a key costs nothing until it is compared.
function keyOf(head: string, args: readonly Expr[]): string {
  let key = `${head}(`;
  for (const arg of args) key += arg.key;
  return `${key})`;
}

export function num(value: Rational | bigint | number, denominator?: bigint | number): NumberExpr {
  const exact = value instanceof Rational ? value : Rational.of(value, denominator);
  const key = `#${digitsOf(exact.num)}/${digitsOf(exact.den)};`;
  return { kind: "number", args: NO_ARGS, key, value: exact };
}

/** The quickest text for each size: small doubles print from a cache, and hexadecimal in linear time. */
function digitsOf(integer: bigint): string {
  const double = Number(integer);
  return Math.abs(double) < 2 ** 30 ? `${double}` : `x${integer.toString(16)}`;
}

export function sym(name: string): SymbolExpr {
  return { kind: "symbol", args: NO_ARGS, key: `$${name};`, name };
}

export function constant(name: ConstantName): ConstantExpr {
  return { kind: "constant", args: NO_ARGS, key: `%${name};`, name };
}

export function truth(value: boolean): TruthExpr {
  return { kind: "truth", args: NO_ARGS, key: `%${value};`, value };
}

export const ZERO = num(0);
export const ONE = num(1);
export const TWO = num(2);
export const MINUS_ONE = num(-1);
export const HALF = num(1, 2);
export const PI = constant("pi");
export const E = constant("e");
export const I = constant("i");
export const INFINITY = constant("inf");
export const MINUS_INFINITY = mulNode([MINUS_ONE, INFINITY]);
export const TRUE = truth(true);
export const FALSE = truth(false);

export function addNode(terms: readonly Expr[]): Expr {
  if (terms.length < 2) return terms[0] ?? ZERO;
  return { kind: "add", args: terms, key: keyOf("+", terms) };
}

export function mulNode(factors: readonly Expr[]): Expr {
  if (factors.length < 2) return factors[0] ?? ONE;
  return { kind: "mul", args: factors, key: keyOf("*", factors) };
}

export function powNode(base: Expr, exponent: Expr): PowExpr {
  const args = [base, exponent] as const;
  return { kind: "pow", args, key: keyOf("^", args) };
}

export function callNode(name: FunctionName, args: readonly Expr[]): CallExpr {
  return { kind: "call", args: nonEmpty(args), key: keyOf(name, args), name };
}

export function binderNode(name: BinderName, variable: string, args: readonly Expr[]): BinderExpr {
  const key = keyOf(`${name}$${variable};`, args);
  return { kind: "binder", args: nonEmpty(args), key, name, variable };
}

export function piecewiseNode(pieces: readonly Piece[]): PiecewiseExpr {
  const args = pieces.flatMap(({ value, condition }) => [value, condition]);
  return { kind: "piecewise", args, key: keyOf("piecewise", args) };
}

export function relationNode(left: Expr, op: RelationOp, right: Expr): RelationExpr {
  const args = [left, right] as const;
  return { kind: "relation", args, key: keyOf(op, args), op };
}

export function logicNode(op: LogicOp, args: readonly Expr[]): LogicExpr {
  return { kind: "logic", args: nonEmpty(args), key: keyOf(op, args), op };
}

export function memberNode(element: Expr, set: NumberSet): MemberExpr {
  return { kind: "member", args: [element], key: keyOf(set, [element]), set };
}

function nonEmpty(args: readonly Expr[]): readonly [Expr, ...Expr[]] {
  if (args.length === 0) throw new RangeError("this node needs an argument");
  return args as readonly [Expr, ...Expr[]];
}
