// The way into this procedure.
export { hurwitzSum } from "./gamma-sums.ts";
export { type Pole, polesOf, polesOver, polynomialPart } from "./partial-fractions.ts";
export { Range } from "./range.ts";
export type { Recurrence } from "./recurrence.ts";
export { gosperForm, movingFactors, offsetOf } from "./shifts.ts";
export { provedSum, type SumTheorem } from "./sum.ts";
export { asLinear, type Piece, piecesOfTerm, ratioFactors, shifted } from "./terms.ts";
