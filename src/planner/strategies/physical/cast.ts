// Whom a story is about. A law relates the figures of one body, and words alone do not say whose each
// figure is, so a story may have only one: "a 70 kg man throws a ball at 10 m/s" has no momentum.
import { uniqueBy } from "../../../base/lists.ts";
import { AGENTS, BODIES, VEHICLES } from "../reading/lexicon.ts";
import { isIn } from "../reading/measures.ts";
import type { Given, Story, Word } from "../reading/story.ts";
import { stem } from "../reading/words.ts";
import { givensOf, type Step, stepsOf } from "./derivations.ts";
import { sameKind } from "./slots.ts";
import { unknownThings } from "./strange.ts";

const OF_TWO_BODIES = /collision|gravitation|coulomb|doppler|carnot|_cop$/;
/** What an agent has of its own, when it acts on the body. */
const EFFORTS = /work|power|force|torque/;
const PARTS = /^(resistor|capacitor|inductor|spring|batterie|wire|pipe|rope|cable|lense|pump)s$/;
const ABOARD =
  /\b(?:in|inside|from|off|(?<!(?:forces?|act\w*|exert\w*|done) )on) (?:an?|the) (\p{L}+)/giu;

/** The nouns that name a body. Of "tennis ball", only the last. */
function bodiesNamed(story: Story): Word[] {
  const idle = unknownThings(story);
  const named = story.words.filter((word) => BODIES.has(word.stem) || idle.includes(word.written));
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

/** The words that bring in a body for which the step has no place. */
export function bystanders(step: Step, story: Story): string[] {
  if (stepsOf(step).some(({ relation }) => OF_TWO_BODIES.test(relation.law.name))) return [];

  const named = bodiesNamed(story);
  const cast = uniqueBy(named, (word) => word.stem);
  const others = cast.slice(isMereAgent(cast, step, story) ? 2 : 1);

  const givens = givensOf(step);
  const hasPair = givens.some((a) => givens.some((b) => a !== b && sameKind(a.unit, b.unit)));
  const plurals = story.words.filter(
    (word) => PARTS.test(word.written) || (named.includes(word) && /[^su']s$/.test(word.written)),
  );

  // A vehicle gives what it carries a speed and an acceleration of its own.
  const carriers = [...story.text.matchAll(ABOARD)].flatMap(([phrase, noun = ""]) =>
    VEHICLES.has(stem(noun)) ? [phrase] : [],
  );
  return [...[...others, ...(hasPair ? [] : plurals)].map(({ written }) => written), ...carriers];
}
