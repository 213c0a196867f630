// Names as people write them, reduced so that spellings of one name compare equal.

const FILLER = new Set(["the", "of", "a", "an", "s", "in", "for", "on", "to", "at", "value"]);

/** Lower case, with no accents, possessives, plurals or filler: `Young's modulus` is young, modulu. */
export function wordsOf(text: string): string[] {
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word !== "" && !FILLER.has(word))
    .map((word) => (word.length > 3 ? word.replace(/(?<!s)s$/, "") : word));
}

/** Equal for two names that have the same words in any order. */
export function nameKey(text: string): string {
  return wordsOf(text).sort().join(" ");
}
