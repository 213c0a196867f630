// Every word of a story must be an everyday one, belong to a law that is used, or be idle.
import { idleAmong } from "../reading/idle.ts";
import { isEveryday } from "../reading/lexicon.ts";
import type { Story, Word } from "../reading/story.ts";
import { TELLING_WORDS } from "./relations.ts";
import { subjectsIn } from "./subjects.ts";

export function strangeWords(story: Story, isUnderstood: (word: Word) => boolean): string[] {
  const strange = story.words.filter((word) => !isEveryday(word.stem) && !isUnderstood(word));
  const idle = idleIn(story);
  return [...new Set(strange.map(({ written }) => written))].filter((word) => !idle.includes(word));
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
