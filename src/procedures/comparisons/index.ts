// The way into this procedure.
export {
  type Agree,
  type Disagree,
  type Inequivalent,
  isValid,
  type Judge,
  type Judgement,
  type Question,
  type Refuted,
  type Sides,
  type Surplus,
  type Undecided,
  type Verdict,
} from "./claims.ts";
export { judgeLink } from "./link.ts";
export { judgeQuantified } from "./quantified.ts";
export { LACKS } from "./sides.ts";
export { withinTolerance } from "./tolerance.ts";
export {
  type Finding,
  fails,
  holds,
  isComparison,
  isRefutation,
  type Means,
  type Step,
} from "./working/claims.ts";
export { areConsistent, implied } from "./working/consequences.ts";
export { flattened } from "./working/flatten.ts";
export { type Definition, definitionIn, Givens, unknownsOf } from "./working/givens.ts";
export { judgeChainLink, type Scene } from "./working/links.ts";
export { withRootsUnnumbered } from "./working/roots.ts";
export {
  cancelsName,
  changedTerms,
  degreeOf,
  differByConstant,
  haveSameUnknowns,
  isCalculus,
  isCollected,
  numeratorOf,
  readsAsEquation,
} from "./working/shapes.ts";
export { judgeStatementAfter } from "./working/statements.ts";
export { type Derivation, judgeSteps } from "./working/steps.ts";
