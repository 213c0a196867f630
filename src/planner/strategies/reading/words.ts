// Words as the strategies compare them, and the few that need no accounting for.
import { uninflected, wordsIn } from "../../../base/words.ts";

/** A table that is written as `key:value, key:value`. */
export function tableOf(pairs: string): ReadonlyMap<string, string> {
  return new Map(pairs.split(/,\s+/).map((pair) => pair.split(":") as [string, string]));
}

/** Irregular forms, other spellings, and words that an ending would turn into others. */
const FORMS =
  tableOf(`velocity:speed, velocities:speed, radii:radius, maximal:maximum, max:maximum, minimal:minimum,
  min:minimum, indices:index, temp:temperature, electrical:electric, center:centre,
  centers:centre, maneuver:manoeuvre, fueled:fuelled, goes:go, going:go, went:go, doing:do,
  does:do, done:do, did:do, used:use, using:use, fell:fall, fallen:fall, threw:throw,
  thrown:throw, shot:shoot, held:hold, ran:run, kept:keep, hung:hang, took:take, taken:take,
  flew:fly, drove:drive, driven:drive, struck:strike, given:give, made:make, got:get, sent:send,
  burnt:burn, lost:lose, drawn:draw, has:have, had:have, having:have, note:remark, notes:remark,
  plane:planar, planes:planar, street:ground, pavement:ground, gone:go, flown:fly, brought:bring,
  heard:hear, feel:experience, feels:experience, felt:experience, spun:spin, slid:slide, froze:freeze, frozen:freeze, shone:shine,
  lying:lie, tied:tie, rose:rise, risen:rise, began:begin, came:come, stuck:stick,
  sidewalk:ground, swung:swing, mains:outlet, keys:key, kart:cart, tug:tugboat, glycerine:glycerol, tabletop:table, wound:wind, sank:sink, fed:feed, aluminum:aluminium`);

export function stem(word: string): string {
  const plain = word.toLowerCase().replace(/'s?$/, "");
  return uninflected(FORMS.get(plain) ?? plain);
}

export function isPlural(word: string): boolean {
  return /[^'i]s$/.test(word) && stem(word) === stem(word.slice(0, -1));
}

const PARTICIPLES =
  /[^e]ed$|^(fell|fallen|thrown|threw|shot|held|kept|hung|taken|took|driven|drove|flew|ran|went|struck|given|made|sent|burnt|lost|drawn|done|swung|hit|put|set|left|brought|spread|heard|felt|spun|let|slid|wound|frozen|shone|cut|found|bent|gone|flown|risen)$/i;

/** Or a past tense, which is mostly the same word. */
export function isParticiple(word: string): boolean {
  return PARTICIPLES.test(word);
}

export function vocabulary(...texts: string[]): ReadonlySet<string> {
  return new Set(texts.flatMap(wordsIn).map(stem));
}

/** They hold a sentence together. Every other word must be declared by what is planned. */
export const FUNCTION_WORDS = vocabulary(
  `a an the of for to in on at with by as and is are was were am be being do have will would
  should must it its this that there which whose if when so I me my we us our you your he she his
  her they their them`,
);

/** With the words that put a question about a formula. */
export const GRAMMAR: ReadonlySet<string> = new Set([
  ...FUNCTION_WORDS,
  ...vocabulary(
    `been these those here what where then can could need want get give find calculate compute determine
    evaluate obtain show state report tell let s suppose assume consider take use know following value
    answer result question problem equal now also just exactly exact numerically about such work out
    ok okay whether check decide estimate derive homework together list like stuck may`,
  ),
]);

export const ASKS = /\?|\b(what|how|find|calculate|compute|evaluate|determine)\b/i;
