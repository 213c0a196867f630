// The stability of a linear system, from its characteristic polynomial.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { Fraction } from "../../kernel/poly/fraction.ts";
import { determinantOf } from "../matrices/determinant.ts";
import { conditionsToConjugate } from "../matrices/factorizations.ts";
import { Field, type Matrix } from "../matrices/field.ts";
import { type Grid, gridOf, transpose } from "../matrices/grid.ts";
import { type Exact, exactly } from "../matrices/operations.ts";
import { scalarMatrix, times } from "../matrices/products.ts";
import { nullspaceOf, reduceRows } from "../matrices/reduction.ts";
import { type Root, rootsOver } from "../matrices/roots.ts";
import { monic, toPoly, trimmed } from "../matrices/univariate.ts";
import { countRoots, discToHalfPlane, type RootCount } from "./root-count.ts";

export type Verdict = "stable" | "marginal" | "unstable";

export interface LinearSystem {
  /** Of the characteristic polynomial, from the constant up; the last is not zero. */
  readonly coefficients: readonly Expr[];
  /** Without one, a repeated root is taken to be defective, as it is in a differential equation. */
  readonly matrix?: Grid<Expr> | undefined;
  readonly discrete: boolean;
}

/** For constant coefficients. */
export function judge({
  coefficients,
  matrix = [],
  discrete,
}: LinearSystem): Exact<RootCount & { verdict: Verdict }> {
  const [field, row] = Field.over([[coefficients]]);
  conditionsToConjugate(field);
  const count = countRoots(field, at(row, 0), discrete);
  const method = `an exact count of the roots about ${discrete ? "the unit circle (Jury)" : "the imaginary axis (Routh-Hurwitz)"}`;
  const conclude = (verdict: Verdict, nonZero: readonly Expr[] = []) =>
    exactly({ ...count, verdict }, nonZero, method);

  if (count.outside > 0) return conclude("unstable");
  if (count.boundary === 0) return conclude("stable");
  if (!count.isRepeatedOnBoundary) return conclude("marginal");
  if (matrix.length === 0) return conclude("unstable");

  // An eigenvalue is defective exactly when it is a repeated root of the minimal polynomial.
  const [wider, a] = Field.over([matrix]);
  conditionsToConjugate(wider);
  const { minimal, nonZero } = minimalPolynomial(wider, a);
  return countRoots(wider, minimal, discrete).isRepeatedOnBoundary
    ? conclude("unstable", nonZero)
    : conclude("marginal");
}

/** The first linear relation among I, A, A², ... */
function minimalPolynomial(field: Field, matrix: Matrix) {
  const powers = [scalarMatrix(matrix.length)];
  while (powers.length <= matrix.length) powers.push(times(field, at(powers, -1), matrix));
  const columns = transpose(powers.map((power) => power.flat()));
  const reduced = reduceRows(field, columns);
  return {
    minimal: trimmed(field, at(nullspaceOf(field, columns, reduced), 0)),
    nonZero: field.nonZero(reduced.minor),
  };
}

/**
 * Quantities that are all positive exactly when the system is stable, where `nonZero` holds. By
 * Liénard and Chipart: the coefficients of the monic polynomial, and every other Hurwitz minor.
 */
export function hurwitzQuantities({ coefficients, discrete }: LinearSystem): Exact<Expr[]> {
  if (coefficients.some(hasImaginaryUnit)) {
    throw new Unsupported("a stable range is found only for real coefficients");
  }
  const method = `the ${discrete ? "Jury" : "Routh-Hurwitz"} inequalities, solved exactly`;
  const [field, row] = Field.over([[coefficients]]);
  const poly = discrete ? trimmed(field, discToHalfPlane(at(row, 0))) : at(row, 0);
  if (poly.length < coefficients.length) return exactly([field.toExpr(Fraction.ZERO)], [], method);

  const falling = monic(field, poly).toReversed();
  const degree = falling.length - 1;
  const minors = range(degree)
    .filter((order) => order > 1 && (degree - order) % 2 === 1)
    .map((order) =>
      determinantOf(gridOf(order, order, (i, j) => falling[2 * j - i + 1] ?? Fraction.ZERO)),
    );
  const quantities = [...falling.slice(1), ...minors].map((value) =>
    field.toExpr(field.tidy(value)),
  );
  return exactly(quantities, field.nonZero(at(poly, -1).num), method);
}

export function polesOf({ coefficients }: LinearSystem): Root[] {
  const [field, row] = Field.over([[coefficients]]);
  const variable = field.variable("s");
  return rootsOver(field, toPoly(at(row, 0), variable), variable).roots;
}
