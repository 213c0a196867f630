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
export { LACKS } from "./sides.ts";
export { type Derivation, judgeSteps, type Step } from "./steps.ts";
