// Problems about quantities, alone or as turns of a conversation. The notes keep what was said, and
// a turn that cannot stand alone is read again with those earlier givens to draw on.
import type { Proposal, Situation } from "../../proposal.ts";
import { firstOf } from "../outcome.ts";
import { readStory, type Story } from "../reading/story.ts";
import { vocabulary } from "../reading/words.ts";
import { strangeWords } from "./everyday.ts";
import { byLaws } from "./laws.ts";
import { TECHNICAL_WORDS } from "./relations.ts";
import { byLagrange } from "./sky.ts";
import { subjectsIn } from "./subjects.ts";
import { byManoeuvre, byRocket, SPACE } from "./trajectory.ts";
import { byTransfer } from "./transfer.ts";
import { byLookUp } from "./units.ts";

const REMEMBERED_TURNS = 6;
const MOST_GIVENS = 12;
const TURN_LENGTH = 2000;

const SETS_UP =
  /^(?:(?:now|next|then|ok|okay|and|also),? )*(?:set|consider|let|suppose|assume|add|define|take|create|model|imagine|make|change|use|I have|we have|there is|an?|the|my|its?)\b[^?]*$/i;
const SETTING_WORDS = vocabulary(
  SPACE,
  "set up add define create model imagine change isp deltav dry wet propellant",
);

function solve(story: Story): Promise<Proposal | undefined> {
  const ways = [byLagrange, byTransfer, byManoeuvre, byRocket, byLookUp, byLaws];
  return firstOf(ways, async (way) => way(story));
}

const asks = ({ question }: Story) => question !== undefined && !question.isImplied;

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
    givens: [...givens, ...story.givens].slice(-MOST_GIVENS),
    words: [
      ...words,
      ...story.words.filter(({ stem }) => !/^(set|chang)$/.test(stem) || asks(story)),
    ],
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
    story.givens.length > 0 &&
    SETS_UP.test(story.text) &&
    strangeWords(story, isKnown).length === 0
  );
}

export async function byQuantities({ problem, memory }: Situation): Promise<Proposal | undefined> {
  const story = readStory(problem);
  if (story.givens.length > MOST_GIVENS) return undefined;

  const alone = await solve(story);
  if (alone?.kind === "plan") return { ...alone, notes: [problem] };

  const said = Array.isArray(memory.notes) ? memory.notes.map(String) : [];
  const notes = [...said, problem].slice(-REMEMBERED_TURNS);
  const isRelevant = said.length > 0 && (asks(story) || story.givens.length > 0);
  const together = isRelevant ? await solve(continued(said.map(readStory), story)) : undefined;
  if (together?.kind === "plan") return { ...together, notes };

  if (isSetUp(story)) {
    const restatement = `Noted for later turns: ${story.givens.map(({ symbol, text }) => (symbol ? `${symbol} = ${text}` : text)).join(", ")}`;
    return { kind: "set-up", restatement, notes };
  }
  const decline = together ?? alone;
  return decline?.kind === "decline" && decline.missing && !decline.unused
    ? { ...decline, notes }
    : decline;
}
