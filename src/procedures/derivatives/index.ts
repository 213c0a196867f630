// The way into this procedure.
export { slopeOf } from "./slope.ts";
export { unfold, unfoldExactly, unfolded } from "./unfold.ts";
