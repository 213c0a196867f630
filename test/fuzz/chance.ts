// The size and the seed of a run, and the choices that follow from the seed.
import { seededRandom } from "../../src/base/random.ts";

const SEED = Number(process.env.ASSAY_SEED ?? 1);

/** `usual` is the size of the slice that `npm test` runs. */
export function runs(usual: number): number {
  return Number(process.env.ASSAY_RUNS ?? usual);
}

export type Chance = ReturnType<typeof startChance>;

export function startChance() {
  const random = seededRandom(SEED);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <T>(items: ArrayLike<T>): T => items[below(items.length)];
  return {
    below,
    pick,
    happens: (probability: number) => random() < probability,
    /** Takes one of several ways. */
    either: <T>(...ways: (() => T)[]): T => pick(ways)(),
    /** From none to `most` of them. */
    several: <T>(most: number, make: () => T): T[] => Array.from({ length: below(most + 1) }, make),
  };
}
