// Problems about quantities: alone, or with the givens of earlier turns to draw on.
import { at } from "../../../base/lists.ts";
import type { Proposal, Situation } from "../../proposal.ts";
import { saidIn, withTurn } from "../notes.ts";
import { firstOf } from "../outcome.ts";
import { isEveryday } from "../reading/lexicon.ts";
import { readStory, type Story, TURN_LENGTH } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { byLaws } from "./laws.ts";
import { byManoeuvre } from "./manoeuvres.ts";
import { NOUNS, TECHNICAL_WORDS } from "./relations.ts";
import { byRocket } from "./rocket.ts";
import { byLagrange } from "./sky.ts";
import { sameKind } from "./slots.ts";
import { strangeWords } from "./strange.ts";
import { subjectsIn } from "./subjects.ts";
import { SPACE } from "./trajectory.ts";
import { byTransfer } from "./transfer.ts";
import { byLookUp } from "./units.ts";

const MOST_GIVENS = 12;

/** Such a turn owes nothing to those before it. */
const STARTS_AFRESH =
  /^(?:(?:now|next|ok|okay),? )*(?:set up|consider|imagine|create|I have|we have) an? /i;
const ADDING = vocabulary("add put place attach hang load carry also introduce include");
const CHANGING = vocabulary("set change switch update replace create define start begin");
const SETTING_WORDS = vocabulary(SPACE, "up isp deltav dry wet propellant");

async function solve(story: Story): Promise<Proposal | undefined> {
  if (story.givens.length > MOST_GIVENS) return undefined;
  const ways = [byLagrange, byTransfer, byManoeuvre, byRocket, byLookUp, byLaws];
  return firstOf(ways, async (way) => way(story));
}

const asks = ({ question, text }: Story) =>
  question !== undefined &&
  (!question.isImplied || (text.endsWith("?") && question.stems.some((word) => NOUNS.has(word))));

/** "Add damping" only tells of something new. "Add 2 kg", to a mass that is known, asks for a sum. */
function withoutBidding(story: Story, earlier: readonly Story[]): Story {
  const known = earlier.flatMap(({ givens }) => givens);
  const isNew = story.givens.every(
    ({ unit }) => !known.some((given) => sameKind(given.unit, unit)),
  );
  const isRelative = story.givens.some(({ lead }) => lead === "by");
  const words = story.words.flatMap((word) => {
    const isAdding = ADDING.has(word.stem) && earlier.length > 0;
    if ((isAdding && !isNew) || (isRelative && CHANGING.has(word.stem)))
      return [{ ...word, stem: "plus" }];
    return !asks(story) && (isAdding || CHANGING.has(word.stem)) ? [] : [word];
  });
  return { ...story, words };
}

/** The words of earlier turns still bind, but for those that only asked. */
function continued(earlier: readonly Story[], story: Story): Story {
  const shifted = <Item extends { position: number }>(items: readonly Item[], turn: number) =>
    items.map((item) => ({
      ...item,
      position: item.position + (turn - earlier.length) * TURN_LENGTH,
    }));

  const asking = asks(story) ? story : (earlier.findLast(asks) ?? story);
  const words = earlier.flatMap((one, turn) =>
    shifted(
      one.words.filter(
        ({ position }) =>
          one === asking || !asks(one) || !one.question?.positions.includes(position),
      ),
      turn,
    ),
  );
  const givens = earlier
    .flatMap((one, turn) => shifted(one.givens, turn))
    .map((given) => ({ ...given, isInherited: true }));
  return {
    text: [...earlier, story].map(({ text }) => text).join(" "),
    givens: [...givens, ...story.givens],
    words: [...words, ...story.words],
    question: asking.question,
    wanted: story.wanted ?? asking.wanted,
  };
}

function isSetUp(story: Story): boolean {
  const named = subjectsIn(story).flatMap(({ stems }) => stems);
  const isKnown = ({ stem }: { stem: string }) =>
    TECHNICAL_WORDS.has(stem) || SETTING_WORDS.has(stem) || named.includes(stem);
  return (
    !asks(story) &&
    story.givens.some(
      ({ unitText, symbol, label }) =>
        unitText || symbol || label.some((word) => TECHNICAL_WORDS.has(word) && !isEveryday(word)),
    ) &&
    !story.wanted &&
    !story.text.includes("?") &&
    strangeWords(story, isKnown).length === 0
  );
}

export async function byQuantities({ problem }: Situation): Promise<Proposal | undefined> {
  return solve(readStory(problem));
}

export async function byEarlierQuantities({
  problem,
  memory,
}: Situation): Promise<Proposal | undefined> {
  const said = STARTS_AFRESH.test(problem) ? [] : saidIn(memory);
  const notes = withTurn(said, problem);
  const turns = [...said, problem].map(readStory);
  const stories = turns.map((story, turn) => withoutBidding(story, turns.slice(0, turn)));
  const story = at(stories, -1);

  const isRelevant =
    asks(story) || story.wanted || story.givens.length > 0 || subjectsIn(story).length > 0;
  const together =
    said.length > 0 && isRelevant ? await solve(continued(stories.slice(0, -1), story)) : undefined;
  if (together?.kind === "plan") return { ...together, notes };
  if (!isSetUp(story)) return together;

  const data = story.givens.map(({ symbol, text }) => (symbol ? `${symbol} = ${text}` : text));
  return { kind: "set-up", restatement: data.join(", "), notes };
}
