// The way into this procedure.
export { type Decide, type Finding, IntegerClaim } from "./claims.ts";
export { hasDivisors } from "./divisors.ts";
export { type Goal, withValue } from "./goal.ts";
export { byGrowth, isOrder } from "./growth.ts";
export { Reasoner } from "./reasoner.ts";
export {
  type ClosedForms,
  checkClosedForms,
  earlier,
  isRecurrence,
  type Recurrence,
  recurrenceOf,
} from "./recurrence.ts";
export {
  type IntegerSolutions,
  integerSolutions,
  isOverIntegers,
  type Solution,
} from "./solutions.ts";
