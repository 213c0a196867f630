// The way into this procedure.
export { partsOf } from "./laplace.ts";
export { lowered, type Transformed, transformed } from "./lower.ts";
