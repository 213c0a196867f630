// The scenes that the cues declare. Their notation is in `laws/cues/index.ts`.
import { partition, range } from "../../../base/lists.ts";
import { wordsIn } from "../../../base/words.ts";
import { CLASSES, CUES } from "../../../science/physics/laws/cues/index.ts";
import { NAMED } from "../../../science/physics/laws/cues/named.ts";
import { LAWS } from "../../../science/physics/table.ts";
import { readUnit } from "../../../science/units/read.ts";
import { isIn } from "../reading/measures.ts";
import { split } from "../reading/phrases.ts";
import { FUNCTION_WORDS, stem } from "../reading/words.ts";
import { type Declared, lawOf, operationOf, type Rule } from "./rules.ts";

export type Variable = ReturnType<typeof variableOf>;
export type Role = ReturnType<typeof roleOf>;
export type Happening = ReturnType<typeof happeningOf>;
export type Scene = ReturnType<typeof sceneOf>;

/** A scene's lines of one keyword. */
type Says = (keyword: string) => string[];

export const STAGES = ["first", "then", "later", "last"];

/** How a variable with such a name is asked for, unless its scene says. */
const OPENINGS = [
  [/^(orbital |linear |wave )?(speed|velocity)/, "how fast"],
  [/^distance$/, "how far"],
  [/^time$/, "how long"],
] as const;

/** Every scene may keep its words to one of each of these. */
const ASIDES = ["heading", "place", "way", "kind", "substance"];

const KINDS_OF_LAW = /^(law|equation|principle|formula|theorem|relation|criterion|correlation)$/;

/** A figure with no name is never taken for a variable that has one of these in its own. */
export const QUALIFIED =
  /maximum|final|exhaust|terminal|tangential|recoil|angular freq|pressure drop|temperature change/;

const isSymbol = (name: string) => /^\w{1,2}$|_|^[A-Z]{3,}$/.test(name);
const phraseOf = (name: string) =>
  wordsIn(name.toLowerCase().replace(/'s\b/g, "").replace("delta v", "deltav"))
    .filter((word) => !/^(an?|the)$/.test(word))
    .join(" ");
const isListed = (symbol: string, lines: string[]) => lines.join(" ").split(" ").includes(symbol);

/** "Kinetic energy" and "energy", for "final kinetic energy of the body". */
function endsOf(name: string): string[] {
  const elements = split(name, " ");
  const end = elements.findIndex((one) => /^\(?(of|in|due|per)\b|^[~{]/.test(one));
  const head = end < 0 ? elements : elements.slice(0, end);
  const noun = head.findLastIndex((one) => !/[?*]$/.test(one));
  const implied = elements.filter((one) => one.startsWith("{"));
  return range(noun + 1).map((k) => [...head.slice(k), ...implied].join(" "));
}

function variableOf(symbol: string, own: Declared | undefined, lets: string[][], says: Says) {
  const [signs, words] = partition(own?.words ?? [], isSymbol);
  let [unit, names] = [own?.unit, words.map(phraseOf)];
  for (const [, , newUnit, adds, phrases = ""] of lets.filter(([, x]) => x === symbol)) {
    const [marks, said] = partition(split(phrases, ","), (one) => /^'\w+$/.test(one));
    [unit, names] = [newUnit ?? unit, adds ? [...names, ...said] : said];
    signs.push(...marks.map((mark) => mark.slice(1)));
  }
  const [first = own?.words[0] ?? symbol] = names;
  const spelled = first.replace(
    /([A-Z]{3,})/,
    (_, name) => split(CLASSES[name] ?? name, ",")[0] ?? "",
  );
  const meaning = split(spelled, " ")
    .flatMap((word) =>
      /^[~{!]|[?*]$/.test(word) ? [] : word.replace(/[()']|\|\S*|,.*|\S+[?*] ?/g, ""),
    )
    .join(" ");
  const usual = OPENINGS.find(([name]) => name.test(meaning))?.[1] ?? "";
  const asked = split(says(`${symbol}?`).join(", ") || usual, ",");
  const [openings, questionNames] = partition(asked, (one) => /^(how|what|by)\b/.test(one));
  return {
    symbol,
    meaning,
    /** None, for the name of a body, a frame or a date. */
    unit: unit === undefined ? undefined : readUnit(unit),
    isVector: own?.kind === "vector",
    /** It only keeps a story to one place, direction or colour. */
    isAside: unit === undefined && names.length === 0,
    isTorque: unit === "N*m",
    isChange: unit === "delta_K",
    isSigned: isListed(symbol, says("signed")),
    isSize: isListed(symbol, says("size")),
    names: names.join(", "),
    /** The ends of its names, which serve where a verb or a preposition says which variable is meant. */
    nouns: [...names, ...names.flatMap(endsOf)].join(", "),
    symbols: [symbol, ...signs].map((one) => `'${one.replaceAll("_", "")}`).join(", "),
    questionNames: questionNames.join(", "),
    openings: openings.join(", "),
  };
}

function roleOf(line: string, says: Says) {
  const [, name = "", plural, own = "", nouns = ""] = /^(\w+)(\+)? ?(.*?): (.*)$/.exec(line) ?? [];
  const attributes = split([own, ...says(`${name} has`)].join(" "), " ").map((item) => {
    const [, variable = "", bare, links = "of"] = /^(\w+)(!)?(?:\((.*)\))?$/.exec(item) ?? [];
    return { variable, links, isBare: Boolean(bare), isOwn: /\bof\b/.test(links) };
  });
  // A figure may follow the optional word that a noun opens with: "a sealed 2 L flask".
  const openings = split(nouns, ",").flatMap((noun) => /^([a-z|]+)[?*] /.exec(noun)?.[1] ?? []);
  const [adjectives, descriptions] = [openings.join(", "), says(`${name} is`).join(", ")];
  return { name, nouns, adjectives, descriptions, attributes, isPlural: Boolean(plural) };
}

export function owns({ attributes }: Role, symbol: string): boolean {
  return attributes.some(({ variable, isOwn }) => variable === symbol && isOwn);
}

function happeningOf(line: string, stage?: number) {
  const [clause = "", rest = ""] = line.split(/:(?: |$)(.*)/);
  const [doers = "", verbs = "", done = ""] = clause.split(/(?:^| )>>? /);
  const [subjects, objects] = [split(doers, " "), split(done.replace("?", ""), " ")];
  const named = [...rest.matchAll(/[{<+](\w+)/g)].map(([, symbol = ""]) => symbol);
  return {
    stage,
    subjects,
    verbs,
    objects,
    needsObject: /\w$/.test(done),
    isErgative: clause.includes(">>"),
    modifiers: rest.replace(/\+\w+/g, ""),
    /** Those that a question about it may ask for. */
    variables: [...subjects, ...objects, ...named],
  };
}

/** A law may be named, as in "using Ohm's law". */
function citationsOf(rules: readonly Rule[]): string[] {
  return LAWS.filter((law) => rules.some(({ name }) => name === law.name))
    .flatMap(({ titles }) =>
      titles.filter((title) => wordsIn(title).some((word) => KINDS_OF_LAW.test(word))),
    )
    .map((title) => `(use|apply|by|from, according to) ${phraseOf(title)} (to ~ASK)?`);
}

/** A law knows its own range. A scene's own equations are Newton's, and fail near the speed of light. */
function slowSpeeds(rules: readonly Rule[], variables: ReadonlyMap<string, Variable>): string[] {
  const symbols = rules.flatMap(({ call, inputs }) => (call.equation ? Object.values(inputs) : []));
  const isSpeed = (x: string) => x !== "c" && isIn("m/s", variables.get(x));
  return [...new Set(symbols)].filter(isSpeed).map((x) => `${x} < 3e7`);
}

function sceneOf(title: string, lines: readonly string[]) {
  const said = new Map<string, string[]>();
  const says: Says = (keyword) => said.get(keyword) ?? [];
  for (const line of lines) {
    const [, keyword = "", rest = ""] = /^(\w+ (?:has|is)(?= )|\S+) (.*)$/.exec(line) ?? [];
    said.set(keyword, [...says(keyword), rest]);
  }
  const items = (keyword: string) => says(keyword).flatMap((line) => split(line, ";"));
  const rules = [
    ...items("laws").map((law) => lawOf(law, says("needs"))),
    ...says("operation").map(operationOf),
  ];
  said.set("with", [...says("with"), ...citationsOf(rules)]);

  const declared = new Map(rules.flatMap((rule) => rule.declared).reverse());
  const lets = [...items("let"), ...ASIDES].map(
    (item) => /^(\S+) ?(?:\[(.*?)\] ?)?(\+ )?(.*)$/.exec(item) ?? [],
  );
  const symbols = new Set([...[...declared.keys()].reverse(), ...lets.map(([, x = ""]) => x)]);
  const variables = new Map(
    [...symbols].map((x) => [x, variableOf(x, declared.get(x), lets, says)]),
  );
  const roles = says("thing").map((line) => roleOf(line, says));
  return {
    title,
    rules,
    roles,
    variables: [...variables.values()],
    conditions: [
      ...says("only").flatMap((line) => split(line, ",")),
      ...slowSpeeds(rules, variables),
    ],
    happenings: [
      ...says("event").map((line) => happeningOf(line)),
      ...STAGES.flatMap((word, stage) => says(word).map((line) => happeningOf(line, stage))),
    ],
    lines: [...said].flatMap(([keyword, all]) => all.map((rest) => `${keyword} ${rest}`)),
    says,
    items,
    role: (name: string) => roles.find((role) => role.name === name),
    variable: (symbol: string) => variables.get(symbol) as Variable,
  };
}

const entriesOf = (cues: string) =>
  cues
    .replace(/\n {4,}/g, " ")
    .trim()
    .split(/\n+(?=\S)/)
    .map((entry) => entry.split("\n").flatMap((line) => line.trim() || []))
    .map(([title = "", ...lines]) => [title, lines] as const);

const DECLARED = entriesOf(CUES).map(([title, lines]) => sceneOf(title, lines));
const FURTHER = new Map(entriesOf(NAMED));

const keyWordsOf = (title: string) =>
  wordsIn(phraseOf(title)).filter((word) => !FUNCTION_WORDS.has(stem(word)));

/**
 * A law that is in no scene has one with no things. Any word of a title may be what sets the law
 * apart, as "choked" or "isothermal" does, so all of them must be said.
 */
function scenesOfTitles({ name, titles, variables }: (typeof LAWS)[number]): Scene[] {
  const all = Object.entries<Declared>(variables);
  const isPlain = ({ unit = "", words }: Declared) =>
    !/^m?$/.test(unit) &&
    !QUALIFIED.test(words[0] ?? "") &&
    all.filter(([, other]) => other.unit === unit).length === 1;
  const figures = all.map(([x, own]) => (isPlain(own) ? `{${x}}` : `<named:${x}>`));
  // A word that the further lines give a meaning, as "Balmer" has, is no longer harmless.
  const further = FURTHER.get(name) ?? [];
  const meant = further.flatMap((line) => (line.startsWith("with") ? wordsIn(line) : []));
  const harmless = titles.flatMap(keyWordsOf).filter((word) => !meant.includes(word));
  return titles.map((title) =>
    sceneOf(name.replaceAll("_", " "), [
      `laws ${name}`,
      ...keyWordsOf(title).flatMap((word) => (KINDS_OF_LAW.test(word) ? [] : `cue ${word}`)),
      `with of|for|in|using|across|through (${harmless.join(", ")})*`,
      `with at|of|in|for|and ${figures.join("|")}`,
      ...further,
    ]),
  );
}

const told = new Set(DECLARED.flatMap(({ rules }) => rules.map(({ name }) => name)));

export const SCENES = [
  ...DECLARED,
  ...LAWS.filter(({ name }) => !told.has(name) || FURTHER.has(name)).flatMap(scenesOfTitles),
];
