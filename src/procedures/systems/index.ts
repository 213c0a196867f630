// The way into this procedure.
export { groebnerBasis, hasNoZero } from "./ideal/groebner.ts";
export { Isolated } from "./isolated.ts";
export { solveForPoints } from "./points.ts";
export { hasComplexNumber, Problem, type Question } from "./problem.ts";
export type { Admitted } from "./put-back.ts";
export { freeUnknowns, integersIn, tidied } from "./rows.ts";
export { byElimination, bySubstitution, type SystemSolutions } from "./solutions.ts";
