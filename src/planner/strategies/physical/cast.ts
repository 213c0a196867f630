// Whom a story is about. A law relates the figures of one body, and words alone do not say whose each
// figure is, so a story may have only one: "a 70 kg man throws a ball at 10 m/s" has no momentum.
import { uniqueBy } from "../../../base/lists.ts";
import { AGENTS, BODIES, THINGS, VEHICLES } from "../reading/lexicon.ts";
import { isIn } from "../reading/measures.ts";
import { ASKS } from "../reading/question.ts";
import type { Given, Story, Word } from "../reading/story.ts";
import { stem, stemsOf, vocabulary } from "../reading/words.ts";
import { givensOf, type Step, stepsOf } from "./derivations.ts";
import { sameKind } from "./slots.ts";
import { unknownThings } from "./strange.ts";
import { subjectsIn } from "./subjects.ts";

const OF_TWO_BODIES = /collision|gravitation|coulomb|doppler|carnot|_cop$/;
/** What an agent has of its own, when it acts on the body. */
const EFFORTS = /work|power|force|torque/;
/** Where there is a current, each of these takes a share of the voltage. */
const LOADS = vocabulary("resistor wire cable");
const PARTS =
  /^(force|resistor|capacitor|inductor|spring|batterie|wire|pipe|rope|cable|lense|pump)s$/i;
const ABOARD =
  /\b(?:in|inside|from|off|(?<!(?:forces?|act\w*|exert\w*|done) )on) (?:an?|the) (\p{L}+)/giu;
const OWN_SIZE = /(\p{L}+) (?:that |which )?is [\d.]+ ?\p{L}+ (?:long|tall|wide)/giu;
const REFERENCE =
  /\b(?:(?:of|across|through|on|at|in|inside|from|to) the|(?:at|from|to)(?= home)) ((?:\p{L}+ ){0,2}?\p{L}+)(?=[.,?]|$| (?:is|if|when|in|at|on|after|and)\b)/giu;
/** They stand for the one body, or for all that the story tells of. */
const WHOLES = vocabulary(
  `object body particle system sample vehicle device appliance machine container vessel material substance
  gas liquid fluid circuit combination engine cycle wave light motion oscillation orbit trip journey ground floor
  air surface bottom horizontal centre`,
);

/** The nouns that name a body. Of "tennis ball", only the last. */
function bodiesNamed(story: Story): Word[] {
  const unknown = unknownThings(story);
  const isElectric = story.givens.some((given) => isIn("A", given) || isIn("ohm", given));
  const named = story.words.filter(
    ({ stem, written }) =>
      BODIES.has(stem) || unknown.includes(written) || (isElectric && LOADS.has(stem)),
  );
  return named.filter(({ position }) => !named.some((next) => next.position === position + 1));
}

/**
 * "A girl kicks a ball at 18 m/s": she has no figure, and is not asked about. What she does to the
 * ball, such as work, may be both given and asked.
 */
function isMereAgent([agent, body]: readonly Word[], step: Step, story: Story): boolean {
  if (!agent || !body || !AGENTS.has(agent.stem)) return false;

  const isOwn = (given: Given) => ["kg", "m/s", "m/s^2"].some((unit) => isIn(unit, given));
  const hasFigure = story.givens.some(
    (given) => isOwn(given) && given.position < body.position - 1 && given.describes !== body.stem,
  );
  const isSpokenOf = story.words.some(
    ({ stem, written, position }) =>
      position > body.position && (stem === agent.stem || /^(s?he|his|her)$/i.test(written)),
  );
  return !hasFigure && (!isSpokenOf || EFFORTS.test(step.unknown.meaning));
}

/** A second body: by another name, in the plural, or introduced afresh. */
function otherBodies(step: Step, story: Story): string[] {
  if (stepsOf(step).some(({ relation }) => OF_TWO_BODIES.test(relation.law.name))) return [];

  const named = bodiesNamed(story);
  const cast = uniqueBy(named, (word) => word.stem);
  const others = cast.slice(isMereAgent(cast, step, story) ? 2 : 1);

  const givens = givensOf(step);
  const hasPair = givens.some((a) => givens.some((b) => a !== b && sameKind(a.unit, b.unit)));
  const isSeveral = (word: Word) => {
    const introduced = new RegExp(`\\ban? (?:[\\d.]+ ?\\S+ )?${word.written}\\b`, "gi");
    return /[^su']s$/.test(word.written) || (story.text.match(introduced)?.length ?? 0) > 1;
  };
  const parts = story.words.filter(({ written }) => PARTS.test(`${written.replace(/s$/, "")}s`));
  const several = hasPair ? [] : [...named, ...parts].filter(isSeveral);
  return [...others, ...several].map(({ written }) => written);
}

/** "The efficiency of the boiler": the question points at something that the story never told of. */
function strangersAsked(step: Step, story: Story): string[] {
  const { text, words, question } = story;
  const asking = text
    .split(/(?<=[.?!]) /)
    .filter((sentence) => ASKS.test(sentence))
    .join(" ");
  const told = words.filter(({ position }) => position < (question?.position ?? 0));
  const named = subjectsIn(story).flatMap(({ stems }) => stems);
  const isKnown = (word: string) =>
    WHOLES.has(word) ||
    named.includes(word) ||
    told.some(({ stem }) => stem === word) ||
    words.filter(({ stem }) => stem === word).length > 1 ||
    stepsOf(step).some(
      ({ relation }) =>
        relation.cues.has(word) || relation.slots.some(({ nouns }) => nouns.has(word)),
    );
  const pointed = [...asking.matchAll(REFERENCE)].flatMap(([phrase, noun = ""]) =>
    stemsOf(noun).some(isKnown) ? [] : [phrase],
  );
  const isAskedLast = story.givens.every(({ position }) => position < (question?.position ?? 0));
  const things = words.filter(({ stem }) => isAskedLast && THINGS.has(stem) && !isKnown(stem));
  return [...pointed, ...things.map(({ written }) => written)];
}

/** "A car carrying 200 kg": a mass is a body's own only if it is said to be. */
function massesCarried(step: Step, story: Story): string[] {
  const [body, ...others] = uniqueBy(bodiesNamed(story), (word) => word.stem);
  if (!body || others.length > 0) return [];
  const isLoad = AGENTS.has(body.stem) && EFFORTS.test(step.unknown.meaning);
  const isOwn = ({ describes, lead, label, symbol, text }: Given) =>
    describes ||
    symbol ||
    /^(|of|is|=|:|\()$/.test(lead) ||
    label.some((word) => /^(mass|weigh)/.test(word)) ||
    story.text.includes(`${text} of `);
  const masses = givensOf(step).filter((given) => isIn("kg", given));
  return isLoad ? [] : masses.filter((mass) => !isOwn(mass)).map(({ text }) => text);
}

/** The phrases that bring in a body, or a side of one, for which the step has no place. */
export function bystanders(step: Step, story: Story): string[] {
  const naming = (pattern: RegExp, nouns: ReadonlySet<string>) =>
    [...story.text.matchAll(pattern)].flatMap(([phrase, noun = ""]) =>
      nouns.has(stem(noun)) ? [phrase] : [],
    );
  return [
    ...otherBodies(step, story),
    ...strangersAsked(step, story),
    ...massesCarried(step, story),
    // A vehicle gives what it carries a speed and an acceleration of its own.
    ...naming(ABOARD, VEHICLES),
    ...naming(OWN_SIZE, BODIES),
  ];
}
