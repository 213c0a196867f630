// The way into this procedure.

export type { Echelon } from "../../proposers/echelon.ts";
export { eliminate } from "./certificate.ts";
export { type Computed, computed } from "./compute.ts";
export { conditionsFor } from "./conditions.ts";
export { decimalOf, decimalsOf, unitVectors } from "./decimals.ts";
export { determinantOf } from "./determinant.ts";
export {
  type Eigenvalue,
  type Eigenvalues,
  provedEigenvalues,
  readPencil,
  type SpectrumQuestion,
} from "./eigenvalues.ts";
export { readEntry, readMatrix, readSquareMatrix } from "./entries.ts";
export { conditionsToConjugate } from "./factorizations.ts";
export { CASES, Field, isAnalytic, isZeroOrGiveUp, type Matrix } from "./field.ts";
export { entryOf, type Grid, gridOf, mapGrid, transpose, widthOf, zipGrids } from "./grid.ts";
export { solveLinearly } from "./linear.ts";
export { Univariate } from "./polynomial.ts";
export { areEqual, scalarMatrix, times, withoutDenominators } from "./products.ts";
export { invert, nullspaceOf, reduceRows } from "./reduction.ts";
export type { Mode } from "./result.ts";
export { rootsOver } from "./roots.ts";
export { squaredSingularValues } from "./singular-values.ts";
export { Spectrum } from "./spectrum.ts";
export { type Operation, type Question, Task } from "./task.ts";
