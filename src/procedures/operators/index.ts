// The way into this procedure.
export { asEncloses, asRewrites, gapIn, leastSure, type Worked, type WorkedOut } from "./claims.ts";
export { type Evaluates, exactValueOf } from "./constants.ts";
export { type Derivative, provedDerivative } from "./derivative.ts";
export { approximateAtMost } from "./digits.ts";
export { isIndefinite, isOperator } from "./scope.ts";
export { type Finder, workOut } from "./substitute.ts";
export { type WithValues, withValues } from "./values.ts";
