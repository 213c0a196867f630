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

/** Evidence for an answer that states no theorem. */
export class Tested {
  readonly level = "tested";
  readonly method: string;

  constructor(method: string) {
    this.method = method;
  }
}

/** Samples, a residual or two independent methods agree. */
export function tested(method: string): Tested {
  return new Tested(method);
}
