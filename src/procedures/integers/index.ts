// The way into this procedure.
export { pointsIn, spansOf } from "./bounds.ts";
export { type Decide, type Finding, IntegerClaim } from "./claims.ts";
export { hasDivisors } from "./divisors.ts";
export { integerNames } from "./goal.ts";
export { byGrowth, isOrder } from "./growth.ts";
export { byDivisors } from "./identities.ts";
export { boundaries, instance, isQuantified } from "./quantifiers.ts";
export { isRounding } from "./reasoner.ts";
export {
  type ClosedForms,
  checkClosedForms,
  earlier,
  isMember,
  type Recurrence,
  recurrenceOf,
} from "./recurrence.ts";
export {
  type IntegerSolutions,
  integerSolutions,
  isOverIntegers,
  type Solution,
} from "./solutions.ts";
export { Evaluator } from "./values.ts";
