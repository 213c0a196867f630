// The numbers in a text, each with the units that may follow it.

import { withinLimits } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { NUMBER_WORDS } from "../base/number-words.ts";
import type { Quantity } from "../science/units/quantity.ts";
import { readQuantity } from "../science/units/read.ts";

/** Not the digits of a name such as `L4` or `x_1`. A power of ten belongs to its number. */
const NUMBER =
  /(?<![\p{L}_\d.]|_\{)(\d{1,3}(?:,\d{3})+(?![\d,]*[\]\d])|\d+|(?=\.\d))(\.\d+)?(?:e([-+]?\d+)|\s*[x×*·]\s*10\^[({]?([-+]?\d+)[)}]?)?/giu;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MOST_WORDS_IN_A_UNIT = 4;
const LONGEST_UNIT = 48;
const HIGHEST_POWER_IN_A_UNIT = 4;

export interface Mention {
  /** As written, with its unit if it has one. */
  readonly text: string;
  /** Without its sign. */
  readonly size: number;
  /** Half a unit of its last digit, relative to its size. */
  readonly rounding: number;
  /** With each run of the following words that makes a unit, the shortest first. */
  readonly readings: readonly Quantity[];
  readonly before: string;
  readonly after: string;
}

export function mentionsIn(written: string): Mention[] {
  const text = plainly(written);
  const mentions: Mention[] = [];
  let unitEnd = 0;

  for (const { 0: whole, 1: integer = "", 2: fraction = "", index, ...groups } of text.matchAll(
    NUMBER,
  )) {
    const digits = integer.replaceAll(",", "") + fraction;
    const size = Number(`${digits}e${groups[3] ?? groups[4] ?? 0}`);
    if (index < unitEnd && size <= HIGHEST_POWER_IN_A_UNIT) continue;

    const end = index + whole.length;
    const before = text.slice(Math.max(0, index - 4), index);
    const after = text.slice(end, end + LONGEST_UNIT);
    const units = unitsAtStartOf(after, /(^|[^\w)])-$/.test(before) ? -size : size);
    const unit = units.at(-1)?.unit ?? "";
    unitEnd = end + unit.length;

    const rounding = 0.5 / Number(digits.replace(".", ""));
    const readings = units.map(({ reading }) => reading);
    mentions.push({ text: whole + unit, size, rounding, readings, before, after });
  }
  return mentions;
}

export function numberWordsIn(text: string): Mention[] {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).flatMap((word) => {
    const size = NUMBER_WORDS.get(word);
    if (size === undefined) return [];
    return [{ text: word, size, rounding: 0, readings: [], before: "", after: "" }];
  });
}

/** Without superscripts, and without the LaTeX that stands between a number and its unit. */
function plainly(text: string): string {
  const lowered = (run: string) => [...run].map((c) => (c === "⁻" ? "-" : SUPERSCRIPTS.indexOf(c)));
  return text
    .replace(/⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (run) => `^${lowered(run).join("")}`)
    .replace(/\\(?:text|mathrm)\{([^{}]*)\}/g, " $1")
    .replace(/\\(times|cdot)/g, "*")
    .replace(/\\[a-zA-Z]+(?=\d)|\\[,; ]|\$/g, " ")
    .replaceAll("{,}", ",")
    .replaceAll("−", "-");
}

function unitsAtStartOf(text: string, value: number) {
  const [candidate = ""] = /^-?\s*[\p{L}°%](?:[\p{L}°%_·*/() ]|\^-?\d)*/u.exec(text) ?? [];
  const ends = [...candidate.matchAll(/\S(?=[\s)*]|$)/g)].map(({ index }) => index + 1);

  return ends.slice(0, 2 * MOST_WORDS_IN_A_UNIT).flatMap((end) => {
    const unit = candidate.slice(0, end);
    const reading = quantityOf(value, unit.replace(/^-/, ""));
    return reading ? [{ unit, reading }] : [];
  });
}

/** Even an impossible one, such as -300 degC, which must not pass for a bare 300. */
function quantityOf(value: number, unit: string): Quantity | undefined {
  const read = (figure: number) =>
    withinLimits(() => at(readQuantity(`${figure} ${unit}`).components, 0));
  if (value >= 0) return read(value);

  const opposite = read(-value);
  return opposite && (read(value) ?? { ...opposite, value: Number.NaN });
}
