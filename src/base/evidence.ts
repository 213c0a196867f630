// How sure an answer is.

/**
 * `proved`: an exact argument, a checked certificate or a certified counterexample. `bounded`: a
 * rigorous enclosure. `tested`: samples agree, so it may be false.
 */
export type Level = "proved" | "bounded" | "tested";

const LEVELS: readonly Level[] = ["tested", "bounded", "proved"];

/** Whatever rests on several things is as sure as the least sure of them. */
export function weakestLevel(levels: readonly Level[]): Level {
  return LEVELS.find((level) => levels.includes(level)) ?? "proved";
}
