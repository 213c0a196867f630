// The way into this procedure.
export { type Decide, type Finding, IntegerClaim } from "./claims.ts";
export { byGrowth, isOrder } from "./growth.ts";
export { byDivisors } from "./identities.ts";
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
