// An answer as its parts: each value of a list, without its label, its unit and its dress.
import { at, range } from "../../base/lists.ts";

export interface Part {
  /** All of it, as `y = 2x + 3` is an equation. */
  readonly whole: string;
  readonly label: string | undefined;
  readonly value: string;
  /** A unit word, in the singular. */
  readonly unit: string | undefined;
}

const TEXT = /\\(?:text(?:bf|it|rm|normal)?|mbox|mathrm|mathbf)\s*\{([^{}]*)\}/g;
const SPACING = /(?<!\\)\\[!,;: ]|\\q?quad|\\(?:left|right)(?![a-z])|\\displaystyle|~/g;
const NAME = String.raw`(?:\\?[A-Za-z]+|\\angle [A-Z]+)(?:_\{?\w+\}?)?'*(?:\(\w\))?`;
const LABEL = new RegExp(`^(?:${NAME}(?:\\s*:\\s*${NAME})*|\\(${NAME}(?:,\\s*${NAME})+\\))$`);
const COMPARES = /[<>≤≥≠]|!=|\\(?:[lg]eq?(?:slant)?|neq?|[lg]t)(?![a-z])/;
const SCALES: Record<string, string> = { thousand: "10^{3}", million: "10^{6}", billion: "10^{9}" };
const SPELT_UNIT =
  /(?<=[\d}])\s*\\(?:text\w*|mbox|mathrm)\s*\{\s*(?![ie]\s*\})([a-z][^{}]*)\}(\^\{?\d\}?)?$/i;
const BARE_UNIT = /(?<=^[-\d.,/ ]*\d)\s+((?!pi$|sin|cos|tan|ln|log)[a-z]{2,}(?: [a-z]+)*)(\^\d)?$/i;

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
  return answer
    .replace(/(?<=\d)(?:,\\!\s*|\{,\}|\\,)(?=\d{3})/g, "")
    .replace(SPACING, " ")
    .replace(/\\?\$|[€£]/g, "")
    .replace(TEXT, (all, words: string) =>
      /^\s*(?:,|,? ?and|,? ?or|percent|degrees?|thousand|[mb]illion)\s*$/.test(words)
        ? ` ${words} `
        : all,
    )
    .replace(/\b(?:percent|pct)\b/g, "%")
    .replace(/\\?%/g, "\\%")
    .replace(/(?<=\d)\s*(?:degrees?\b|°|\^\{\\circ\})/g, "^\\circ")
    .replace(/\b(?:thousand|million|billion)\b/g, (word) => `\\cdot ${SCALES[word]}`)
    .replace(/^[\s"]+|[\s."]+$/g, "");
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
  if (COMPARES.test(text)) return [{ whole: text, label: undefined, value: text, unit: undefined }];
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

  const unit = SPELT_UNIT.exec(last) ?? BARE_UNIT.exec(last);
  const value = unit ? last.slice(0, unit.index).trim() : last;
  return {
    whole,
    label,
    value,
    unit: unit?.[1]
      ?.trim()
      .toLowerCase()
      .replace(/s?\.?$/, ""),
  };
}

/** A choice or some words, as they are compared; undefined for mathematics. */
export function wordsOf(value: string): string | undefined {
  const plain = value.replace(TEXT, "$1").trim();
  const choice = /^\(?([A-Ea-e])\)?$/.exec(plain)?.[1];
  const isSpelt = value.replace(TEXT, "").trim() === "" || /^[a-z]{3,}(?: [a-z]+)*$/i.test(plain);
  return (
    choice ?? (isSpelt && !/^[-\d. ]+$/.test(plain) ? plain.replace(/\s+/g, " ") : undefined)
  )?.toLowerCase();
}
