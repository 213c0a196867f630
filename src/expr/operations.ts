// Operations that are no functions of numbers. Each is an application, so code for scalars declines
// it. `matrices.ts`, `sets.ts` and `unknowns.ts` build them and work out their sorts.
import { contains } from "./traverse.ts";
import { type ApplicationExpr, applicationNode, type Expr, type Sort } from "./tree.ts";

export type MatrixOperation =
  /** Any number of terms or factors, in order. A difference has a factor -1. Factors may be scalars. */
  | "plus"
  | "times"
  /** [base, exponent]. The inverse is the power -1. */
  | "power"
  | "transpose"
  | "adjoint"
  | "trace"
  | "det"
  | "dot"
  | "cross"
  /** The Euclidean norm of a vector, and the Frobenius norm of a matrix. */
  | "norm"
  | "commutator"
  | "hadamard"
  | "kron"
  /** [vector, i] or [matrix, i, j], counting from 1. */
  | "entry"
  /** Of whatever size fits. Its one argument means nothing. */
  | "identity"
  /** [name]: that matrix, which is declared symmetric. */
  | "symmetric";

/** Cartesian, in x, y and z. */
export type FieldOperation = "grad" | "div" | "curl" | "laplacian";

export type SetOperation =
  | "union"
  | "intersection"
  | "difference"
  /** [statement]: the real values of the bound variable at which it holds. */
  | "where"
  /** [element, set], where the set is only a name. */
  | "in"
  /** [part, whole], which may be equal. */
  | "subset";

/** These are worked out, or declined, before a tool sees them. */
const TRANSFORMS = [
  /** [F, s, t]. The second is SymPy's, which is 0 for t < 0. */
  "inverse_laplace",
  "inverse_laplace_transform",
  /** [f, x]. */
  "apart",
  "DiracDelta",
] as const;

export type Operation =
  | (typeof TRANSFORMS)[number]
  | MatrixOperation
  | FieldOperation
  | SetOperation
  /** [body, by]: the derivative by a member of a sequence, or by a named vector or matrix. */
  | "gradient"
  /** [i, j]: Kronecker's. */
  | "delta"
  /** These bind the outcome. */
  | "E"
  | "Var"
  | "Cov"
  /** Random variables, mutually. One `X_i` alone stands for all its members. */
  | "independent"
  /** [range, claim]: two statements about the bound variable. The range may be `true`. */
  | "forall"
  | "exists"
  /** [g]: `f = O(g)` is an equation with this on one side. */
  | "O"
  /** [left, right]: a statement, and no equation. */
  | "approx";

export type OperationExpr<Name extends Operation = Operation> = ApplicationExpr & {
  readonly head: { readonly name: Name; readonly written: "operation" };
};

export function operation(
  name: Operation,
  gives: Sort,
  args: readonly Expr[],
  bound?: string,
): Expr {
  return applicationNode({ name, written: "operation", gives, bound }, args);
}

/** With no names, any operation. */
export function isOperation<Name extends Operation>(
  expr: Expr,
  ...names: readonly Name[]
): expr is OperationExpr<Name> {
  if (expr.kind !== "application" || expr.head.written !== "operation") return false;
  return names.length === 0 || (names as readonly string[]).includes(expr.head.name);
}

export function isTransform(expr: Expr): boolean {
  return isOperation(expr, ...TRANSFORMS);
}

/** Anything but a number, a function of numbers or a statement about them. */
export function isObject({ kind, sort }: Expr): boolean {
  return kind === "application" || (sort !== "scalar" && sort !== "statement");
}

export function hasObjects(expr: Expr): boolean {
  return contains(expr, isObject);
}
