// The cues, joined to the laws and operations that they tell of.
import { wordsIn } from "../../../base/words.ts";
import { type Input, OPERATIONS, type OperationName } from "../../../science/orbit/operations.ts";
import { BY_UNIT, CUES } from "../../../science/physics/laws/cues/index.ts";
import { LAWS } from "../../../science/physics/table.ts";
import { readUnit, type UnitReading } from "../../../science/units/read.ts";
import { listed } from "../reading/phrases.ts";
import { FUNCTION_WORDS, stem } from "../reading/words.ts";

export interface Slot {
  readonly name: string;
  readonly meaning: string;
  /** None, for the name of a body, a frame or a date. */
  readonly unit: UnitReading | undefined;
  readonly kind: Input["kind"];
  /** What NAME, NOUN and SYMBOL stand for in its phrases. */
  readonly own: Readonly<Record<string, string>>;
  readonly givenBy: readonly string[];
  readonly askedBy: string | undefined;
  readonly isOptional: boolean;
  /** It is never negative, so to ask for its size is to ask for it. */
  readonly isSize: boolean;
  /** A figure for it may be negative. Elsewhere, a sign tells of a direction that no cue reads. */
  readonly isSigned: boolean;
  /** It is a length that no thing has for its size. */
  readonly isPath: boolean;
  /** The things whose it may be, if its entry says. */
  readonly owners: string | undefined;
}

export interface Telling {
  readonly name: string;
  /** The arguments that choose it: a `law`, an `equation` or an `operation`. */
  readonly call: Readonly<Record<string, string>>;
  readonly title: string;
  readonly slots: readonly Slot[];
  /** Its lines, by their keywords. */
  says(keyword: string): string[];
}

interface Declared {
  readonly unit?: string | undefined;
  readonly words: readonly string[];
  readonly kind?: Input["kind"];
  readonly usual?: unknown;
  readonly range?: { readonly low: number };
}

const isSymbol = (name: string) => /^\w{1,2}$|_|^[A-Z]{3,}$/.test(name);
const phraseOf = (name: string) =>
  wordsIn(name.toLowerCase().replace(/'s\b/g, "").replace("delta v", "deltav"))
    .filter((word) => !/^(an?|the)$/.test(word))
    .join(" ");

function tellingOf(heading: string, lines: readonly string[]): Telling {
  const says = (keyword: string) =>
    lines.flatMap((line) => (line.startsWith(`${keyword} `) ? line.slice(keyword.length + 1) : []));
  const [name = "", equation] = heading.replace(/^orbit /, "").split(": ");
  const law = equation ? undefined : LAWS.find((one) => one.name === name);
  const operation = heading.startsWith("orbit ") ? OPERATIONS[name as OperationName] : undefined;
  if (!law && !operation && !equation) throw new Error(`the cues tell of no law named ${name}`);

  const variables: Record<string, Declared> = { ...(operation?.inputs ?? law?.variables) };
  for (const line of says("let").flatMap((all) => all.split("; "))) {
    const [, symbol = "", unit, words = ""] = /^(\S+) (?:\[(.*?)\] )?(.*)$/.exec(line) ?? [];
    const known = variables[symbol];
    const isNew = operation ? symbol.startsWith("=") : equation?.split(/\W+/).includes(symbol);
    if (!known && !isNew && symbol !== "ignored") continue;
    const names = [...((unit === undefined && known?.words) || []), ...listed(words)];
    variables[symbol] = { ...known, unit: unit ?? known?.unit, words: names };
  }

  const owned = says("owner").flatMap((line) => line.split("; ").map((one) => one.split(": ")));
  const ownerOf = (symbol: string) =>
    owned.findLast(([symbols = ""]) => symbols.split(" ").includes(symbol))?.[1];
  const slots = Object.entries(variables).map(
    ([symbol, { unit, words, kind, usual, range }]): Slot => {
      const names = words.filter((word) => !isSymbol(word)).map(phraseOf);
      const nouns = names.map((one) =>
        one
          .replace(/ (of|in|from|to|due) .*/, "")
          .split(" ")
          .at(-1),
      );
      const symbols = [symbol, ...words.filter(isSymbol)].map(
        (one) => `'${one.replaceAll("_", "")}`,
      );
      const isAlone =
        Object.values(variables).filter((other) => other.unit === unit && !other.usual).length ===
        1;
      const plainly = isAlone && unit !== undefined ? (BY_UNIT[unit] ?? "#") : "";
      const usually = usual ? (BY_UNIT[symbol === "g" ? "g" : ""] ?? "") : plainly;
      const [given, asked] = [says(`${symbol}:`), says(`${symbol}?`)];
      const isIgnored = symbol === "ignored";
      const isAskable = asked.length > 0 || !(operation || isIgnored || (usual && symbol !== "g"));
      return {
        name: symbol,
        meaning: words[0] ?? symbol,
        unit: unit === undefined ? undefined : readUnit(unit),
        kind: kind ?? "scalar",
        own: {
          NAME: names.join(", "),
          NOUN: [...names, ...nouns].join(", "),
          SYMBOL: symbols.join(", "),
        },
        givenBy: [...(unit === undefined ? [] : ["NAMED"]), ...listed(given.join(", ") || usually)],
        askedBy: isAskable ? [...(operation ? [] : ["ASKED"]), ...asked].join(", ") : undefined,
        isSize: Boolean(operation) || (range?.low ?? -1) >= 0,
        isSigned:
          Boolean(operation) ||
          unit === "K" ||
          says("signed").join(" ").split(" ").includes(symbol),
        isPath:
          unit === "m" && !operation && !ownerOf(symbol) && !/# (long|thick|~)/.test(given.join()),
        owners: ownerOf(symbol) ?? ownerOf("*"),
        isOptional: Boolean(usual || operation) || isIgnored,
      };
    },
  );

  const call: Telling["call"] = operation
    ? { operation: name }
    : law
      ? { law: name }
      : { equation: equation ?? "" };
  const title = operation?.purpose.replace(/[:,].*/, "") ?? law?.equation ?? equation ?? name;
  const titles = law?.titles.filter((one) => /law|equation|principle|formula|effect/.test(one));
  const named = (titles ?? []).map((one) => `about ${phraseOf(one)}`);
  lines = [...lines, ...named];
  return { name, call, title, slots, says };
}

const DECLARED = CUES.replace(/\n {4,}/g, " ")
  .split(/\n(?=\S)/)
  .flatMap((entry) => {
    const [heading = "", ...lines] = entry.split("\n").map((line) => line.trim());
    return heading ? heading.split(" & ").map((one) => tellingOf(one, lines)) : [];
  });

/** A law with no cues of its own is called for by a word that few other titles have. */
function byTitles(name: string, titles: readonly string[]): Telling {
  const words = wordsIn(titles.map(phraseOf).join(" "));
  const isRare = (word: string) =>
    !FUNCTION_WORDS.has(stem(word)) &&
    LAWS.filter((law) => law.titles.join().toLowerCase().includes(word)).length <= 4;
  const cue = [...titles.map(phraseOf), ...words.filter(isRare)].join(", ");
  return tellingOf(name, [`cue ${cue}`, `about ${words.join(", ")}`]);
}

export const TELLINGS: readonly Telling[] = [
  ...DECLARED,
  ...LAWS.filter(({ name }) => !DECLARED.some((telling) => telling.name === name)).map(
    ({ name, titles }) => byTitles(name, titles),
  ),
];

/** Whatever any law may be about. */
export const NOUNS = [
  ...new Set(DECLARED.flatMap(({ says }) => says("things").flatMap(listed))),
  "ANYTHING",
]
  .join(", ")
  .replaceAll("+", "");
