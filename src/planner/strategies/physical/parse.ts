// Runs the grammar over a story, with the checks that its rules call on: what a pronoun stands for,
// whether a thing is the one that was told of, and whether events come in their order.
import { at } from "../../../base/lists.ts";
import { CLASSES } from "../../../science/physics/laws/cues/index.ts";
import { attemptAt, distinct, type Parser, phrasesOf } from "../reading/phrases.ts";
import type { Story } from "../reading/story.ts";
import { isParticiple, isPlural } from "../reading/words.ts";
import {
  expanded,
  figure,
  isLevel,
  OF_EVENT,
  OF_ROLE,
  OF_SCENE,
  OF_SUBJECT,
  OF_VARIABLE,
} from "./grammar.ts";
import { ask, bind, lookUp, next, number, previous, type Reading } from "./reading.ts";
import { owns, type Role, type Scene, STAGES } from "./scenes.ts";

const phrase = phrasesOf<Reading>(CLASSES, elementOf);

const BEING = /^(is|are|am|was|were|be|been|being)$/;
const HAVING = /^(has|have|had|having)$/;
const OUTSIDE_CLAUSES = { gap: undefined, joint: undefined, auxiliary: undefined };

const roleOf = ({ attempt }: Reading, name: string) => attempt.scene.role(name) as Role;
const isNewcomer = ({ cast }: Reading, name: string) => !cast[name] && Object.keys(cast).length > 0;

/** Whether a pronoun may stand for the role. "It" is the topic, unless it is an object. */
function isMeant(pronoun: string, { cast, topic }: Reading, role: Role, isObject = false): boolean {
  const told = cast[role.name];
  const people = Object.values(cast).filter(({ isPerson }) => isPerson);
  if (/^(he|she|him|his|her|my|our)$/.test(pronoun))
    return told?.isPerson === true && people.length === 1;
  if (/^(they|them|their)$/.test(pronoun)) return told !== undefined && role.isPlural;
  return /^its?$/.test(pronoun) && told?.isPerson === false && (isObject || role.name === topic);
}

/** A later mention may only repeat words of the first, so "a block" or "the large block" is another thing. */
function cast(role: Role, start: Reading, reading: Reading): Reading[] {
  const tokens = reading.attempt.tokens.slice(start.at, reading.at);
  const words = tokens.filter(({ measure }) => !measure).map(({ stem }) => stem);
  const [known, noun] = [reading.cast[role.name], previous(reading)];
  const isNew = tokens[0]?.isIntroduced;
  const is = (nouns: string) => phrase(nouns)({ ...reading, at: reading.at - 1 }).length > 0;
  if (isPlural(noun.written) && !noun.name && !role.isPlural) return [];
  if (known) {
    const others = words.filter((word) => !known.words.includes(word) && word !== "two");
    return !isNew && others.every((word) => word === noun.stem && is("GENERIC")) ? [reading] : [];
  }

  const isAnothers = Object.values(reading.cast).some((other) => other.words.at(-1) === noun.stem);
  if (isAnothers && !isNew && tokens.length === 1) return [];
  const isPerson = is("PERSON");
  const topic = reading.topic ?? (isPerson ? undefined : role.name);
  return [{ ...reading, cast: { ...reading.cast, [role.name]: { words, isPerson } }, topic }];
}

/** A pronoun, a role's noun with what stands before it, or just the noun that it was told of by. */
function mention(start: Reading, name: string, isObject = false): Reading[] {
  const [role, word, onward] = [roleOf(start, name), next(start), { ...start, at: start.at + 1 }];
  if (isMeant(word?.written.toLowerCase() ?? "", start, role, isObject)) return [onward];
  const isAgain = word && !role.isPlural && start.cast[name]?.words.at(-1) === word.stem;
  const nouns = [...(isAgain ? [onward] : []), ...phrase(`<noun:${name}>`)(start)];
  return nouns.flatMap((reading) => cast(role, start, reading));
}

/** The verbs inside a noun phrase are no part of the clause around it. */
function inPassing(outer: Reading, read: Parser<Reading>): Reading[] {
  const { gap, joint, auxiliary } = outer;
  const readings = read({ ...outer, ...OUTSIDE_CLAUSES });
  return distinct(readings.map((one) => ({ ...one, gap, joint, auxiliary })));
}

const thing = (outer: Reading, name: string, isObject = false) =>
  inPassing(outer, (inner) => mention(inner, name, isObject).flatMap(phrase(`<details:${name}>`)));

/** Events are told in their order. "Has driven", or a past tense after a present one, would go back. */
function isInOrder(reading: Reading, stage: number | undefined, verb: string): boolean {
  const { gap, joint, auxiliary = "", isPresent, asked } = reading;
  if (HAVING.test(auxiliary) && !gap && !asked?.isCurrent) return false;
  if (stage === undefined) return joint !== "then";
  if (gap || (asked && stage > 0 && !joint)) return stage > 0;

  const isPast = /^(was|were)$/.test(auxiliary) || (isParticiple(verb) && !auxiliary);
  const isBehind = joint === "then" ? stage === 0 || reading.stage > 0 : stage < reading.stage;
  return !isBehind && !(isPast && isPresent);
}

/** An event keeps its verb, unless that is a plain one: who walks does not also swim. */
function verb(start: Reading, index: string, voice: string): Reading[] {
  const { auxiliary = "", gap, joint, verbs, moments, attempt } = start;
  const { stage, variables, verbs: phrases } = at(attempt.scene.happenings, Number(index));
  const { written = "", stem = "" } = next(start) ?? {};
  const readings = phrase(phrases)(start);
  if (readings.length === 0 || (gap && !variables.includes(gap))) return [];

  const isPlain = phrase("PLAIN")(start).length > 0;
  const isInVoice =
    voice === "passive"
      ? isParticiple(written) && !HAVING.test(auxiliary)
      : !(isParticiple(written) && BEING.test(auxiliary));
  const isSame = isPlain || (verbs[index] ?? stem) === stem;
  const isOngoing = start.at > 0 && previous(start).written === "been" && written.endsWith("ing");
  if (!isInVoice || !isSame || isOngoing || !isInOrder(start, stage, written)) return [];

  const isStaged = stage !== undefined && !gap;
  return readings.map((reading) => ({
    ...reading,
    ...OUTSIDE_CLAUSES,
    verbs: isPlain ? verbs : { ...verbs, [index]: stem },
    moments: joint === "when" ? [...moments, Number(index)] : moments,
    stage: isStaged ? Math.max(stage, reading.stage) : reading.stage,
    isPresent:
      reading.isPresent || (isStaged && (/^(is|are)$/.test(auxiliary) || isPlural(written))),
  }));
}

/** Each gives the readings that go on from here, or says whether this one may. */
type Check = (reading: Reading, key: string, more: string) => unknown;

const CHECKS: Readonly<Record<string, Check>> = {
  mention: (reading, role) => mention(reading, role),
  doer: (reading, role) => thing(reading, role),
  actor: (reading, x) => inPassing(reading, phrase(`<acting:${x}>`)),
  verb,
  ask,
  /** A story is of one scene. "A spring has …", tied to nothing that was told before, opens another. */
  subject(start, role) {
    const isUntied = isNewcomer(start, role) && /^(an?)?$/.test(next(start)?.article ?? "");
    return thing(start, role)
      .filter((reading) => !isUntied || next(reading)?.written !== "has")
      .map((reading) => (reading.cast[role]?.isPerson ? reading : { ...reading, topic: role }));
  },
  /** Once the story is under way, an event with no figure could only be a further one. */
  event(start, index, key) {
    const stage = STAGES[at(start.attempt.scene.happenings, Number(index)).stage ?? -1];
    const isFurther =
      start.stage > 0 && !start.gap && !start.asked?.isCurrent && /then|later/.test(stage ?? "");
    return phrase(`<telling:${index}:${key}>`)(start).filter(
      ({ data }) => !isFurther || data !== start.data,
    );
  },
  /** A question is about the scene's end, so its "when" can name no other moment. */
  end(reading) {
    const { asked, moments, attempt } = reading;
    const isAtEnd = moments.every((index) => {
      const { stage, variables } = at(attempt.scene.happenings, index);
      if (stage === undefined || !asked?.isCurrent) return true;
      return stage >= STAGES.indexOf("later") && variables.includes(asked.variable);
    });
    const past = asked && { ...asked, isCurrent: false };
    return (
      isAtEnd && [{ ...reading, ...OUTSIDE_CLAUSES, nounEnd: undefined, moments: [], asked: past }]
    );
  },
  /** With "its" or "her" before its name, a variable must be that thing's. */
  owned(reading, x) {
    const article = next(reading)?.article ?? "";
    if (!/^(its|his|her|their|my|our)$/.test(article)) return true;
    const owners = reading.attempt.scene.roles.filter((role) => owns(role, x));
    const isNobodys =
      article === "their" ? owners.length === 0 : Object.keys(reading.cast).length === 0;
    return isNobodys || owners.some((role) => isMeant(article, reading, role));
  },
  /** Anything has a mass or a density, so with no owner named, it must be that of all that is told of. */
  sole: (reading, x) =>
    phrase("INTRINSIC !(of|in|for !FIGURE)")(reading).length === 0 ||
    /^(its|his|her)$/.test(next(reading)?.article ?? "") ||
    Object.keys(reading.cast).every((role) =>
      roleOf(reading, role).attributes.some(({ variable }) => variable === x),
    ),
  /** A question cannot take a thing as known, "the cliff", where only others were told of. */
  told: (reading, role) =>
    !isNewcomer(reading, role) ||
    roleOf(reading, role).isPlural ||
    phrase("<the> !GENERIC")(reading).length === 0,
  /** "Forces of 20 N" are not one force of 20 N. */
  one: (reading) =>
    !isPlural(previous(reading).written) ||
    phrase("COUNTED")({ ...reading, at: reading.at - 1 }).length > 0,
  query: ({ attempt, at }) =>
    attempt.tokens.find(({ stem }, k) => k >= at && stem === ".")?.written === "?",
  owner: (reading, role, x) => owns(roleOf(reading, role), x),
  /** "While running" is as likely said of a person as of the topic. */
  about: ({ joint, topic, cast }, role) =>
    joint === "when" && topic === role && !Object.values(cast).some(({ isPerson }) => isPerson),
  /** A state that a question supposes would change one that was told. */
  unset: ({ data, attempt }) =>
    attempt.scene.variables.every(
      (one) => !isLevel(one) || !data[one.symbol] || data[one.symbol]?.isFact,
    ),
  close: (reading) => [{ ...reading, nounEnd: reading.at }],
  afterthing: ({ nounEnd, at }) => nounEnd === at,
  first: ({ stage }) => stage === 0,
  the: (reading) => next(reading)?.article === "the",
  their: (reading) => next(reading)?.article === "their",
  a: (reading) => next(reading)?.isIntroduced && next(reading)?.measure,
  unit: (reading) => phrase("UNIT")({ ...reading, wanted: reading.at }),

  move: (reading, x) => [{ ...reading, gap: x || undefined }],
  moved: ({ gap }, x) => (x ? gap === x : gap),
  join: (reading, joint) => [{ ...reading, joint }],
  auxiliary: (reading) => [{ ...reading, auxiliary: previous(reading).written.toLowerCase() }],
  being: ({ auxiliary = "" }) => BEING.test(auxiliary),
  aided: ({ auxiliary }, word) => (word ? auxiliary === word : auxiliary),
  plain: (reading) => [{ ...reading, auxiliary: undefined }],
  said: (reading) =>
    reading.joint !== "then" && [{ ...reading, joint: undefined, auxiliary: undefined }],
  settle: (reading) => [{ ...reading, joint: undefined, auxiliary: undefined, nounEnd: undefined }],
};

/** The elements in braces that are no phrases, by their marks. `cues/index.ts` describes them. */
const MARKS: typeof CHECKS = {
  "=": (reading, x, text) => bind(reading, x, { text, isImplied: true }),
  "@": lookUp,
  "#": number,
  "~": (reading, x) => number(reading, x, "").map((one) => ({ ...one, at: reading.at })),
  "<": (reading, x, bound) => [
    { ...reading, conditions: [...reading.conditions, `${x} < ${bound}`] },
  ],
  "-": ({ data }, x) => !data[x],
  "?": ({ asked }, x) => asked && (!x || asked.variable === x),
};

function ruleOf(text: string, scene: Scene): string {
  const [, x = "", mark, template = ""] = /^\{(\w+)([:!])?(.*)\}$/.exec(text) ?? [];
  if (x) return figure(scene.variable(x), template, mark === "!");

  const [name = "", key = "", more = ""] = text.slice(1, -1).split(":");
  return (
    OF_SCENE[name] ??
    OF_SUBJECT[name]?.(key, scene) ??
    OF_ROLE[name]?.(scene.role(key) as Role, scene) ??
    OF_VARIABLE[name]?.(scene.variable(key), scene) ??
    OF_EVENT[name]?.(at(scene.happenings, Number(key)), Number(key), more, scene) ??
    `<named:${name}>`
  );
}

function elementOf(text: string): Parser<Reading> {
  if (text.startsWith("[")) return (reading) => thing(reading, text.slice(1, -1), true);
  const [, x = "", mark = "", rest = ""] = /^\{(\w*)(.)(.*)\}$/.exec(text) ?? [];
  const [name = "", key = x, more = rest] = text.startsWith("<")
    ? text.slice(1, -1).split(":")
    : [];
  const check = MARKS[mark] ?? CHECKS[name];
  if (check)
    return (reading) => {
      const result = check(reading, key, more);
      return Array.isArray(result) ? result : result ? [reading] : [];
    };

  const rules = new Map<Scene, Parser<Reading>>();
  return (reading) => {
    const { scene } = reading.attempt;
    if (!rules.has(scene)) rules.set(scene, phrase(expanded(ruleOf(text, scene), scene)));
    return rules.get(scene)?.(reading) ?? [];
  };
}

function startOf(tokens: Story, scene: Scene): Reading {
  const attempt = { ...attemptAt(tokens), scene };
  return {
    attempt,
    at: 0,
    data: {},
    conditions: [],
    answered: [],
    cast: {},
    verbs: {},
    stage: 0,
    moments: [],
  };
}

/** The readings of the phrases, wherever in the story they stand. */
export function found(phrases: string, tokens: Story, scene: Scene): Reading[] {
  const [start, parser] = [startOf(tokens, scene), phrase(phrases)];
  return tokens.flatMap((_, at) => parser({ ...start, at }));
}

export function isSaid(phrases: string, tokens: Story, scene: Scene): boolean {
  return found(phrases, tokens, scene).length > 0;
}

/** Every reading of the whole story as the scene. */
export function parse(tokens: Story, scene: Scene) {
  const start = startOf(tokens, scene);
  const readings = phrase("<sentence>*")(start).filter(({ at }) => at === tokens.length);
  return { readings, attempt: start.attempt };
}
