// The way into this procedure.

export { FIXED_FAMILIES } from "./families.ts";
export { hurwitzSum } from "./gamma-sums.ts";
export { type Guess, ratioOf } from "./hypergeometric.ts";
export { offsetOf, type Pole, polesOf, polesOver, polynomialPart } from "./partial-fractions.ts";
export { Range } from "./range.ts";
export type { Recurrence } from "./recurrence.ts";
export { provedSum, type SumTheorem } from "./sum.ts";
export { asLinear, type Piece, piecesOfTerm, ratioFactors, shifted } from "./terms.ts";
