// The way into this procedure.

export { fieldsOf } from "./fields.ts";
export { type SolvesImplicitly, verifyImplicit } from "./implicit.ts";
export {
  baseName,
  type Notated,
  type Question,
  questionOf,
  type Reference,
  residualOf,
} from "./question.ts";
export {
  conditionResiduals,
  derivativesOf,
  ONE_INTERVAL,
  type Solves,
  verifySolution,
} from "./verify.ts";
