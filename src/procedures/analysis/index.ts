// The way into this procedure.
export { holdsThroughout, passesThroughout } from "./cells.ts";
export { type Comparison, type ErrorTheorems, measuresOf } from "./comparison.ts";
export { Formulas } from "./formulas.ts";
export { type Growth, GrowthBounds, powerOfS, withSumsExpanded } from "./growth.ts";
export { certifySolution, hasExactlyOneZero } from "./krawczyk.ts";
export { landmarksIn } from "./landmarks.ts";
export { type LargestSize, largestSize } from "./largest-size.ts";
export { hasPieces, pieceAt } from "./pieces.ts";
export { enclosedIntegral } from "./quadrature.ts";
export { realForm } from "./real-form.ts";
export { ballScalars } from "./scalars.ts";
export { Expansion } from "./taylor.ts";
export { isolatedZeros, withoutOverlaps } from "./zeros.ts";
