// A word that no strategy knows may still be idle, as the noun that is a subject or an object. A verb,
// an adjective, a setting ("in a centrifuge"), the name of a figure and the thing asked for never are.
import { isEveryday, isWeighty, THINGS } from "./lexicon.ts";
import { stem } from "./words.ts";

/** More than this, and the problem is about something else. */
const MOST_IDLE_WORDS = 5;

const CLAUSE_END = /[.,;:?!](?!\d)|\b(?:and|but|while|if|when|because|although|after|before)\b/i;
const QUESTION = /\b(what|which|how|where|find|calculate|compute|determine|estimate|evaluate)\b/i;
const FIGURE = /\d/;
const DETERMINER = "(?:an?|the|my|our|its|each|whose)";
const MEASURE = String.raw`(?:[\d.e]+[- ]?[\p{L}°]+ )`;
const PREPOSITION =
  "(?:in|into|on|onto|with|under|inside|through|against|by|using|including|via|near|during|from|despite|at|to|over|around|across|as)";
const ASKING =
  "(?:what|which|find|calculate|compute|determine|give|estimate|evaluate|is|are|be|get|want|need)";
const ADJECTIVE = /(ed|ing|al|ic|ous|y|ar|ive|less|ble|en|an|er|nt|te|id)$/;

interface Place {
  readonly word: string;
  /** The rest of its clause, on each side. */
  readonly before: string;
  readonly after: string;
}

const ends = (text: string, pattern: string) => new RegExp(`(?:^| )${pattern}$`, "iu").test(text);
const opens = (text: string, pattern: string) =>
  new RegExp(`^${pattern}(?!\\p{L})`, "iu").test(text);

/** "A 30 kg wombat runs", "what would a sensor read", "a scuba tank". */
function isNoun({ word, before, after }: Place): boolean {
  const [, next = ""] = /^ (\p{L}+)/u.exec(after) ?? [];
  if (THINGS.has(stem(next))) return !ADJECTIVE.test(word);

  const isActing = !next || /[^isu]s$|ing$/.test(next) || isEveryday(stem(next));
  const namesFigure =
    opens(after, String.raw` (?:(?:of|is|are|=) (?:about )?)?[-\d⟦]\d*`) || opens(after, " of the");
  if (!isActing || namesFigure) return false;
  if (ends(before, `${DETERMINER} (?:\\p{L}+ )?${MEASURE}`)) return true;
  const isGoverned = ends(before, `(?:${PREPOSITION}|${ASKING}|of(?= the)) ${DETERMINER} `);
  return ends(before, `${DETERMINER} `) && !isGoverned && (next !== "" || FIGURE.test(before));
}

/** "A cold bath at 10 degC". */
function isLocated({ before, after }: Place): boolean {
  const isNamed = ends(before, `${DETERMINER} (?:\\p{L}+ )?`) && !QUESTION.test(before);
  return isNamed && /^ (?:(?:is|sits|held|kept) )*at -?\d/.test(after);
}

function isIdle(written: string, text: string): boolean {
  const word = written.replace(/'s$/, "");
  if (!/^\p{Ll}{3,}$/u.test(word) || isWeighty(stem(word)) || /^(un|non)|ly$/.test(word))
    return false;

  const occurrence = new RegExp(`(?<!\\p{L})${word}(?:'s)?(?!\\p{L})`, "gu");
  const places = text.split(CLAUSE_END).flatMap((clause) =>
    [...clause.matchAll(occurrence)].map(({ 0: found, index }) => ({
      word,
      before: clause.slice(0, index).trimStart(),
      after: clause.slice(index + found.length).trimEnd(),
    })),
  );
  // Once it has been introduced, it may be spoken of anywhere.
  return places.slice(0, 1).some((place) => isNoun(place) || isLocated(place));
}

/** Those of some unknown words that are idle in the text. */
export function idleAmong(words: readonly string[], text: string): string[] {
  const idle = [...new Set(words)].filter((word) => isIdle(word, text));
  return idle.length <= MOST_IDLE_WORDS ? idle : [];
}
