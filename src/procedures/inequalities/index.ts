// The way into this procedure.
export { type Fails, type HasPoint, plainly, type Question, type Verdict } from "./claims.ts";
export { atPoint, byComparing, bySolving, somePoint } from "./direct.ts";
