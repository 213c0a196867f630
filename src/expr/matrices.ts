// Arithmetic that knows its sorts. On scalars it gives the ordinary nodes, exactly as given; on
// vectors, matrices and operators it gives operations, whose order is kept. A vector is a column.
import { InputError, Unsupported } from "../base/errors.ts";
import { type FieldOperation, isOperation, operation } from "./operations.ts";
import {
  addNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  notScalar,
  ONE,
  powNode,
  type Sort,
} from "./tree.ts";

/** A row has the sort `matrix`. */
export type Shape = "scalar" | "vector" | "row" | "matrix" | "operator";

export function shapeOf(expr: Expr): Shape {
  const { sort, args } = expr;
  if (sort === "set" || sort === "tuple") throw notScalar(sort);
  if (sort !== "matrix") return sort === "statement" ? "scalar" : sort;
  if (expr.kind === "matrix") return expr.columns === args.length ? "row" : "matrix";
  if (expr.kind === "binder") return shapeOf(expr.args[0]);
  if (isOperation(expr, "times")) return args.map(shapeOf).reduce(shapeOfProduct);
  if (isOperation(expr, "transpose", "adjoint")) return args[0]?.sort === "vector" ? "row" : sort;
  return isOperation(expr, "plus") && args.some((arg) => shapeOf(arg) === "row") ? "row" : sort;
}

function shapeOfProduct(left: Shape, right: Shape): Shape {
  if (left === "scalar" || right === "scalar") return left === "scalar" ? right : left;
  if (left === "vector" && right === "vector") {
    throw new InputError("two vectors are multiplied: write dot(a, b), cross(a, b) or a^T*b");
  }
  if (left === "row") return right === "vector" ? "scalar" : "row";
  if (right === "vector") return "vector";
  return left === "operator" || right === "operator" ? "operator" : "matrix";
}

function sortOf(shape: Shape): Sort {
  return shape === "row" ? "matrix" : shape;
}

function isNumber(expr: Expr): boolean {
  return shapeOf(expr) === "scalar";
}

export function plus(terms: readonly Expr[]): Expr {
  const other = terms.find((term) => !isNumber(term));
  return other && terms.length > 1 ? operation("plus", other.sort, terms) : addNode(terms);
}

export function times(factors: readonly Expr[]): Expr {
  if (factors.length < 2 || factors.every(isNumber)) return mulNode(factors);
  return operation("times", sortOf(factors.map(shapeOf).reduce(shapeOfProduct)), factors);
}

export function power(base: Expr, exponent: Expr): Expr {
  if (isNumber(base) && isNumber(exponent)) return powNode(base, exponent);
  if (base.sort === "vector") throw new Unsupported("a vector has no powers: write dot(v, v)");
  return operation("power", isNumber(base) ? exponent.sort : base.sort, [base, exponent]);
}

export function inverse(of: Expr): Expr {
  return power(of, MINUS_ONE);
}

function flipped(name: "transpose" | "adjoint", of: Expr): Expr {
  const shape = shapeOf(of);
  return operation(name, shape === "row" ? "vector" : shape === "vector" ? "matrix" : shape, [of]);
}

export const transpose = (of: Expr) => flipped("transpose", of);
export const adjoint = (of: Expr) => flipped("adjoint", of);
export const trace = (of: Expr) => operation("trace", "scalar", [of]);
export const det = (of: Expr) => operation("det", "scalar", [of]);
export const norm = (of: Expr) => operation("norm", "scalar", [of]);
export const dot = (a: Expr, b: Expr) => operation("dot", "scalar", [a, b]);
export const cross = (a: Expr, b: Expr) => operation("cross", "vector", [a, b]);
export const hadamard = (a: Expr, b: Expr) => operation("hadamard", a.sort, [a, b]);
export const kron = (a: Expr, b: Expr) =>
  operation("kron", a.sort === b.sort ? a.sort : "matrix", [a, b]);
export const commutator = (a: Expr, b: Expr) =>
  operation("commutator", isNumber(a) ? b.sort : a.sort, [a, b]);
export const entry = (of: Expr, indices: readonly Expr[]) =>
  operation("entry", "scalar", [of, ...indices]);
export const symmetric = (name: Expr) => operation("symmetric", "matrix", [name]);

export const IDENTITY = operation("identity", "matrix", [ONE]);

export function fieldOperation(name: FieldOperation, of: Expr): Expr {
  const ofGradient = isNumber(of) ? "vector" : "matrix";
  const gives = { grad: ofGradient, div: "scalar", curl: "vector", laplacian: of.sort } as const;
  return operation(name, gives[name], [of]);
}
