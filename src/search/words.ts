// Text as the words that are worth looking up.
import { wordsIn } from "../base/words.ts";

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

const LONGEST_WORD = 40;

/** In lower case and with no accents. */
export function contentWords(text: string): string[] {
  const words = wordsIn(text).map((word) => word.toLowerCase());
  return words.filter((word) => word.length <= LONGEST_WORD && !STOP_WORDS.has(word));
}

export function subjectOf(query: string): string[] {
  const words = contentWords(query);
  const subject = words.filter((word) => !ASKING_WORDS.has(word));
  return subject.length > 0 ? subject : words;
}
