// The way into this procedure.
export { isNowhereAnalytic, isProper, slopeOf } from "./slope.ts";
export { jumpsNowhere } from "./smoothness.ts";
export { unfold, unfoldExactly, unfolded } from "./unfold.ts";
