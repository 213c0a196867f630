// The way into this procedure.
export { commonPower, unitAt } from "./radicals.ts";
export { withConjugatesSummed } from "./symmetric-sums.ts";
export { realRootToExpr, treesOfRoots } from "./trees.ts";
