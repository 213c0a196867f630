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
  if ((name === "C" || name === "F") && (isDivisor || cursor.peek(1).text === "/")) {
    const meaning = chooseAt(cursor, {
      subject: `the ${name} in "${cursor.source.trim().slice(0, 40)}"`,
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
