// The way into this procedure.
export { type End, onlyPoint, type Span } from "./chart.ts";
export { rootsByFormulas } from "./conditional.ts";
export {
  alongside,
  type Counters,
  countersBeside,
  countersIn,
  decimalOf,
  decimalOfConstant,
  placeIn,
  shown,
  statementOf,
  statementWith,
} from "./describe.ts";
export { type Domain, domainOf } from "./domain.ts";
export { formulasFor } from "./formulas.ts";
export { INVERSES } from "./inverse-functions.ts";
export { type Restated, withoutOperators } from "./operators.ts";
export { commonPeriod, periodOf } from "./periods.ts";
export { between, inOrder, Point, padded } from "./point.ts";
export {
  type Found,
  hasOperator,
  isEmpty,
  type Problem,
  problemOf,
  staysTrueOverComplex,
  withValuesPutIn,
} from "./problem.ts";
export { allQuantities } from "./quantities.ts";
export { rootsByParts } from "./rectangular.ts";
export { provedByRegimes } from "./regimes.ts";
export { givenBy, joined, type Roots, rootAt, tidiedRoots, turnsIn } from "./roots.ts";
export { singularPoints } from "./singular.ts";
export { type RealSolutions, realSolutions } from "./solution-set.ts";
export {
  type Counterexample,
  compareSolutions,
  type Implication,
  implication,
  type SameSolutions,
} from "./statements/compare.ts";
export { checkedConditions, follows, isImpossible, type Tidier } from "./statements/conditions.ts";
export { sideConditions } from "./statements/literals.ts";
export { isContinuousOn, partsByCases } from "./zeros/cases.ts";

export { withoutHyperbolics, withRemainders } from "./zeros/definitions.ts";
export { CIRCLE } from "./zeros/trigonometric.ts";
