// The way into this procedure.
export { byComparison, convergenceOfIntegral } from "./behaviour.ts";
export { CasesDiffer, limitByCases } from "./cases.ts";
export { type Limit, limitTheorem, provedLimit, type Target } from "./limit.ts";
export { areSameLimit, limitOfSequence, onEachResidue } from "./one-sided.ts";
export { withSlopesAt } from "./slopes.ts";
