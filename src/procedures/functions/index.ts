// The way into this procedure.
export { judgeUnknowns } from "./judge.ts";
