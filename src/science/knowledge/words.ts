// Names as people write them, reduced so that spellings of one name compare equal.
import { singular, wordsIn } from "../../base/words.ts";

const FILLER = new Set(["the", "of", "a", "an", "s", "in", "for", "on", "to", "at", "value"]);

/** Lower case, with no accents, possessives, plurals or filler: `Young's modulus` is young, modulus. */
export function wordsOf(text: string): string[] {
  return wordsIn(text.toLowerCase())
    .filter((word) => !FILLER.has(word))
    .map(singular);
}

/** Equal for two names that have the same words in any order. */
export function nameKey(text: string): string {
  return wordsOf(text).sort().join(" ");
}
