// Questions about one node.
import { at, range } from "../base/lists.ts";
import type { FunctionName } from "./functions.ts";
import { Rational, type Sign } from "./rational.ts";
import {
  type BinderExpr,
  type CallExpr,
  E,
  type Expr,
  type MatrixExpr,
  MINUS_INFINITY,
  mulNode,
  type NumberExpr,
  notScalar,
  ONE,
  type Piece,
  type PowExpr,
  type RelationExpr,
  type RelationOp,
  type ScalarExpr,
  type Statement,
} from "./tree.ts";

/** The same structure; says nothing of two different trees' values. */
export function same(a: Expr, b: Expr): boolean {
  return a === b || (a.kind === b.kind && a.key === b.key);
}

export function isExpr(value: unknown): value is Expr {
  return typeof value === "object" && value !== null && "key" in value && "args" in value;
}

export function isZero(expr: Expr): boolean {
  return expr.kind === "number" && expr.value.isZero;
}

export function isOne(expr: Expr): boolean {
  return expr.kind === "number" && expr.value.isOne;
}

/** The value of a literal number. */
export function rationalValue(expr: Expr): Rational | undefined {
  return expr.kind === "number" ? expr.value : undefined;
}

/** The value of a literal integer. */
export function integerValue(expr: Expr): bigint | undefined {
  return expr.kind === "number" && expr.value.isInteger ? expr.value.num : undefined;
}

export function isCall<Name extends FunctionName>(
  expr: Expr,
  ...names: readonly Name[]
): expr is CallExpr & { readonly name: Name } {
  return expr.kind === "call" && (names as readonly FunctionName[]).includes(expr.name);
}

export function isExp(expr: Expr): expr is PowExpr & { readonly args: readonly [typeof E, Expr] } {
  return expr.kind === "pow" && same(expr.args[0], E);
}

/** A power whose exponent is a fraction and no integer. */
export function isRadical(
  expr: Expr,
): expr is PowExpr & { readonly args: readonly [Expr, NumberExpr] } {
  return expr.kind === "pow" && expr.args[1].kind === "number" && !expr.args[1].value.isInteger;
}

export function isStatement(expr: Expr): expr is Statement {
  const { kind } = expr;
  return kind === "relation" || kind === "logic" || kind === "member" || kind === "truth";
}

export function isScalar(expr: Expr): expr is ScalarExpr {
  return expr.sort === "scalar";
}

/** The door of code that works on scalars alone. */
export function requireScalar(expr: Expr): asserts expr is ScalarExpr {
  if (expr.sort !== "scalar") throw notScalar(expr.sort);
}

/** The rows of a matrix. */
export function rowsOf({ args, columns }: MatrixExpr): Expr[][] {
  return range(args.length / columns).map((row) => args.slice(row * columns, (row + 1) * columns));
}

/** 1 for `inf`, -1 for `-inf`, and 0 for anything else. */
export function infiniteSign(expr: Expr): Sign {
  if (expr.kind !== "mul") return expr.kind === "constant" && expr.name === "inf" ? 1 : 0;
  return expr.args[1]?.kind === "constant" && same(expr, MINUS_INFINITY) ? -1 : 0;
}

export function termsOf(expr: Expr): readonly Expr[] {
  return expr.kind === "add" ? expr.args : [expr];
}

export function factorsOf(expr: Expr): readonly Expr[] {
  return expr.kind === "mul" ? expr.args : [expr];
}

/** Anything as a power: `x` is x^1. */
export function asPower(expr: Expr): readonly [base: Expr, exponent: Expr] {
  return expr.kind === "pow" ? expr.args : [expr, ONE];
}

export function baseOf(expr: Expr): Expr {
  return expr.kind === "pow" ? expr.args[0] : expr;
}

/** A term as its leading number and the rest: `-3*x*y` gives -3 and `x*y`. */
export function splitCoefficient(expr: Expr): readonly [Rational, Expr] {
  if (expr.kind === "number") return [expr.value, ONE];
  const first = expr.kind === "mul" ? expr.args[0] : undefined;
  if (first?.kind !== "number") return [Rational.ONE, expr];
  return [first.value, mulNode(expr.args.slice(1))];
}

export function hasMinusSign(term: Expr): boolean {
  const first = term.kind === "mul" ? at(term.args, 0) : term;
  return first.kind === "number" && first.value.sign < 0;
}

/** The pieces of a piecewise node, from its arguments. */
export function piecesOf({ args }: { readonly args: readonly Expr[] }): Piece[] {
  const pieces: Piece[] = [];
  for (let index = 0; index < args.length; index += 2) {
    pieces.push({ value: at(args, index), condition: at(args, index + 1) });
  }
  return pieces;
}

export function isRelation(
  statement: Expr,
  ...ops: readonly RelationOp[]
): statement is RelationExpr {
  return statement.kind === "relation" && ops.includes(statement.op);
}

export function isEquation(expr: Expr): expr is RelationExpr {
  return isRelation(expr, "=");
}

export function isDerivative(expr: Expr): expr is BinderExpr & { readonly name: "derivative" } {
  return expr.kind === "binder" && expr.name === "derivative";
}

export function isSumOrProduct(
  expr: Expr,
): expr is BinderExpr & { readonly name: "sum" | "product" } {
  return expr.kind === "binder" && (expr.name === "sum" || expr.name === "product");
}

/** A derivative, integral, sum, product or limit. A `rootof` is already a number. */
export function isUnworked(part: Expr): boolean {
  return part.kind === "binder" && part.name !== "rootof";
}

export function isInequation(condition: Expr): condition is RelationExpr {
  return condition.kind === "relation" && condition.op === "!=";
}

export function isNamed(expr: Expr, name: string): boolean {
  return expr.kind === "symbol" && expr.name === name;
}

export function isPositiveNumber(expr: Expr): boolean {
  return expr.kind === "number" && expr.value.sign > 0;
}
