// The functions that take or give more than numbers, as they are called in text.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import * as matrices from "../../expr/matrices.ts";
import { type FieldOperation, operation } from "../../expr/operations.ts";
import { asSet, combined } from "../../expr/sets.ts";
import { type Expr, HALF, matrixNode, mulNode, powNode } from "../../expr/tree.ts";
import { covariance, expectation, gradient, kronecker, variance } from "../../expr/unknowns.ts";
import { quotient } from "../raw.ts";

export interface Operation {
  /** Any number, if left out. */
  readonly count?: number;
  build(args: readonly Expr[]): Expr;
}

/** In arithmetic, `(1, 2, 3)` is a vector. */
export function asArray(expr: Expr): Expr {
  return expr.kind === "tuple" ? matrixNode(expr.args, 1) : expr;
}

export function requireSet(expr: Expr): Expr {
  const set = asSet(expr);
  if (!set) throw new Unsupported("something that is no set stands where a set is needed");
  return set;
}

const one = (build: (of: Expr) => Expr): Operation => ({
  count: 1,
  build: (args) => build(asArray(at(args, 0))),
});
const two = (build: (a: Expr, b: Expr) => Expr, as = asArray): Operation => ({
  count: 2,
  build: (args) => build(as(at(args, 0)), as(at(args, 1))),
});
const deviation = (of: Expr) => powNode(variance(of), HALF);
const field = (name: FieldOperation) => one((of) => matrices.fieldOperation(name, of));

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({
    transpose: one(matrices.transpose),
    adjoint: one(matrices.adjoint),
    inverse: one(matrices.inverse),
    trace: one(matrices.trace),
    det: one(matrices.det),
    norm: one(matrices.norm),
    Matrix: one((rows) => rows),
    dot: two(matrices.dot),
    cross: two(matrices.cross),
    commutator: two(matrices.commutator),
    hadamard: two(matrices.hadamard),
    outer: two((a, b) => matrices.times([a, matrices.transpose(b)])),
    kron: two(matrices.kron),
    gradient: two(gradient),
    grad: field("grad"),
    div: field("div"),
    curl: field("curl"),
    laplacian: field("laplacian"),
    Expectation: one(expectation),
    Var: one(variance),
    SD: one(deviation),
    Cov: two(covariance),
    Corr: two((a, b) => quotient(covariance(a, b), mulNode([deviation(a), deviation(b)]))),
    independent: { build: (args: readonly Expr[]) => operation("independent", "statement", args) },
    KroneckerDelta: two(kronecker),
    union: two((a, b) => combined("union", a, b), requireSet),
    intersection: two((a, b) => combined("intersection", a, b), requireSet),
    O: one((of) => operation("O", "scalar", [of])),
  }),
);

const ALIASES = new Map(
  Object.entries({
    ...{ tr: "trace", Tr: "trace", Trace: "trace", Det: "det", inv: "inverse", Inverse: "inverse" },
    ...{ Transpose: "transpose", rot: "curl", divergence: "div", var: "Var", cov: "Cov" },
    ...{ sd: "SD", Std: "SD", corr: "Corr", Cor: "Corr", cor: "Corr" },
    ...{ Union: "union", Intersection: "intersection" },
  }),
);

/** Those that can do without brackets, as in `det A`. */
export const PREFIX_OPERATIONS: ReadonlySet<string> = new Set([
  ...["det", "trace", "grad", "div", "curl", "Expectation", "Var"],
]);

/** `O` is left to the survey, since it is also a letter. A bare `std` has two meanings. */
export function operationNamed(word: string): string | undefined {
  const name = ALIASES.get(word) ?? word;
  return (OPERATIONS.has(name) && name !== "O") || name === "std" ? name : undefined;
}
