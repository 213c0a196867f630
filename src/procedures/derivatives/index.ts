// The way into this procedure.
export { isNowhereAnalytic, isProper, slopeOf } from "./slope.ts";
export { unfold, unfoldExactly, unfolded } from "./unfold.ts";
