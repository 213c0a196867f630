// "My sister is writing a novel." An opening about the speaker may hold any word but one that matters.
import { TECHNICAL_WORDS } from "./physical/relations.ts";
import { subjectsIn } from "./physical/subjects.ts";
import { isEveryday, isWeighty } from "./reading/lexicon.ts";
import { readStory } from "./reading/story.ts";
import { stem } from "./reading/words.ts";

const SPEAKER = String.raw`I|we|(?:my|our) (?:\p{L}+ )?(?:teacher|professor|tutor|friend|son|daughter|kid|sister|brother|boss|colleague|class|homework|textbook)|this is|here is|for (?:an?|my|our)`;
const OPENING = new RegExp(String.raw`^(?:(?:${SPEAKER})\b[\p{L}' ,-]*[.!:;] )+`, "iu");

/** The problem without the idle words of its opening sentences. Those that might matter stay. */
export function withoutSmallTalk(problem: string): string {
  return problem.replace(OPENING, (opening) => {
    const named = subjectsIn(readStory(opening)).flatMap(({ stems }) => stems);
    const matters = (word: string) =>
      isWeighty(word) || named.includes(word) || (TECHNICAL_WORDS.has(word) && !isEveryday(word));

    const kept = (opening.match(/[\p{L}']+/gu) ?? []).filter(
      (word) => matters(stem(word)) || (/^\p{Lu}./u.test(word) && !isEveryday(stem(word))),
    );
    return kept.length > 0 ? `${kept.join(" ")}. ` : "";
  });
}
