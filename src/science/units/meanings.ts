// The names of units that mean more than one thing.
import { at } from "../../base/lists.ts";
import { choose, isTryingReadings, lean, type Question } from "./choices.ts";
import type { Cursor } from "./tokens.ts";

const POUND = /^(lbs?|pounds?|oz|ounces?)$/i;
const LIQUID = /^(gals?|qt|pt|floz|fl_oz|(gallon|quart|pint|fluid_ounce)s?)$/;
const TON = /^tons?$/i;

/** Beside one of these, a C or an F that divides is a degree. */
const THERMAL =
  /btu|cal|\b(k?W|kJ|k?g|lbm?|ft|in|hr?|k?mol|ppm|[mμu]V)(?![a-z])|%|^[^a-z]*(e[^a-z]+)?[CF]$/i;

export const [MASS, FORCE] = [0, 1];

/** Each quantity has a pound of its own: one may be a mass, and the next a force. */
export function poundIn(text: string): string {
  return `the pound or ounce in "${text.trim().slice(0, 40)}"`;
}

const symbolIn = (text: string, symbol: string) => `the ${symbol} in "${text.trim().slice(0, 40)}"`;

/** The `25 C` of a T is in degrees, and the `3 g` of an a in gravities. */
export function leanByName(name: string, text: string): void {
  const isTemperature = /^(?:d|[Dd]elta_?)?(?:T(?![a-z]{4})|[Tt]emp)/.test(name);
  const symbols = isTemperature ? "CF" : /^a(?:$|_|cc)/.test(name) ? "g" : "";
  for (const symbol of symbols) if (text.trim().endsWith(symbol)) lean(symbolIn(text, symbol), 1);
}

/** Where only one reading can be followed, an open question is at least reported. */
export function chooseAt(cursor: Cursor, question: Question): number {
  const meaning = choose(question);
  if (!isTryingReadings() && question.likely === undefined) {
    const { subject, meanings, remedy } = question;
    cursor.doubts.add(`ambiguous-unit: ${subject} was read as ${meanings[meaning]}; ${remedy}`);
  }
  return meaning;
}

/** 1 for a degree, 0 for the coulomb or the farad, and nothing where `C/min` may be either. */
function likelyDegree(cursor: Cursor, isDivisor: boolean): number | undefined {
  const { source } = cursor;
  if (isDivisor) return Number(THERMAL.test(source) && !/C\s*(\^|²)/.test(source));
  const divisor = cursor.peek(2).text;
  return /^(min|hr?|km)$/.test(divisor) ? undefined : Number(/^[mk]?W$/.test(divisor));
}

/** Whether the `ms` that comes next, with a negative power, is a metre and a second. */
export function splitsMs(cursor: Cursor): boolean {
  const isNegative = [1, 2, 3]
    .map((k) => cursor.peek(k).text)
    .join(" ")
    .match(/^(\^ (\( )?)?-( |$)/);
  if (cursor.peek().text !== "ms" || !cursor.peek(1).tight || !isNegative) return false;
  const meaning = chooseAt(cursor, {
    subject: "ms with a negative power",
    meanings: ["a power of the millisecond", "a metre times a power of the second"],
    remedy: "write m/s or 1/ms",
  });
  return meaning === 1;
}

/** What a symbol stands for where its own meaning makes no sense: `3 g` of acceleration, `20 C` in `F`. */
function rareMeaning({ source }: Cursor, name: string): string | undefined {
  if (name === "kg") return /kg\s*\/\s*[cm]m\W?[2²]/.test(source) ? "kgf" : undefined;
  if (!/^[gCF]$/.test(name) || !/^[-−+\d.\s]*[gCF]\s*$/.test(source)) return undefined;
  return name === "g" ? "g0" : `deg${name}`;
}

const CONSTANTS: Readonly<Record<string, readonly [unit: string, name: string, value: string]>> = {
  g: ["the gram", "standard gravity", "g0"],
  h: ["the hour", "Planck's constant", "(2 * pi * hbar)"],
  G: ["the gauss", "the constant of gravitation", "(6.6743e-11 m^3/(kg*s^2))"],
};

/** Units that run together below a bar, as in `W/mK`, and a letter that is a factor of its own, as in `2 kg * g`. */
export function withDoubtsSettled(text: string): string {
  return text
    .replace(/(?<=\/\s*\(?\s*)(c?m[23²³]?|kg|g|k?mol)(K|s|h)\b/g, (written, first, second, k) => {
      const isApart =
        !/^m[Ks]$/.test(written) ||
        choose({
          subject: `the ${written} below the bar`,
          meanings: ["one unit", `m*${second}`],
          likely: Number(/(?:W|kg)\s*\/\W*$/.test(text.slice(0, k))),
          isRare: true,
          remedy: `write m*${second}`,
        }) === 1;
      return isApart ? `${first}·${second}` : written;
    })
    .replace(/(?<=[*×] )[ghG](?=\s*$| [*×/])|^[hG](?= ?\* ?[\dc(])/g, (letter) => {
      const [unit = "", name = "", value = ""] = CONSTANTS[letter] ?? [];
      if (/^[^*×]*(?:W|A) [*×] h$/.test(text) || !/\d/.test(text)) return letter;
      const remedy = `put a number before ${unit}, or write ${value}`;
      return choose({ subject: `the lone ${letter}`, meanings: [unit, name], remedy })
        ? value
        : letter;
    });
}

/** The name, as one that leaves no doubt. */
export function plainName(cursor: Cursor, name: string, isDivisor: boolean): string {
  if (POUND.test(name)) {
    const meaning = choose({
      subject: poundIn(cursor.source),
      meanings: ["a mass", "a force"],
      remedy: "write lbm or lbf",
    });
    return meaning === MASS ? name : /^o/i.test(name) ? "ozf" : "lbf";
  }
  if (LIQUID.test(name.length > 3 ? name.toLowerCase() : name)) {
    const meaning = chooseAt(cursor, LIQUID_MEASURE);
    return `${at(["us", "imperial"], meaning)}_${name}`;
  }
  if (TON.test(name)) {
    const meaning = chooseAt(cursor, {
      subject: "ton",
      meanings: ["the US short ton", "the tonne", "the imperial long ton"],
      remedy: "write short_ton, tonne or long_ton",
    });
    return at(["short_ton", "tonne", "long_ton"], meaning);
  }
  if (name === "kt") {
    const meanings = ["the knot", "the kilotonne"];
    const meaning = choose({
      subject: "kt",
      meanings,
      likely: 0,
      remedy: "write knot or kilotonne",
    });
    return meaning === 0 ? name : "kilotonne";
  }
  const rare = rareMeaning(cursor, name);
  if (rare) {
    const subject = symbolIn(cursor.source, name);
    const meanings = ["what it is in SI", rare];
    return choose({ subject, meanings, likely: 0, isRare: true, remedy: `write ${rare}` })
      ? rare
      : name;
  }
  if (name === "mhz") {
    const meanings = ["MHz", "mHz"];
    return at(meanings, chooseAt(cursor, { subject: name, meanings, remedy: "write MHz or mHz" }));
  }
  if ((name === "C" || name === "F") && (isDivisor || cursor.peek(1).text === "/")) {
    const meaning = chooseAt(cursor, {
      subject: symbolIn(cursor.source, name),
      meanings: [name === "C" ? "the coulomb" : "the farad", `deg${name}`],
      likely: likelyDegree(cursor, isDivisor),
      remedy: `write deg${name} for a degree`,
    });
    return meaning === 0 ? name : `deg${name}`;
  }
  return name;
}

const LIQUID_MEASURE: Question = {
  subject: "gallons, quarts, pints and fluid ounces",
  meanings: ["US measures", "imperial measures"],
  remedy: "write US gal or imperial gal, and likewise for the others",
};

/** Units that only the US measures go with. */
const AMERICAN =
  /\b(mpg|miles? per gallon|gpm|cups?|bbl|barrels?|tbsp|tsp|tablespoons?|teaspoons?)\b/i;

export function leanByCompany(text: string): void {
  if (AMERICAN.test(text)) lean(LIQUID_MEASURE.subject, 0);
}
