// The way into this procedure.
export { firstInMotion, linearise } from "./linearise.ts";
export {
  type Complex,
  Crossings,
  type Margin,
  type Margins,
  marginsOf,
  TURN,
  wrapped,
} from "./margins.ts";
export { nearestRational, type Pole, type Poles, polesOf } from "./poles.ts";
export type { RootCount } from "./root-count.ts";
export { type Loop, loopIn, polynomialIn } from "./transfer.ts";
export {
  type Judged,
  judge,
  type LinearSystem,
  type StableRange,
  stableRange,
  type Verdict,
} from "./verdict.ts";
