// The way into this procedure.
export { type CriticalPoints, criticalPoints, type Figure, figureOf } from "./extrema.ts";
export { hessianOf, isAffine, isConvex, isLeastAt } from "./hessian.ts";
export { leastOnALine } from "./line.ts";
export {
  dualsOf,
  type Limit,
  type Optimum,
  type Problem,
  type Question,
  readObjective,
  readProblem,
} from "./problem.ts";
export {
  contradictionIn,
  dualsFrom,
  type LinearProblem,
  linearForm,
  linearOptimum,
  linearPart,
  type Solver,
} from "./programme.ts";
export { fallAlongARay } from "./rays.ts";
