// The way into this procedure.
export { decideMatrices } from "./decide.ts";
export {
  type MatrixForm,
  type MatrixSolution,
  matrixForm,
  singularIn,
  solvedFor,
  type WrittenOut,
  writtenOut,
} from "./forms.ts";
export { hasArrays, invertedIn, isArray, isField, nameOf, unknownsIn } from "./names.ts";
