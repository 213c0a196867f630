// The way into this procedure.
export { type Asked, type InAtoms, inAtoms, totalDerivative } from "./forms.ts";
export { judgeUnknowns } from "./judge.ts";
export { symbolToSolveFor } from "./unknown.ts";
