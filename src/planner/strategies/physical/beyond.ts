// Everyday words can take a story beyond the situation that a law describes: a ball that falls "to
// a balcony" does not fall the whole height. Each entry has some laws, and what they cannot follow.

import { ASKS } from "../reading/question.ts";
import type { Story } from "../reading/story.ts";
import { GRAMMAR, stemsOf } from "../reading/words.ts";
import { type Step, stepsOf } from "./derivations.ts";
import { sameKind } from "./slots.ts";
import { unknownThings } from "./strange.ts";

const IN_FLIGHT = /^(free_fall|impact_speed|fall_speed|projectile_|vertical_throw)/;
const RESISTIVE = /^(ohm_law|joule_heating|resistor_power)/;

const GROUND = "(?:the |level |flat )+(?:ground|floor|bottom|surface|air|horizontal|Moon|Earth)";
const LANDING = String.raw`(?:it )?(?:to )?(?:(?:hit|reach|strik)\w* ${GROUND}|land\w*(?! \w)|land\w* on ${GROUND})`;
const FIGURE_NAMED = String.raw`an? (?:\w+ )?(?:speed|velocity|angle|height|elevation)|(?:the|its) (?:maximum|peak|highest)`;
const VESSEL =
  "(?:container|vessel|tank|bottle|flask|jar|bucket|barrel|kettle|pot|pan|cup|mug|beaker)";
const MACHINE = "motor|fan|compressor|charger";
const BEST = String.raw`carnot|reversible|at (best|most)|most efficient|(max\w*|best|highest|greatest|ideal|theoretical|limit\w*)( \w+){0,2} (efficien|engine|cycle)`;

interface Limit {
  readonly laws: RegExp;
  readonly phrase: RegExp;
  /** With this anywhere in the story, the phrase is harmless. */
  readonly unless?: RegExp;
}

const LIMITS: readonly Limit[] = [
  // A bound is no figure, a rating no state, and a moment needs a figure to fix it.
  { laws: /./, phrase: /\b(in|at|for|of|is|by) (over|under|above|below) \d/ },
  {
    laws: /./,
    phrase: /\b(designed|rated|built) (for|to)\b|\bcan the \w+ (hold|take|carry|handle)/,
  },
  {
    laws: new RegExp(`^(?!${IN_FLIGHT.source}|.*collision)`),
    phrase: /\b(when|once|after) (it|s?he|they)\b[^.?\d]*(\?|\.?$)/,
  },

  // A flight is free, and is known only at its end, on the ground.
  {
    laws: IN_FLIGHT,
    phrase: new RegExp(
      String.raw`\b(?:to|at|on|over|into|reach\w*|hits?|strikes?) (?!${GROUND}|${FIGURE_NAMED})(?:an?|the|its) \S+`,
      "i",
    ),
  },
  {
    laws: IN_FLIGHT,
    phrase: new RegExp(
      String.raw`\b(?:when|as|before) (?!${LANDING}|(?:an?|the) |thrown|launched|fired|dropped)\S+`,
    ),
  },
  { laws: IN_FLIGHT, phrase: /\b(down|along|across) (an?|the) (?!well|shaft)\w+/ },
  {
    laws: IN_FLIGHT,
    phrase:
      /\b(balloon|bird|drone|glider|helicopter|\w*plane|aircraft|jet|rocket|frisbee|lander)\b/,
  },
  {
    laws: /^(free_fall|impact_speed|fall_speed)/,
    phrase: /\b(constant|stead\w+|uniform\w*|an? moving)\b/i,
  },
  {
    laws: /^(free_fall|impact_speed)/,
    phrase: /\bto (a height of )?\d|how high (is|will) it|\b(height|high)\b[^.\d]* above[^.\d]*\?/i,
  },
  {
    laws: /^impact_speed/,
    phrase: /\bdropped/,
    unless: /hit|reach|land|strik|impact|after|f[ae]ll\w* (through )?\d/,
  },
  { laws: /^projectile_/, phrase: /\b(from|off) (an?|the) (?!ground)\w+/ },

  // One motion, of one kind, from start to end.
  {
    laws: /^uniform_motion/,
    phrase: /\b(sits?|then|to go)\b(?! \d)|\baround\b.*\b(velocity|displacement)|what time/i,
  },
  {
    laws: /^uniform_motion/,
    phrase: /\bat [\d.]+ ?(k?m|miles?|s|h|hours?|min\w*)\b(?![/ ]?(\/|per))/,
  },
  {
    laws: /^(velocity_|displacement_time|mean_speed|newton_second)/,
    phrase: /\b(constant|steady|uniform) (speed|velocity)|\bthen\b/,
  },
  { laws: /^(velocity_time|displacement_time)/, phrase: /\d ?\S+ after \d/ },

  // The force is the only one on the body, and the energy the only one that it has.
  { laws: /^newton_second/, phrase: /\bexerts?\b(?! a [^.]* on an? )|\bcarr\w+/ },
  { laws: /^(work|mechanical_power)$/, phrase: /\b(hold|held|carr)\w*/ },
  { laws: /^weight/, phrase: /\bweight of \d.* acceleration(?! of)/ },
  { laws: /^potential_energy/, phrase: /\b(mov|travel|fl[yi])\w*/, unless: /potential/ },
  { laws: /^(lifting|potential_energy)/, phrase: /\b(lift|rais|hoist)\w* from (a height of )?\d/ },
  {
    laws: /^kinetic_energy/,
    phrase: /[\d.]+ ?(\w?J|\w*joules?|\w?eV)\b|\b(need|require|use)\b(?! to)/,
    unless: /kinetic|KE|E_?k/,
  },

  // What goes in is not what comes out, a source is not its load, and a motor is no resistor.
  {
    laws: /^power/,
    phrase: /^(?=.*\b(produc|deliver|output|generat)).*\b(need|requir|consum|us(e|ing)|input)\w*/,
  },
  {
    laws: /^electrical_power/,
    phrase: new RegExp(String.raw`\b(${MACHINE}|lamp|bulb|speaker)\b.*\b(output|produce|deliver)`),
  },
  {
    laws: /^capacitor_energy/,
    phrase: /\b(battery|source|supply) (suppl|deliver|provid|do\b|us)\w*/,
  },
  { laws: RESISTIVE, phrase: /resistance of the (battery|source|supply)|battery.* its resistance/ },
  { laws: RESISTIVE, phrase: new RegExp(String.raw`\b(${MACHINE})\b`) },

  // A law of the whole says nothing of a part, of what holds it, or of what it goes round.
  {
    laws: /^(series|parallel_(resistors|of))/,
    phrase: /\b(through|in|across|by) (an?|the|one) (\w+ )?resistor\b/,
  },
  { laws: /^wave_speed/, phrase: /\b(particle|molecule|piece)s?\b/ },
  {
    laws: /^(density|sensible_heat|latent_heat|moles)/,
    phrase: new RegExp(`(?:g|grams?|lbs?|pounds?) ${VESSEL}|${VESSEL}[^.]* (?:has a mass|weighs)`),
  },
  { laws: /^altitude/, phrase: /\b(speed|velocity|period) of (the )?[A-Z][a-z]+/ },

  // One gas in one vessel, with only the stated changes.
  { laws: /^boyle_law/, phrase: /\b(heat|cool|warm)\w*/ },
  {
    laws: /^(boyle_law|combined_gas|adiabatic)/,
    phrase: /\b(inflat|pump|inject|introduc|load|charg)\w*/,
  },
  { laws: /^ideal_gas/, phrase: /\bfrom an? / },

  // Only the best of engines, between steady reservoirs, has Carnot's efficiency.
  { laws: /^carnot/, phrase: /\befficien\w+/i, unless: new RegExp(BEST, "i") },
  {
    laws: /^carnot/,
    phrase: /\b(highest|maximum|greatest) (\w+ )?temperature\b\D*$|\b(cools|warms|heats) to\b/,
  },

  // Each of these laws holds for one case, and the story must be of that case.
  { laws: /^pendulum/, phrase: /\b(rigid|uniform|large|big)\b/ },
  { laws: /^(orbital_speed|kepler)/, phrase: /\b(held|holds?|sits?|launched)\b/ },
  { laws: /^buoyancy/, phrase: /\b(buoyan|upthrust)\w*/i, unless: /submerg|immers|displac|under/i },
  { laws: /^thin_lens/, phrase: /from the (image|object)/ },
  { laws: /^radioactive_decay/, phrase: /\b(fraction|percent\w*)\b(?!.*(remain|left|undecayed))/ },
];

const GRANTS = /^(assum|treat|tak|us[ei]|giv|express|neglect|ignor|I |we |it is ideal)/i;

/** A clause with no figure, after the figures have begun, tells of an event that nothing accounts for. */
export function looseClauses({ text }: Story, cues: ReadonlySet<string>): string[] {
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
  const phrases = LIMITS.filter(
    ({ laws, unless }) => names.some((name) => laws.test(name)) && !unless?.test(story.text),
  ).flatMap(({ phrase }) => phrase.exec(story.text)?.[0] ?? []);
  const cues = new Set(stepsOf(step).flatMap(({ relation }) => [...relation.cues]));

  // Whether air matters to a thing cannot be told without knowing what it is.
  const things = names.some((name) => IN_FLIGHT.test(name)) ? unknownThings(story) : [];
  return [...phrases, ...things, ...looseClauses(story, cues), ...rivalsAsked(step, story)];
}
