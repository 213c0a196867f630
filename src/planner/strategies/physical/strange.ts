// Every word of a story must be an everyday one, belong to a law that is used, or be idle.
import { idleAmong } from "../reading/idle.ts";
import { isEveryday } from "../reading/lexicon.ts";
import type { Story, Word } from "../reading/story.ts";
import { stem } from "../reading/words.ts";
import { TECHNICAL_WORDS, TELLING_WORDS } from "./relations.ts";
import { subjectsIn } from "./subjects.ts";

export function strangeWords(story: Story, isUnderstood: (word: Word) => boolean): string[] {
  const strange = story.words.filter((word) => !isEveryday(word.stem) && !isUnderstood(word));
  const idle = idleIn(story);
  return [...new Set(strange.map(({ written }) => written))].filter((word) => !idle.includes(word));
}

/** The idle nouns that are no part of any law's scene. */
export function unknownThings(story: Story): string[] {
  return idleIn(story).filter((word) => !TECHNICAL_WORDS.has(stem(word)));
}

const idleWords = new WeakMap<Story, readonly string[]>();

/** Kept, because every candidate law asks. */
function idleIn(story: Story): readonly string[] {
  const known = idleWords.get(story);
  if (known) return known;

  const named = subjectsIn(story).flatMap(({ stems }) => stems);
  const unknown = story.words.filter(
    ({ stem }) => !isEveryday(stem) && !TELLING_WORDS.has(stem) && !named.includes(stem),
  );
  const idle = idleAmong(
    unknown.map(({ written }) => written),
    story.text,
  );
  idleWords.set(story, idle);
  return idle;
}
