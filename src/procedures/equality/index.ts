// The way into this procedure.
export {
  type Comparison,
  compareExpressions,
  proveEqual,
  requireSomePoint,
  type Setting,
  stage,
  type Vanishes,
} from "./compare.ts";
export {
  hiddenConditions,
  necessary,
  nonZeroConditions,
  valuesOf,
  zeroCondition,
} from "./conditions.ts";
export { constantAt, meets, probe, searchingBits, valuedAt } from "./probe.ts";
export { provedRewrite, rewrite } from "./rewrite.ts";
export { isInterior } from "./shared-points.ts";
export { decideIdenticallyZero } from "./zero.ts";
