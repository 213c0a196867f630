// Every word of a story must be an everyday one, belong to a law that is used, or stand where it can
// only name the thing that the story is about, or the manner in which it moves.
import { isEveryday, isWeighty, THINGS } from "../reading/lexicon.ts";
import type { Story, Word } from "../reading/story.ts";
import { TECHNICAL_WORDS } from "./relations.ts";
import { subjectsIn } from "./subjects.ts";

const MEASURE = String.raw`(?:[\d.e]+[- ]?\p{L}+ )`;
const ACTION = String.raw`(?:has|can|must|will|needs|that|which|with|whose|\p{L}{2,}(?:[^iu]s|ing))`;

/** "A 30 kg wombat runs", "the tug weighs", "a lander's mass". Not "the girth is 2 m". */
function isProtagonist(text: string, written: string): boolean {
  const name = written.replace(/'s$/, "");
  const opening = "(?:^|[.?,:] |(?:of|for|does|do|if|on|when|by) )";
  const patterns = [
    `\\b(?:an?|the|my|our) (?:\\p{L}+ )?${MEASURE}${name}\\b`,
    `${opening}(?:an?|the|my|our) ${name}(?:'s| ${ACTION}| (?:is|of) \\p{L})`,
    `(?:I|we) have an? ${MEASURE}?${name}\\b(?! of \\d)`,
  ];
  return new RegExp(patterns.join("|"), "iu").test(text);
}

/** "Pitched at 40 m/s", "dumps it at 300 K". */
function isManner(text: string, written: string): boolean {
  const isVerb = /(ed|ing|s)$/.test(written);
  const pattern = `\\b${written}(?: it| along)? at (?:an? \\p{L}+ of )?-?\\d`;
  return isVerb && new RegExp(pattern, "u").test(text);
}

/** "A scuba tank", "a sports car". Not an adjective, as in "a leaky tank". */
function isSort({ words }: Story, { written, position }: Word): boolean {
  const next = words.find((word) => word.position === position + 1);
  const isAdjective =
    /(ed|ing|al|ic|ous|y|ar|ive|less|ble|en|an|er|nt|te|id)$|^(un|non|\p{Lu})/u.test(written);
  return next !== undefined && THINGS.has(next.stem) && !isAdjective;
}

export function strangeWords(story: Story, isUnderstood: (word: Word) => boolean): string[] {
  const strange = story.words.filter((word) => !isEveryday(word.stem) && !isUnderstood(word));
  const excused = excusedIn(story);
  return [...new Set(strange.filter(({ stem }) => !excused.has(stem)).map((one) => one.written))];
}

const excuses = new WeakMap<Story, ReadonlySet<string>>();

/** Kept, because every candidate law asks. */
function excusedIn(story: Story): ReadonlySet<string> {
  const known = excuses.get(story);
  if (known) return known;

  const named = subjectsIn(story).flatMap(({ stems }) => stems);
  const isFree = ({ written, stem }: Word) =>
    /^\p{L}+('s)?$/u.test(written) &&
    !(isEveryday(stem) || isWeighty(stem) || TECHNICAL_WORDS.has(stem) || named.includes(stem));
  const words = story.words
    .filter(isFree)
    .filter(
      (word) =>
        isProtagonist(story.text, word.written) ||
        isManner(story.text, word.written) ||
        isSort(story, word),
    );

  const excused = new Set(words.map(({ stem }) => stem));
  excuses.set(story, excused);
  return excused;
}
