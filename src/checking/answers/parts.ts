// An answer as its parts: each value of a list, without its label, its unit and its dress.
import { at, range } from "../../base/lists.ts";
import { inFigures, type Measure, MONTH, measureNamed } from "./amounts.ts";

export interface Part {
  /** All of it, as `y = 2x + 3` is an equation. */
  readonly whole: string;
  readonly label: string | undefined;
  readonly value: string;
  readonly measure?: Measure | undefined;
  /** Of the measure, as `^2`. */
  readonly power?: string | undefined;
  /** The letter before the value in `(C) 12`. */
  readonly choice?: string | undefined;
}

const TEXT = /\\(?:text(?:bf|it|rm|normal)?|mbox|mathrm|mathbf)\s*\{([^{}]*)\}/g;
const SPACING = /(?<!\\)\\[!,;: ]|\\q?quad|\\(?:left|right)(?![a-z])|\\displaystyle|~/g;
const NAME = String.raw`(?:\\?[A-Za-z]+|\\angle [A-Z]+)(?:_\{?\w+\}?)?'*(?:\(\w\))?`;
const LABEL = new RegExp(`^(?:${NAME}(?:\\s*:\\s*${NAME})*|\\(${NAME}(?:,\\s*${NAME})+\\))$`);
const COMPARES = /[<>≤≥≠]|!=|\\(?:[lg]eq?(?:slant)?|neq?|[lg]t)(?![a-z])/;
const CHOICE = /^(?:\\text\w*\s*\{\s*)?\(([A-E])\)\s*\}?\s*(?=[-\d\\])/;
const DIVISION = /^(\d+)\s*(?:\\text\s*\{\s*)?(?:r|remainder(?: of)?)\s*\}?\s*(\d+)$/i;
const DATE = new RegExp(`^${MONTH}\\s+(?=\\d)`, "i");
/** Each row says one thing. */
const SYNONYMS = [
  /^(?:no (?:real )?(?:solutions?|roots?)|none|(?:the )?empty set|\\emptyset|\\varnothing|∅)$/i,
  /^(?:dne|does(?: not|n't) exist)$/i,
];
const SPELT_UNIT =
  /(?<=[\d}])\s*\\(?:text\w*|mbox|mathrm)\s*\{\s*(?![ie]\s*\})([a-z][^{}]*)\}(\^\{?\d\}?)?$/i;
const BARE_UNIT =
  /(?<=^[-\d.,/: ]*(?:\d|\\%|\\cdot 10\^\{\d+\}))\s+((?!pi$|sin|cos|tan|ln|log)(?:[a-z.]{2,}|(?<=\s)[mg](?![a-z]))(?: [a-z]+)*)(\^\d)?$/i;

/** Cuts at the separators that no bracket holds. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of text.split(
    new RegExp(`(${separator.source}|\\\\begin|\\\\end|[()[\\]{}])`),
  )) {
    if (/^(?:[([{]|\\begin)$/.test(piece)) depth++;
    if (/^(?:[)\]}]|\\end)$/.test(piece)) depth--;
    if (depth === 0 && new RegExp(`^(?:${separator.source})$`).test(piece)) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function undressed(answer: string): string {
  const plain = answer
    .replace(/(?<=\d)(?:,\\!\s*|\{,\}|\\,)(?=\d{3})/g, "")
    .replace(SPACING, " ")
    .replace(/^\s*\\?\$\s*([\d.,]*\d)\s*$/, "$1 dollars")
    .replace(/\\?\$|[€£]/g, "")
    .replace(TEXT, (all, words: string) =>
      /^\s*(?:,|,? ?and|,? ?or|percent|degrees?|thousand|[mb]illion)\s*$/.test(words)
        ? ` ${words} `
        : all,
    )
    .replace(/\b(?:percent|pct)\b/g, "%")
    .replace(/\\?%/g, "\\%")
    .replace(/(?<=\d)\s*(?:degrees?\b|°|\^\{\\circ\})/g, "^\\circ")
    .replace(/^[\s"]+|[\s."]+$/g, "");
  if (/^all reals?(?: numbers)?$/i.test(plain.replace(TEXT, "$1").trim())) return "\\mathbb{R}";
  const spelt = inFigures(plain.replace(TEXT, "$1"));
  if (/^\d+$/.test(spelt)) return spelt;
  return inFigures(plain).replace(DIVISION, "($1, $2)");
}

/** With `isGrouped`, `1,250` is one number. */
export function partsOf(answer: string, isGrouped: boolean): Part[] {
  let text = undressed(answer);
  if (isGrouped)
    text = text.replace(/(?<![\d.,(]\s?)[1-9]\d{0,2}(?:[, ]\d{3})+(?![\d,])/g, (number) =>
      number.replace(/[, ]/g, ""),
    );
  const inside = /^\\?\{(.*?)\\?\}$/.exec(text)?.[1];
  if (inside && splitOutside(text, /[^{}]/).length === 1 && !/[|:]|\\mid/.test(inside))
    text = inside;
  if (COMPARES.test(text)) return [{ whole: text, label: undefined, value: text }];
  return asSolutions(splitOutside(text, /[,;]|\band\b|\bor\b/).map(partOf));
}

/** `p = 5, q = 2; p = 7, q = 2` lists two tuples. */
function asSolutions(parts: Part[]): Part[] {
  const size = new Set(parts.map(({ label }) => label)).size;
  const repeats = parts.every(({ label }, k) => label && label === at(parts, k % size).label);
  if (size < 2 || parts.length === size || parts.length % size > 0 || !repeats) return parts;
  return range(parts.length / size).map((k) =>
    partOf(
      `(${parts
        .slice(k * size, (k + 1) * size)
        .map(({ value }) => value)
        .join(", ")})`,
    ),
  );
}

function partOf(whole: string): Part {
  const [exact = whole, ...nearly] = splitOutside(whole, /\\approx|≈/);
  const sides = splitOutside(
    LABEL.test(exact) && nearly.length > 0 ? `${exact} = ${nearly[0]}` : exact,
    /=|\\in(?![a-z])|∈/,
  );
  const label =
    sides.length > 1 && LABEL.test(at(sides, 0)) ? at(sides, 0).replace(/[\s{}]/g, "") : undefined;
  const isWorking = sides.length > 1 && !/[a-z]/i.test(at(sides, 0).replace(/\\[a-z]+/g, ""));
  const last = label || isWorking ? at(sides, -1) : exact;

  return { whole, label, ...withoutUnit(last) };
}

function withoutUnit(text: string): Omit<Part, "whole" | "label"> {
  const unit = SPELT_UNIT.exec(text) ?? BARE_UNIT.exec(text);
  const [, words = "", power] = unit ?? [];
  const [, square, name] = /^(square |sq\.? )?(\S+)(?: (?!per|an? )\S+)?$/.exec(words.trim()) ?? [];
  const figure = text.slice(0, unit?.index).replace(DATE, "").trim();

  let value = figure.replace(CHOICE, "");
  if (/^dozen/.test(words)) value += " \\cdot{}12";
  // A time of day is no ratio.
  if (/^[ap]\.?m\b/i.test(words)) value = value.replace(":", ".");
  return {
    value,
    measure: measureNamed(name),
    power: square ? "^2" : power,
    choice: CHOICE.exec(figure)?.[1],
  };
}

/** A choice or some words, as they are compared; undefined for mathematics. */
export function wordsOf(value: string): string | undefined {
  const plain = value.replace(TEXT, "$1").trim();
  const synonym = SYNONYMS.find((row) => row.test(plain));
  if (synonym) return synonym.source;
  const choice = /^\(?([A-Ea-e])\)?$/.exec(plain)?.[1];
  const isSpelt = value.replace(TEXT, "").trim() === "" || /^[a-z]{3,}(?: [a-z]+)*$/i.test(plain);
  return (
    choice ?? (isSpelt && !/^[-\d. ]+$/.test(plain) ? plain.replace(/\s+/g, " ") : undefined)
  )?.toLowerCase();
}
