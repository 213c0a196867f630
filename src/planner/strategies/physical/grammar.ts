// The grammar of stories. It is the same for every scene, and takes its nouns, verbs and modifiers
// from the scene's cues. A story is read only if each sentence parses wholly, and whose a figure is,
// and of which moment, follows from where in the parse it stands.
//
// `<noun:body>` is the rule `noun` for the role `body`, and a name that is no rule here is one of the
// checks in `parse.ts`. A phrase with ROLE, VAR or EVENT in it stands for one for each that the scene has.
import { isIn, sameKind } from "../reading/measures.ts";
import { split } from "../reading/phrases.ts";
import { type Happening, owns, QUALIFIED, type Role, type Scene, type Variable } from "./scenes.ts";

/** What a thing can be "at". At a length, a time or an angle, it would be somewhere. */
export function isLevel(variable: Variable): boolean {
  return ["m/s", "Hz", "K", "Pa", "V", "A", "W", "kg/m^3", "m^3/s"].some((kind) =>
    isIn(kind, variable),
  );
}

const oneOf = (...phrases: unknown[]) => `(${phrases.flat().filter(Boolean).join(", ")})`;

export function expanded(phrases: string, { roles, variables, happenings }: Scene): string {
  const [names, symbols] = [roles.map(({ name }) => name), variables.map(({ symbol }) => symbol)];
  const keys = Object.entries({ ROLE: names, VAR: symbols, EVENT: Object.keys(happenings) });
  const copies = split(phrases, ",").map((phrase) => {
    const [mark = "", all] = keys.find(([one]) => phrase.includes(one)) ?? [];
    return all?.map((key) => phrase.replaceAll(mark, key)) ?? phrase;
  });
  return oneOf(...copies);
}

export const OF_SCENE: Readonly<Record<string, string>> = {
  sentence: `(OPENING COMMA|=?)* <joint>? <circumstance>? <part>
    (<settle> <joint> <part>, <aside>, ~(what|how|ASK) <question>)* STOP <end>`,
  joint: `COMMA? CONJUNCTION, COMMA, =, COMMA? (when|as, !{v?} while) <join:when>,
    COMMA? and? then <join:then>`,
  part: "<clause>, <question>, <aside>, <participle>, <statement>, <declared:says>, REMARK",
  clause: `<subject:ROLE> (COMMA !PARTICIPLE)? <predicates:ROLE>, PRESENTING <subject:ROLE>, <actor:VAR> <predicates:VAR>,
    SOMEONE <auxiliaries> <handling:EVENT> <said>, it take <demand> <infinitive>, <demand> is|are NEEDED <infinitive>`,
  question: "<asking:VAR>, <extent:ROLE>, ~(PREPOSITION what|how) <fronted:EVENT>",
  statement: "<sole:VAR> <stating:VAR>",
  /** "Starting from rest, a sled …", and "when operating between …". */
  participle: "~PARTICIPLE (<predicate:ROLE> ~(COMMA [ROLE]), <about:ROLE> <predicate:ROLE>)",
  /** "Takes 2 s to fall": the figure is one that the coming event concerns. */
  demand: "{VAR} <move:VAR>",
  infinitive: `me|us|you? to <plain> <events>, for? [ROLE] to <plain> <predicate:ROLE>,
    for <actor:VAR> to <plain> <predicate:VAR>`,
  purpose: "(in order)? <infinitive>, in|by ~PARTICIPLE <events>, <aside>* to <giving>",
  /** "What current gives a field of 8 mT?" The figure's name says all that the verb could. */
  giving:
    "<unset> (give me|us?, get, produce, result in, correspond to) <stated> <circumstance>* <move>",
  auxiliaries: "(AUXILIARY <auxiliary>, then <join:then>)*",
  having: "<doer:ROLE> <state:ROLE>",
  circumstance: `<declared:with>, in|into (unit of)? <unit>, IDLE, <idealised>,
    IGNORING <ignored>, <ignored> IGNORED`,
  idealised: `(treat|model|regard|consider <anything> as, assume that? (<anything> (is, to be, behave|act as))?)
    <declared:ideal>`,
  ignored: "any? (effect of)? <declared:ignores> (COMMA? and|or <declared:ignores>)*",
  anything: "<mention:ROLE>, it",
  /** "With a period of 2 s". Straight after a thing, it would be that thing's. */
  aside: `<circumstance>, (for|'given|using, !<afterthing> with) <stated> (COMMA? and? <stated>)*,
    !<afterthing> <level:VAR>`,
  stated: "<sole:VAR> <named:VAR>",
};

/** For a role or a variable, as the subject of verbs. */
export const OF_SUBJECT: Readonly<Record<string, (key: string, scene: Scene) => string>> = {
  declared: (keyword, scene) => oneOf(scene.says(keyword)),
  events: (key) => `<event:EVENT:${key}>`,
  predicate: (key, scene) =>
    `<auxiliaries> ${oneOf(`<events:${key}>`, scene.role(key) && `!<moved> <state:${key}>`)} <said>`,
  predicates: (
    key,
  ) => `<predicate:${key}> ((COMMA? and, COMMA|in|by ~PARTICIPLE !weigh|have, (in order)? to,
    COMMA? and? then <join:then>, (when, !{v?} while) ~PARTICIPLE <join:when>) <predicate:${key}>)*`,
  relative: (key) =>
    `COMMA? (and? that|which|who, ~(ADVERB? PARTICIPLE)) <predicates:${key}> COMMA?`,
};

export const OF_ROLE: Readonly<Record<string, (role: Role, scene: Scene) => string>> = {
  /** With what stands before it: "a small 2 kg", "5 L of", "a 20 m high". */
  noun({ attributes, adjectives, descriptions, nouns }, scene) {
    const sizes = attributes.map(({ variable: x, isBare, isOwn }) => {
      const { names } = scene.variable(x);
      // "A 2 mm wire" and "a 13 mm spanner" are not that long.
      const bare = `${/length/.test(names) ? "!GAUGE" : ""} {${x}#} of?`;
      return oneOf(isBare && bare.trim(), isOwn && `{${x}#} (${names})`);
    });
    // Where its substance matters, the noun itself reads that. Heavy water is not water,
    // and a rugby ball is no sphere.
    const made = /SOLID|MATERIAL|solenoid/.test(nouns) ? "MADE {substance=other}" : "MADE|SOLID";
    const sort = `${/GAS|FLUID|water|spring/.test(nouns) ? "!heavy|rugby " : ""}SORT, ${made}`;
    return `(${oneOf(sort, sizes, adjectives, descriptions)} COMMA?)* (${nouns})`;
  },
  /** "A mass of 2 kg and a radius of 3 m", "5 V across it". */
  attributes({ attributes }) {
    const each = attributes.map(({ variable: x, isBare, isOwn, links }) =>
      oneOf(isBare ? `{${x}}` : isOwn && `<named:${x}>`, `{${x}} !of (${links}) it`),
    );
    return `${oneOf(each)} (COMMA? and? ${oneOf(each)})*`;
  },
  /** Attributes come before a relative clause, so those of "a block on a spring of mass 2 kg" are the spring's. */
  details({ name, descriptions, attributes }) {
    const levels = oneOf(attributes.map(({ variable }) => `<level:${variable}>`));
    return `(and? COMMA? ((of !<a>, with|whose|'having)? <attributes:${name}>, ${descriptions}, ${levels}))*
      <close> <circumstance>* <relative:${name}>? (COMMA ~AUXILIARY)?`;
  },
  /** What it has, is or weighs, or what it takes to do something. */
  state({ name, descriptions, attributes }, scene) {
    const being = oneOf(descriptions, "<circumstance>");
    const weights = attributes.map(
      ({ variable: x, isBare }) =>
        isBare && /mass|weight/.test(scene.variable(x).names) && `{${x}#}`,
    );
    return `(have <attributes:${name}>, <being> ${being}) ((and, !<afterthing>) ${being})*,
      weigh {g-} ${oneOf(weights)} !(on|near !earth), take|need|require <demand> to <predicate:${name}>`;
  },
  /** "How long is the rod?" asks for what "2 m long" would give. */
  extent({ name, descriptions }) {
    const pairs = [...descriptions.matchAll(/\{(\w+)\} ([a-z|]+)/g)];
    const asked = oneOf(pairs.map(([, x, adjectives]) => `${adjectives} <ask:${x}>`));
    return `how ${asked} is|was|must|should <told:${name}> [${name}] be?`;
  },
};

function withName({ symbol, symbols }: Variable, names: string, template = ""): string {
  const [name, value] = [`<owned:${symbol}> STEADY? (${names}) <one>`, `{${symbol}#${template}}`];
  return `${name} (COMMA? (${symbols}))? LINK? ABOUT? ${value}, STEADY? ${value} of|in? ${name},
    (${symbols}) =|of|is ${value}`;
}

/** A figure in a place that says what it is, so that it needs no name. A question may stand for it. */
export function figure(variable: Variable, template: string, needsNoun: boolean): string {
  const { symbol: x, nouns } = variable;
  const question = !template && `<moved:any> (what, how much) (${nouns})? <ask:${x}> <move:${x}>`;
  const bare = !needsNoun && `STEADY? ABOUT? {${x}#${template}}`;
  return oneOf(withName(variable, nouns, template), bare, question);
}

/** "Its speed", "the ball's speed", "the voltage across the resistor". */
function quantity({ symbol, symbols }: Variable, names: string, { roles }: Scene): string {
  const name = `<owned:${symbol}> STEADY? (${names}) (${symbols})?`;
  const owners = roles.map(({ name: r, attributes }) => {
    const links = attributes.find(({ variable }) => variable === symbol)?.links;
    return links && `${links.replace(/\bof\b/, "of|for")} <told:${r}> [${r}]`;
  });
  const possessors = roles.map((role) => owns(role, symbol) && `<mention:${role.name}>`);
  return `(${oneOf(possessors)} ${name}, ${name} ((COMMA? in <unit> COMMA?)? ${oneOf(owners)})?)`;
}

export const OF_VARIABLE: Readonly<Record<string, (variable: Variable, scene: Scene) => string>> = {
  /** A figure with a name that says what it is: "an initial speed of 5 m/s", "k = 80 N/m". */
  named: (variable) => withName(variable, variable.names),
  /** "At 300 K" or "at 4200 rpm" needs no verb, where the scene has one variable of that kind. */
  level(variable, { variables, roles }) {
    const { symbol: x, unit } = variable;
    const rivals = variables.filter((one) => unit && one.unit && sameKind(one.unit, unit));
    const isState =
      isLevel(variable) && !QUALIFIED.test(variable.names) && roles.some((one) => owns(one, x));
    return oneOf(isState && rivals.length === 1 && `at {${x}}`);
  },
  /** "A force of 5 N acting on it", or "the force" that was told of. */
  acting: ({ symbol: x, nouns }) => `({${x}}, !{${x}-} <the> (${nouns})) <relative:${x}>?`,
  stating(variable, scene) {
    const { symbol: x, names, symbols } = variable;
    const said = quantity(variable, names, scene);
    return `<named:${x}>, ${said} <circumstance>* (COPULA, equal to) ABOUT? {${x}#},
      change|set (${names}, ${symbols}) to {${x}#}, take|assume (${said}, ${symbols}) (as, to be) {${x}#},
      ${said} as {${x}#}, use|take {${x}#} for|as ${said}`;
  },
  /** What follows the words that ask: "does it go", "is needed to lift it", "does it have". */
  sequel: ({ symbol: x }) => `<move:${x}> (that, at|with? which)? <auxiliaries> <doing:${x}>
    <plain> (<move:${x}> <purpose>)?`,
  doing: ({
    symbol: x,
    openings,
  }) => `${openings.includes("how fast") ? `<owner:ROLE:${x}> <doer:ROLE> <auxiliaries> go|move|travel <move>,` : ""}
    <giving>, <actor:VAR> take to <predicate:VAR>, <doer:ROLE> (take|need|require to)? <predicate:ROLE>, <events:${x}>,
    <owner:ROLE:${x}> <doer:ROLE> <auxiliaries> !<aided:did> have|need <move>,
    (NEEDED, it take, i|we|you need) (<infinitive>, <aside>* to <giving>),
    <aided> (NEEDED, BROUGHT ~(STOP, if, when), i|we|you need|get|expect, that|there|it) <move>`,
  asking(variable, scene) {
    const { symbol: x, names, questionNames, openings, symbols, isSigned, unit } = variable;
    const all = `RESULTING? (${names}, ${questionNames})`;
    const [asked, sequel] = [quantity(variable, all, scene), `<sequel:${x}>?`];
    const size = isSigned ? "(value of)?" : "(MAGNITUDE of)?";
    const rest = `(${sequel}, NEEDED, BROUGHT ~(STOP, COMMA, if, when), NEEDED? <move:${x}> <purpose>)`;
    const stages = scene.happenings.flatMap(({ stage }) => stage ?? []);
    const forms = oneOf(
      `(ASK, <query>) ${size} (${asked}, ${symbols}) ${rest}, <declared:${x}??>`,
      `what ${asked} ${sequel}, what will|would|must|should ${size} ${asked} be`,
      // "What was its speed?" is about an earlier moment than a name for questions means.
      `what was|were ${size} ${stages.includes(0) ? quantity(variable, names, scene) : asked} ${rest}`,
      !isSigned && `how much|many|big|large ${asked} ${sequel}`,
      !isSigned && `how big|large|high|strong|great is ${asked} ${rest}`,
      `(${openings}) ${sequel}, ~(how long) (${openings}) do|will it|that? take`,
      stages.length === 0 &&
        `at what ${all} <circumstance>* (is <statement>, <auxiliaries> <having>)`,
      unit && `how many <unit> (of ${all})? ${rest}`,
    );
    return `<ask:${x}> ${forms},
      what ~mass ~(${all}) <ask:${x}> <owner:ROLE:${x}> <subject:ROLE> <predicates:ROLE>`;
  },
};

type EventRule = (happening: Happening, index: number, key: string, scene: Scene) => string;

export const OF_EVENT: Readonly<Record<string, EventRule>> = {
  /** Told of its subject, or of its object: in the passive, or as a spring both is stretched and stretches. */
  telling({ subjects, objects, needsObject, isErgative, modifiers }, index, key, scene) {
    const any = (keys: string[]) =>
      oneOf(keys.map((k) => (scene.role(k) ? `[${k}]` : `<actor:${k}>`)));
    const rest = (more = "") => `(COMMA? and? (${modifiers}, <aside>, ${more}))*`;
    const verb = (voice: string) => `(~ADVERB (${modifiers}))? <verb:${index}:${voice}>`;
    const mayLack = needsObject ? oneOf(objects.map((one) => `<moved:${one}>`)) : "";
    const [isSubject, isObject] = [subjects, objects].map((keys) => !key || keys.includes(key));
    return oneOf(
      isSubject && `(${verb("active")} ${any(objects)}, ${mayLack} ${verb("active")}) ${rest()}`,
      isObject && key && `${verb("passive")} ${rest(`by ${any(subjects)}`)}`,
      isObject && isErgative && `${verb("active")} ${rest()}`,
    );
  },
  /** Where a scene does not care who connects or stretches a thing, anyone may. */
  handling: ({ subjects }, index) => oneOf(subjects.length === 0 && `<event:${index}:>`),
  /** "From what height was it dropped?" is one of its modifiers, moved to the front. */
  fronted: ({ modifiers }, index) => `<move:any> (${modifiers}) !<moved:any> <auxiliaries>
    <doer:ROLE> <auxiliaries> <event:${index}:ROLE> (to <predicate:ROLE>)?`,
};
