// Everyday words can take a story beyond the situation that a law describes: a ball that falls "to
// a balcony" does not fall the whole height. Each entry has some laws, and what they cannot follow.

import { ASKS } from "../reading/question.ts";
import type { Story } from "../reading/story.ts";
import { GRAMMAR, stemsOf } from "../reading/words.ts";
import { type Step, stepsOf } from "./derivations.ts";
import { sameKind } from "./slots.ts";
import { unknownThings } from "./strange.ts";

const IN_FLIGHT = /^(free_fall|impact_speed|fall_speed|projectile_|vertical_throw)/;
const GROUND = "(?:the |level |flat )+(?:ground|floor|bottom|surface|air|horizontal|Moon|Earth)";
const LANDING = String.raw`(?:it )?(?:to )?(?:(?:hit|reach|strik)\w* ${GROUND}|land\w*(?! \w)|land\w* on ${GROUND})`;

const VESSEL =
  "(?:container|vessel|tank|bottle|flask|jar|bucket|barrel|kettle|pot|pan|cup|mug|beaker)";

const BEYOND: readonly (readonly [laws: RegExp, phrase: RegExp])[] = [
  // A bound is not a figure.
  [/./, /\b(in|at|for|of|is|by) (over|under|above|below) \d/],

  // A flight is known at its end, on the ground, and nowhere else.
  [
    IN_FLIGHT,
    new RegExp(
      String.raw`\b(?:to|at|on|over|into|reach\w*|hits?|strikes?) (?!${GROUND}|an? (?:\w+ )?(?:speed|velocity|angle|height|elevation)|(?:the|its) (?:maximum|peak|highest))(?:an?|the|its) \S+`,
      "i",
    ),
  ],
  [
    IN_FLIGHT,
    new RegExp(
      String.raw`\b(?:when|as|before) (?!${LANDING}|(?:an?|the) |thrown|launched|fired|dropped)\S+`,
    ),
  ],
  [
    IN_FLIGHT,
    /\b(balloon|bird|drone|glider|helicopter|\w*plane|aircraft|jet|rocket|frisbee|lander)\b/,
  ],
  [
    /^(free_fall|impact_speed)/,
    /\bto (a height of )?\d|how high (is|will) it|\b(height|high)\b[^.\d]* above[^.\d]*\?/i,
  ],
  [/^(free_fall|impact_speed|fall_speed)/, /\b(constant|stead\w+|uniform\w*|an? moving)\b/i],
  [/^projectile_/, /\b(from|off) (an?|the) (?!ground)\w+/],

  // One steady motion, all the while.
  [
    /^uniform_motion/,
    /\b(sits?|then|to go)\b(?! \d)|\baround\b.*\b(velocity|displacement)|what time/i,
  ],
  [
    /^(velocity_|displacement_time|mean_speed|newton_second)/,
    /\b(constant|steady|uniform) (speed|velocity)|\bthen\b/,
  ],
  [/^(velocity_time|displacement_time)/, /\d ?\S+ after \d/],
  [/^pendulum/, /\b(rigid|uniform|large|big)\b/],
  [/^(work|mechanical_power)$/, /\b(hold|held|carr)\w*/],

  // The force is the only one on the body, and the energy the only one that it has.
  [/^newton_second/, /\bexerts?\b(?! a [^.]* on an? )|\bcarr\w+/],
  [/^potential_energy/, /^(?!.*potential).*?\b(mov|travel|fl[yi])\w*/],
  [/^kinetic_energy/, /^(?!.*(kinetic|KE|E_?k)).*\d ?(\w?J|\w*joules?|\w?eV)\b/],
  [/^carnot/, /\b(highest|maximum|greatest) (\w+ )?temperature\b\D*$/],
  [/^(lifting|potential_energy)/, /\b(lift|rais|hoist)\w* from (a height of )?\d/],
  [/^weight/, /\bweight of \d.* acceleration(?! of)/],
  [/^radioactive_decay/, /\b(fraction|percent\w*)\b(?!.*(remain|left|undecayed))/],
  [/^altitude/, /\b(speed|velocity|period) of (the )?[A-Z][a-z]+/],

  // A vessel's mass is not that of what it holds.
  [
    /^(density|sensible_heat|latent_heat|moles)/,
    new RegExp(
      String.raw`(?:g|grams?|lbs?|pounds?) ${VESSEL}|${VESSEL}[^.]* (?:has a mass|weighs)`,
    ),
  ],

  // One gas in one vessel, with only the stated changes.
  [/^boyle_law/, /\b(heat|cool|warm)\w*/],
  [/^ideal_gas/, /\bfrom an? /],
];

const GRANTS = /^(assum|treat|tak|us[ei]|giv|express|neglect|ignor|I |we |it is ideal)/i;

/** A clause with no figure, after the figures have begun, tells of an event that nothing accounts for. */
export function idleClauses({ text }: Story, cues: ReadonlySet<string>): string[] {
  const sentences = text.slice(text.search(/\d/)).split(/(?<=[.;?!]) /);
  return sentences
    .filter((sentence) => !ASKS.test(sentence))
    .flatMap((sentence) => sentence.split(/ (?:and|but|while) /))
    .filter((clause) => {
      const words = stemsOf(clause).filter((word) => !GRAMMAR.has(word));
      const isTold = /\d/.test(clause) || words.some((word) => cues.has(word));
      return words.length > 0 && !isTold && !GRANTS.test(clause.trim());
    });
}

/** "Its speed at the start": after the question, a word of another slot than the one that is found. */
function rivalsAsked({ relation, unknown }: Step, { words, givens, question }: Story): string[] {
  const last = Math.max(question?.position ?? 0, ...givens.map(({ position }) => position + 3));
  const rivals = relation.slots.filter(
    (slot) => slot !== unknown && sameKind(slot.unit, unknown.unit),
  );
  return words
    .filter(
      ({ stem, position }) =>
        position > last && !unknown.stems.has(stem) && !relation.scene.has(stem),
    )
    .filter(({ stem }) => rivals.some(({ stems }) => stems.has(stem)))
    .map(({ written }) => written);
}

/** The phrases of a story that the step's laws cannot follow. */
export function phrasesBeyond(step: Step, story: Story): string[] {
  const names = stepsOf(step).map(({ relation }) => relation.law.name);
  const phrases = BEYOND.filter(([laws]) => names.some((name) => laws.test(name))).flatMap(
    ([, phrase]) => phrase.exec(story.text)?.[0] ?? [],
  );
  const cues = new Set(stepsOf(step).flatMap(({ relation }) => [...relation.cues]));

  // Whether air matters to a thing cannot be told without knowing what it is.
  const things = names.some((name) => IN_FLIGHT.test(name)) ? unknownThings(story) : [];
  return [...phrases, ...things, ...idleClauses(story, cues), ...rivalsAsked(step, story)];
}
