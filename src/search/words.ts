// Text as the words that are worth looking up, and words as the stems that are indexed.

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being between both
  but by can could did do does doing during each for from had has have having he her here him his
  how i if in into is it its just many may me might more most much must my no nor not of off on once
  only or other our out over own s same shall she should so some such t than that the their them then
  there these they this those through to too under until up us very was we were what when where which
  while who whom whose why will with would you your`.split(/\s+/),
);

/** Words that speak of the search, and not of its subject. */
const ASKING_WORDS = new Set(
  `according anything article articles define describe described document documents explain file
  files find give given library look mention mentioned mentions need note notes paper papers please
  report reported reports said say says search show something tell use used using want`.split(
    /\s+/,
  ),
);

/** Scripts that are written without spaces are indexed by the character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\d+(?:\.\d+)+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\d])+/gu;
const LONGEST_WORD = 40;

/** Applied in turn, each where it leaves a stem of three letters or more. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=...)(ix|ex|ices)$/, "ic"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=...s)is$/, "e"],
  [/(?<=..[^su])(?<!len)s$/, ""],
  [/(?<=...)(ii|ius|ium|ae|um)$/, ""],
  [/(?<=...)ous$/, "os"],
  [/(?<=...)ically$/, "ic"],
  [/(?<=....)(?<!p)ly$/, ""],
  [/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed)$/, ""],
  [/(?<=...)i[sz](ation|er|e)?$/, ""],
  [/(?<=...)bility$/, "bl"],
  [/(?<=....)(ity|ness|ment|al)$/, ""],
  [/(?<=...)([ae]n)c[ey]$/, "$1t"],
  [/(?<=...[st])(ion|ive?|or)$/, ""],
  [/(?<=...)[ey]$/, ""],
  [/(?<=....)at$/, ""],
  [/(?<=..)([^aeious])\1$/, "$1"],
];

/** In lower case and with no accents. */
export function contentWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
  const words: string[] = folded.match(WORD) ?? [];
  return words.filter((word) => word.length <= LONGEST_WORD && !STOP_WORDS.has(word));
}

export function subjectOf(query: string): string[] {
  const words = contentWords(query);
  const subject = words.filter((word) => !ASKING_WORDS.has(word));
  return subject.length > 0 ? subject : words;
}

/** The same for the English forms of a word: `stable` and `stability`, `orbits` and `orbital`. */
export function stemOf(word: string): string {
  if (!/^[a-z]+$/.test(word)) return word;
  return ENDINGS.reduce((stem, [ending, instead]) => stem.replace(ending, instead), word);
}
