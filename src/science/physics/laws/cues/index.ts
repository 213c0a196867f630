// How people tell of the laws and the orbit operations. A scene is one situation, such as a body
// that falls: the things in it, what they may have and do, and the laws that then hold. The planner
// answers a problem only if all its sentences parse as one scene.
//
// A scene opens with its title. Its lines are:
//   laws       laws and equations. `weight(W=F -m)` calls the law's W F, and is not used to find m
//   operation  `name: inputs > results`, of am_orbit, where `a|b` is either input
//   let        `x [unit] names`, or `x + more names`. A name must mean only x, in the whole scene
//   x?  x??    names that serve only in a question, and openings such as "how far"; whole questions
//   thing      `role variables: nouns`. One thing fills a role, and `role+` may be plural. The variables
//              are its own: `m!` needs no name ("a 2 kg ball"), and `F(on)` is only on it
//   ROLE has   more of its variables      ROLE is   descriptions, before its noun, after it or after "is"
//   event      `subjects > verbs > objects: modifiers`, of roles and variables. With `>>` the object may be
//              the subject, and `object?` may be left out. A question may ask what it mentions, and `+x`
//   first, then, later, last    events that are told in that order. A question's "when" names a late one
//   with       circumstances, which mean the same wherever they stand      says    whole clauses
//   ignores    what may be said to be neglected or absent             ideal   what a thing may be treated as
//   cue        phrases of which one must be said (`x:cue`, to ask or imply x)   only    conditions, in SI
//   usual      `x = figure`, or its name, unless x is given                needs   one with no usual value here
//   signed     the variables that may be negative                          size    unsigned, so asked for as sizes
//   apart      `x y z`: x is never given or asked for together with y or z
//   lasting    what stays as it was when a later turn changes another figure, as a resistance always does
//   assumes    what the answer is to declare
//
// Phrases are written as `planner/strategies/reading/phrases.ts` describes. Articles are skipped, and:
//   [role]     the thing in that role        {x}       a figure for x, with or without its noun
//   {x!} {x#}  with its noun; without it     <x>       with its full name
//   {x:#/2}    what the figure comes to      {x=0 m}   the words imply this figure
//   {x@mass}   look it up, for the last word {x@=name} the figure of that name    {x@}  the word itself
//   {x?} {?}   x, or anything, was asked for {x-}      x has no figure yet        {x~}  the next figure, shared
//   {x<y}      the words imply this condition. `{way=up}` and the like keep a story to one way or kind
//   <first>    nothing has happened yet      <their>   the next word has that article
import { ATOMS } from "./atoms.ts";
import { COLLISIONS } from "./collisions.ts";
import { ELECTRICITY } from "./electricity.ts";
import { ENERGY } from "./energy.ts";
import { FIELDS } from "./fields.ts";
import { FORCES } from "./forces.ts";
import { GASES } from "./gases.ts";
import { HEAT } from "./heat.ts";
import { LIGHT } from "./light.ts";
import { MATTER } from "./matter.ts";
import { MOTION } from "./motion.ts";
import { PHRASES } from "./phrases.ts";
import { ROTATION } from "./rotation.ts";
import { SPACE } from "./space.ts";
import { STRUCTURES } from "./structures.ts";
import { THINGS } from "./things.ts";
import { WAVES } from "./waves.ts";

export const CUES = [
  MOTION,
  FORCES,
  ENERGY,
  COLLISIONS,
  ROTATION,
  MATTER,
  STRUCTURES,
  GASES,
  HEAT,
  ELECTRICITY,
  FIELDS,
  WAVES,
  LIGHT,
  ATOMS,
  SPACE,
].join("");

export const CLASSES: Readonly<Record<string, string>> = { ...THINGS, ...PHRASES };
