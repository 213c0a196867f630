// The way into this procedure.

export { byValue } from "./order.ts";
export { commonPower, rootsOfPower, splitPower, unitAt } from "./radicals.ts";
export { withConjugatesSummed } from "./symmetric-sums.ts";
export { realRootToExpr, treesOfRoots } from "./trees.ts";
