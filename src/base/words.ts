// Text as words, and English words as stems.

/** Scripts that are written without spaces are split by the character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\d+(?:\.\d+)+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\d])+/gu;

/** How far an ending changes a word. */
const [PLURAL, INFLECTED, DERIVED] = [0, 1, 2];

/** Applied in turn, each where it leaves a stem of three letters or more. */
const ENDINGS: readonly (readonly [ending: RegExp, instead: string, depth: number])[] = [
  [/(?<=...)(ix|ex|ices)$/, "ic", DERIVED],
  [/(?<=..)ie[sd]$/, "y", PLURAL],
  [/(?<=...s)is$/, "e", DERIVED],
  [/(?<=..[^su])(?<!len)s$/, "", PLURAL],
  [/(?<=...)(ii|ius|ium|ae|um)$/, "", DERIVED],
  [/(?<=...)ous$/, "os", DERIVED],
  [/(?<=...)ically$/, "ic", DERIVED],
  [/(?<=....)(?<!p)ly$/, "", DERIVED],
  [/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed)$/, "", INFLECTED],
  [/(?<=...)iz(?=(ation|er|e)?$)/, "is", INFLECTED],
  [/(?<=...)is(ation|er|e)?$/, "", DERIVED],
  [/(?<=...)bility$/, "bl", DERIVED],
  [/(?<=....)(ity|ness|ment|al)$/, "", DERIVED],
  [/(?<=...)([ae]n)c[ey]$/, "$1t", DERIVED],
  [/(?<=...[st])(ion|ive?|or)$/, "", DERIVED],
  [/(?<=...)y$/, "", DERIVED],
  [/(?<=...)e$/, "", INFLECTED],
  [/(?<=....)at$/, "", DERIVED],
  [/(?<=..)([^aeious])\1$/, "$1", INFLECTED],
];

/** As they are written, but with no accents. */
export function wordsIn(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.match(WORD) ?? [];
}

function without(deepest: number, word: string): string {
  if (!/^[a-z]+$/.test(word)) return word;
  return ENDINGS.reduce(
    (stem, [ending, instead, depth]) => (depth > deepest ? stem : stem.replace(ending, instead)),
    word,
  );
}

/** The same for `density` and `densities`. */
export function singular(word: string): string {
  return without(PLURAL, word);
}

/** The same for `travel`, `travels` and `travelling`, which never differ in meaning. */
export function uninflected(word: string): string {
  return without(INFLECTED, word);
}

/** The same for related words too: `stable` and `stability`, `orbits` and `orbital`. */
export function stemOf(word: string): string {
  return without(DERIVED, word);
}

/** A note made of the remarks that apply, if any does. */
export function sentences(...parts: readonly (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(" ") || undefined;
}
