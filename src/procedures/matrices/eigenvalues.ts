// The answer of `am_eigenvalues`, as a theorem about the call.

import { InputError, ifSupported } from "../../base/errors.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { byValue } from "../roots/index.ts";
import { conditionsFor } from "./conditions.ts";
import { readSquareMatrix, shapeOf } from "./entries.ts";
import { isAnalytic } from "./field.ts";
import type { Grid } from "./grid.ts";
import { Spectrum } from "./spectrum.ts";

const { proved } = trust("matrices");

/** As parsed. */
export interface SpectrumQuestion {
  readonly matrix: Grid<Expr>;
  readonly matrix_b?: Grid<Expr> | undefined;
  readonly vectors?: boolean | undefined;
}

export interface Eigenvalue {
  readonly value: Expr;
  readonly multiplicity: number;
  /** Given if it was asked for or the eigenvalue is repeated. An entry may be written in `name`. */
  readonly basis: Grid<Expr> | undefined;
}

export interface Eigenvalues extends Pick<Spectrum, "name" | "coefficients"> {
  readonly kind: "eigenvalues";
  readonly of: SpectrumQuestion;
  /** Undefined where they have no formula. */
  readonly roots: readonly Eigenvalue[] | undefined;
}

export function readPencil({
  matrix,
  matrix_b,
}: SpectrumQuestion): [Grid<Expr>, Grid<Expr> | undefined] {
  const a = readSquareMatrix("matrix", matrix);
  const b = matrix_b && readSquareMatrix("matrix_b", matrix_b);
  if (b && b.length !== a.length)
    throw new InputError(`matrix is ${shapeOf(a)}, but matrix_b is ${shapeOf(b)}`);
  return [a, b];
}

export function provedEigenvalues(question: SpectrumQuestion): Theorem<Eigenvalues> {
  const spectrum = new Spectrum(...readPencil(question));
  const { name, coefficients } = spectrum;
  const isNumeric = coefficients.every(isConstant);
  const found = isNumeric ? spectrum.eigenvalues() : ifSupported(() => spectrum.eigenvalues());

  const nonZero = [...(found?.nonZero ?? [])];
  const roots = (found && isNumeric ? byValue(found.roots) : found?.roots)?.map((root) => {
    const space =
      question.vectors || root.multiplicity > 1 ? spectrum.eigenvectors(root) : undefined;
    nonZero.push(...(space?.nonZero ?? []));
    return { value: root.value, multiplicity: root.multiplicity, basis: space?.basis };
  });
  // Where two values meet, their multiplicities simply add, but their eigenspaces may not.
  const needsDistinct = roots?.some(({ basis }) => basis) || !coefficients.every(isAnalytic);
  if (found && !isNumeric && needsDistinct) nonZero.push(...spectrum.gaps(found.roots));
  return proved(
    { kind: "eigenvalues", of: question, name, coefficients, roots },
    {
      over: "real",
      method: "the roots of the exact characteristic polynomial",
      provided: conditionsFor([question.matrix, question.matrix_b ?? []].flat(2), nonZero),
    },
  );
}
