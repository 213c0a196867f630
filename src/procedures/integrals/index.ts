// The way into this procedure.
export { checkAntiderivative, ofOriginal, pinsIn } from "./antiderivative.ts";
export { byCases } from "./cases.ts";
export type { Antiderivative, Convergent, Divergent, Enclosed, Exact, Finding } from "./claims.ts";
export { byComplexParts } from "./complex.ts";
export { convergenceOf, FarEnd, tailOf } from "./convergence.ts";
export { cutsIn } from "./cuts.ts";
export { type Effort, encloseImproper, encloseTowards } from "./enclosure.ts";
export { byAntiderivative } from "./fundamental.ts";
export { hiddenDivergence } from "./hidden-divergence.ts";
export {
  groundsFor,
  type Integral,
  nodeOf,
  parametersIn,
  posed,
  withParameters,
} from "./integral.ts";
export { periodWithin } from "./periodic.ts";
export { overManyPeriods } from "./periods.ts";
export { type Dissection, dissect, plainValueAt, rangeOf } from "./pieces.ts";
export { ofNode, withMethod, withValue } from "./rules.ts";
export { slopeConditions } from "./slope.ts";
export { type End, Span } from "./span.ts";
