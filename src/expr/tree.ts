// The immutable tree. The `...Node` constructors here build exactly what they are given, so a
// parsed `x/x` keeps its hole at 0. Those in `arithmetic.ts` and `apply.ts` tidy as they build.
//
// Sums, products, powers and calls are of scalars, and refuse anything else. Whatever is done to
// another sort is an application, so no rule for scalars can reorder a product of matrices.
import { Unsupported } from "../base/errors.ts";
import type { FunctionName } from "./functions.ts";
import { Rational } from "./rational.ts";

export type Sort = "scalar" | "statement" | "set" | "tuple" | "vector" | "matrix" | "operator";

interface Node<Kind extends string, Args extends readonly Expr[] = readonly Expr[]> {
  readonly kind: Kind;
  readonly sort: Sort;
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
  /** What a dummy stands for. A user's name has none. */
  readonly role: string | undefined;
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
/**
 * Anything that is applied and is not in the table of functions: what `unknowns.ts` builds (`f(x)`,
 * `x_i`, a random `X`), and the operations of `operations.ts`.
 */
export interface Head {
  readonly name: string;
  readonly written: "f(x)" | "x_i" | "X" | "operation";
  readonly gives: Sort;
  /** Of an unknown function: how often it is differentiated by each argument. None if never. */
  readonly orders?: readonly number[] | undefined;
  /** A variable that means nothing outside the arguments. */
  readonly bound?: string | undefined;
}
export interface ApplicationExpr extends Node<"application", readonly [Expr, ...Expr[]]> {
  readonly head: Head;
}
export interface BinderExpr extends Node<"binder", readonly [body: Expr, ...Expr[]]> {
  readonly name: BinderName;
  readonly variable: string;
  /**
   * `body`: the variable means nothing outside the body. `open`: the whole is still a function of
   * it, as a derivative and an indefinite integral are.
   */
  readonly scope: "body" | "open";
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

/** Its members, in any order. */
export interface SetExpr extends Node<"set"> {}
export interface IntervalExpr extends Node<"interval", readonly [from: Expr, to: Expr]> {
  readonly closed: readonly [from: boolean, to: boolean];
}
export interface TupleExpr extends Node<"tuple"> {}
/** Its entries, row by row. With one column it is a vector. */
export interface MatrixExpr extends Node<"matrix"> {
  readonly columns: number;
}

export type Statement = RelationExpr | LogicExpr | MemberExpr | TruthExpr;

export type Collection = SetExpr | IntervalExpr | TupleExpr | MatrixExpr;

/** The nodes that can be scalars. A symbol, an application or a binder may be of another sort. */
export type ScalarExpr =
  | NumberExpr
  | SymbolExpr
  | ConstantExpr
  | AddExpr
  | MulExpr
  | PowExpr
  | CallExpr
  | ApplicationExpr
  | BinderExpr
  | PiecewiseExpr;

export type Expr = ScalarExpr | Statement | Collection;

export interface Piece {
  readonly value: Expr;
  readonly condition: Expr;
}

/** Cut from a list of objects, since V8 stores `[]` as a list of small integers. */
const NO_ARGS: readonly Expr[] = [{} as Expr].slice(1);

/**
 * The common kinds of node all get the same fields, in one order. V8 then sees one shape of object
 * where it would see six, and reads a field without first looking up where it is. So a field
 * may be there and undefined: it is `kind` that tells nodes apart.
 */
function node<Built extends Expr>(
  kind: Built["kind"],
  sort: Sort,
  args: Built["args"],
  key: string,
  value?: Rational | boolean,
  name?: string,
  role?: string,
  op?: RelationOp | LogicOp,
): Built {
  return { kind, sort, args, key, value, name, role, op } as Expr as Built;
}

// Concatenation makes ropes, so a key costs nothing until it is compared. Here and in the other
// hot loops of this folder an index is used: until V8 optimises a function, an iterator is slow.
function keyOf(head: string, args: readonly Expr[]): string {
  let key = `${head}(`;
  for (let k = 0; k < args.length; k++) key += (args[k] as Expr).key;
  return `${key})`;
}

/** The same list, once it is seen to hold no other sort. */
export function scalars<Args extends readonly Expr[]>(args: Args): Args {
  for (let k = 0; k < args.length; k++) {
    const { sort } = args[k] as Expr;
    if (sort !== "scalar" && sort !== "statement") throw notScalar(sort);
  }
  return args;
}

export function notScalar(sort: Sort): Unsupported {
  return new Unsupported(
    `${sort === "operator" ? "an" : "a"} ${sort} stands where a number is needed`,
  );
}

export function num(value: Rational | bigint | number, denominator?: bigint | number): NumberExpr {
  const exact = value instanceof Rational ? value : Rational.of(value, denominator);
  const key = `#${digitsOf(exact.num)}${exact.isInteger ? "/1;" : `/${digitsOf(exact.den)};`}`;
  return node("number", "scalar", NO_ARGS, key, exact);
}

/** The quickest text for each size: small doubles print from a cache, and hexadecimal in linear time. */
function digitsOf(integer: bigint): string {
  const double = Number(integer);
  return Math.abs(double) < 2 ** 30 ? `${double}` : `x${integer.toString(16)}`;
}

export function sym(name: string): SymbolExpr {
  return symbolOf(name, "scalar");
}

export function symbolOf(name: string, sort: Sort): SymbolExpr {
  const key = sort === "scalar" ? `$${name};` : `$${name}:${sort};`;
  const role = name.startsWith("⟨") ? name.slice(1, name.indexOf(" ")) : undefined;
  return node("symbol", sort, NO_ARGS, key, undefined, name, role);
}

/** A variable of an algorithm's own, whose name no parser produces. The role is one word. */
export function dummy(role: string, tag: string | number = 0): SymbolExpr {
  return sym(`⟨${role} ${tag}⟩`);
}

export function hasDummy(expr: Expr, role: string): boolean {
  return expr.key.includes(`$⟨${role} `);
}

export function constant(name: ConstantName): ConstantExpr {
  return node("constant", "scalar", NO_ARGS, `%${name};`, undefined, name);
}

export function truth(value: boolean): TruthExpr {
  return node("truth", "statement", NO_ARGS, `%${value};`, value);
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
  return node("add", "scalar", scalars(terms), keyOf("+", terms));
}

export function mulNode(factors: readonly Expr[]): Expr {
  if (factors.length < 2) return factors[0] ?? ONE;
  return node("mul", "scalar", scalars(factors), keyOf("*", factors));
}

export function powNode(base: Expr, exponent: Expr): PowExpr {
  const args = [base, exponent] as const;
  return node("pow", "scalar", scalars(args), keyOf("^", args));
}

export function callNode(name: FunctionName, args: readonly Expr[]): CallExpr {
  return node("call", "scalar", nonEmpty(scalars(args)), keyOf(name, args), undefined, name);
}

export function applicationNode(head: Head, args: readonly Expr[]): ApplicationExpr {
  const { name, written, gives, orders = "", bound = "" } = head;
  const key = keyOf(`@${name}:${written}:${gives}:${orders}:${bound}`, args);
  return { kind: "application", sort: head.gives, args: nonEmpty(args), key, head };
}

export function binderNode(name: BinderName, variable: string, args: readonly Expr[]): BinderExpr {
  const key = keyOf(`${name}$${variable};`, args);
  const parts = nonEmpty(args);
  const scope = name !== "derivative" && args.length > 1 ? "body" : "open";
  return { kind: "binder", sort: parts[0].sort, args: parts, key, name, variable, scope };
}

export function piecewiseNode(pieces: readonly Piece[]): PiecewiseExpr {
  const args = pieces.flatMap(({ value, condition }) => [value, condition]);
  return { kind: "piecewise", sort: "scalar", args: scalars(args), key: keyOf("piecewise", args) };
}

export function relationNode(left: Expr, op: RelationOp, right: Expr): RelationExpr {
  const args = [left, right] as const;
  return node("relation", "statement", args, keyOf(op, args), undefined, undefined, undefined, op);
}

export function logicNode(op: LogicOp, args: readonly Expr[]): LogicExpr {
  return node(
    "logic",
    "statement",
    nonEmpty(args),
    keyOf(op, args),
    undefined,
    undefined,
    undefined,
    op,
  );
}

export function memberNode(element: Expr, set: NumberSet): MemberExpr {
  return { kind: "member", sort: "statement", args: [element], key: keyOf(set, [element]), set };
}

export function setNode(members: readonly Expr[]): SetExpr {
  return { kind: "set", sort: "set", args: members, key: keyOf("set", members) };
}

export function intervalNode(from: Expr, to: Expr, closed: IntervalExpr["closed"]): IntervalExpr {
  const args = scalars([from, to] as const);
  return { kind: "interval", sort: "set", args, key: keyOf(`interval ${closed}`, args), closed };
}

export function tupleNode(parts: readonly Expr[]): TupleExpr {
  return { kind: "tuple", sort: "tuple", args: parts, key: keyOf("tuple", parts) };
}

export function matrixNode(entries: readonly Expr[], columns: number): MatrixExpr {
  const [sort, key] = [
    columns === 1 ? "vector" : "matrix",
    keyOf(`matrix ${columns}`, entries),
  ] as const;
  return { kind: "matrix", sort, args: scalars(entries), key, columns };
}

function nonEmpty(args: readonly Expr[]): readonly [Expr, ...Expr[]] {
  if (args.length === 0) throw new RangeError("this node needs an argument");
  return args as readonly [Expr, ...Expr[]];
}
