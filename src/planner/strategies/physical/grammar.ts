// Where a function word only holds a sentence together, and where it says something.
import { at } from "../../../base/lists.ts";
import type { Story, Token } from "../reading/story.ts";
import { FUNCTION_WORDS, stem } from "../reading/words.ts";

const isPause = (token?: Token) => !token || /^[.,=]$/.test(token.stem);

/** Whether the token needs no cue. `starts` are the places where the figures in use begin. */
export function isIdle(story: Story, k: number, starts: readonly number[]): boolean {
  const [token, next] = [at(story, k), story[k + 1]];
  if (token.isSpent || isPause(token)) return true;

  switch (token.stem) {
    // It names who acts, or by how much.
    case "by":
      return false;
    // "To 5 m/s" says what the figure is, and "to a 12 V battery" does not.
    case "to":
      return !starts.includes(k + 1) || Boolean(next?.measure && next.isIntroduced);
    // What "has accelerated" lies before the state that is told.
    case stem("have"):
      return !/[^e]ed$|ven$/.test(next?.written ?? "") || Boolean(next?.isIntroduced);
    // "The work that the box does" is not the work that is done on it.
    case "do":
      return !isPause(next);
    // With no figure, such a clause picks out a moment.
    case "when": {
      const clause = story.slice(
        k,
        story.findIndex((one, place) => place > k && one.stem === "."),
      );
      return clause.some(({ measure }) => measure);
    }
    default:
      return FUNCTION_WORDS.has(token.stem);
  }
}

export function isPlural({ written }: Token): boolean {
  return /[^'i]s$/.test(written) && stem(written) === stem(written.slice(0, -1));
}

/** "A capacitor", after a capacitor has been told of in the same turn, is another one. */
export function isSecond(story: Story, k: number): boolean {
  const { stem: word, isIntroduced, measure, turn } = at(story, k);
  const isTold = story.slice(0, k).some((token) => token.stem === word && token.turn === turn);
  return Boolean(isIntroduced) && !measure && isTold;
}
