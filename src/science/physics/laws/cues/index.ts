// How people tell of each law and each orbit operation. The planner answers a problem only if every
// word of it is a function word, or is accounted for here by a law that it uses.
//
// An entry opens with laws (`a & b`), an `orbit` operation, or `name: equation`. Its lines are:
//   cue      phrases of which one must be said      about    phrases that change nothing
//   things   roles, each for one thing (+: two)     only     conditions on the figures, in SI
//   x:       the phrases that give x                x?       those that ask for it
//   let      `x [unit] names`; no unit: more names  assumes  what the answer is to declare
//   needs    an operation's inputs (`a|b`: either)   signed   the variables that may be negative
//   owner    `x y: things` whose x and y may be (*: all others). Otherwise the first role's, or the cue's
//   passing  the variables that go to a thing or from it, and that it cannot have
// A variable is also given and asked for by its names. One named `ignored` may be given, and cancels.
//
// In a phrase, words match in any inflection, and articles are skipped:
//   a|b  a?  a*   either, optional, repeated        CLASS    phrases from CLASSES, or a kind of token
//   #             the figure, perhaps named         _        any other figure
//   ~a            said, but not accounted for here  . .. ... a gap in the clause, sentence or story
//   ^ $           the start and end of a clause     'x       exactly this symbol
//   !a            not said so far              END      the end of the story
//   X@density     that figure of the thing X        X@=name  the figure of that name
//   … => #/2      what the figure then comes to     … => each  it serves several variables
//   <law.x        another law's result              +phrase  harmless once its figure is given
import { ELECTRICITY } from "./electricity.ts";
import { MATTER } from "./matter.ts";
import { MOTION } from "./motion.ts";
import { GRAVITY, PHRASES } from "./phrases.ts";
import { SPACE } from "./space.ts";
import { THINGS } from "./things.ts";
import { WAVES } from "./waves.ts";

export const CUES = [MOTION, MATTER, ELECTRICITY, WAVES, SPACE].join("");

/** A story may have one word of each kind: a second would be another place, agent or event. */
export const RIVALS = [
  ...["HEIGHTS", "GROUND", "SOURCE", "MACHINE"],
  "planet, star, asteroid",
  "lens, mirror",
  "red, green, blue, violet, yellow, ultraviolet, infrared, microwave, radio, gamma",
  "circle, track, curve, bend, corner",
  "launch, fire, throw, kick, shoot, toss, serve, pitch",
  "push, pull, drag, tow",
  "walk, run, drive, fly, ride, sail, cycle, swim, jog, sprint, glide, skate, ski",
  "STRETCHES",
];

export const CLASSES: Readonly<Record<string, string>> = { ...THINGS, ...PHRASES };

/** What gives a law's only variable in this unit, unless its entry says (and any usual g). Otherwise any figure does. */
export const BY_UNIT: Readonly<Record<string, string>> = {
  g: GRAVITY,
  "": "",
  m: "",
  kg: "MASS",
  s: "DURATION",
  N: "FORCE",
  K: "at #, ~at _ and #",
  rad: "at #",
  "m/s": "SPEED",
  delta_K: "by #, <warming.dT",
};
