// The way into this procedure.
export {
  type Approach,
  inTermsOfX,
  movingVariable,
  type Side,
  sortAssumptions,
} from "./approach.ts";
export { expOf, inLowestTerms } from "./coefficients.ts";
export { hasValueEventually } from "./eventually.ts";
export { Parameters, SignMatters } from "./parameters.ts";
export { provedSeries, type Series } from "./series.ts";
export { type View, viewsOf } from "./sides.ts";
export { opened, type Subject } from "./subject.ts";
export { oscillates, X } from "./symbols.ts";
export { Tamer } from "./tame.ts";
export { nearestInteger } from "./tame-steps.ts";
export { polygamma, polygammaReflection, polygammaStep, withKnownValues } from "./values.ts";
