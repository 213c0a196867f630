// Everyday words can take a story beyond the situation that a law describes: a ball that falls "to
// a balcony" does not fall the whole height. Each entry has some laws, and what they cannot follow.
import type { Story } from "../reading/story.ts";
import { type Step, stepsOf } from "./derivations.ts";
import { unknownThings } from "./strange.ts";

const IN_FLIGHT = /^(free_fall|impact_speed|fall_speed|projectile_|vertical_throw)/;
const GROUND = "(?:the |level |flat )+(?:ground|floor|bottom|surface|air|horizontal|Moon|Earth)";
const LANDING = String.raw`(?:it )?(?:to )?(?:(?:hit|reach|strik)\w* ${GROUND}|land\w*(?! \w)|land\w* on ${GROUND})`;

const BEYOND: readonly (readonly [laws: RegExp, phrase: RegExp])[] = [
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
  [/^projectile_/, /\b(from|off) (an?|the) (?!ground)\w+/],

  // One steady motion, all the while.
  [/^uniform_motion/, /\b(stands?|sits?|then)\b|\baround\b.*\b(velocity|displacement)|what time/i],
  [
    /^(velocity_|displacement_time|mean_speed|newton_second)/,
    /\b(constant|steady|uniform) (speed|velocity)|\bthen\b/,
  ],
  [/^(work|mechanical_power)$/, /\b(hold|held|carr)\w*/],

  // One gas in one vessel, with only the stated changes.
  [/^boyle_law/, /\b(heat|cool|warm)\w*/],
  [/^ideal_gas/, /\bfrom an? /],
];

/** The phrases of a story that the step's laws cannot follow. */
export function phrasesBeyond(step: Step, story: Story): string[] {
  const names = stepsOf(step).map(({ relation }) => relation.law.name);
  const phrases = BEYOND.filter(([laws]) => names.some((name) => laws.test(name))).flatMap(
    ([, phrase]) => phrase.exec(story.text)?.[0] ?? [],
  );
  // Whether air matters to a thing cannot be told without knowing what it is.
  return names.some((name) => IN_FLIGHT.test(name))
    ? [...phrases, ...unknownThings(story)]
    : phrases;
}
