// An answer as its parts: each value of a list, without its label, its unit and its dress.
import { splitOutside } from "../../base/brackets.ts";
import { at, range } from "../../base/lists.ts";
import { type Unit, type UnitReader, unitsInPlain } from "../units.ts";
import { converted, inSigns, unitIn } from "./amounts.ts";
import { isMoment } from "./moments.ts";

export interface Part {
  /** All of it, as `y = 2x + 3` is an equation. */
  readonly whole: string;
  readonly label: string | undefined;
  readonly value: string;
  readonly unit?: Unit | undefined;
  /** Those after the value, if no `\text` shows that they are words. */
  readonly letters?: string | undefined;
  /** The letter before the value in `(C) 12`. */
  readonly choice?: string | undefined;
}

const TEXT = /\\(?:text(?:bf|it|rm|normal)?|mbox|mathrm|mathbf)\s*\{([^{}]*)\}/g;
const SPACING = /(?<!\\)\\[!,;: ]|\\q?quad|\\(?:left|right)(?![a-z])|\\displaystyle|~/g;
const NAME = String.raw`(?:\\?[A-Za-z]+|\\angle [A-Z]+)(?:_\{?\w+\}?)?'*(?:\(\w\))?`;
/** `\text{Area}`, `|z|`, `P(X < 2)`, `f^{-1}(x)`, `dy/dx`, or a limit or an integral. */
const SOUGHT = String.raw`\\text\{[^{}]*\}|\|\w\||(?:[A-Za-z]|Var|\\det)(?:\^\{-1\})?[([][^()]*[)\]]|\\frac\{d\w\}\{d\w\}|d\w/d\w|\\(?:lim|int|sum).*`;
const LABEL = new RegExp(
  `^(?:${SOUGHT}|${NAME}(?:\\s*:\\s*${NAME})*|\\(${NAME}(?:,\\s*${NAME})+\\))$`,
);
const COMPARES = /[<>≤≥≠]|!=|\\(?:[lg]eq?(?:slant)?|neq?|[lg]t)(?![a-z])/;
const CHOICE = /^(?:\\text\w*\s*\{\s*)?\(?([A-E])(?:\)|[.:] )\s*\}?\s*(?=[-\d\\])/;
const DIVISION = /^(\d+)\s*(?:\\text\s*\{\s*)?(?:r|remainder(?: of)?)\s*\}?\s*(\d+)$/i;
/** Each row says one thing. */
const SYNONYMS = [
  /^(?:no (?:real )?(?:solutions?|roots?)|none|(?:the )?empty set|\\emptyset|\\varnothing|∅)$/i,
  /^(?:dne|does(?: not|n't) exist)$/i,
  /^infinite(?:ly many)?(?: solutions)?$/i,
];
const UPRIGHT = String.raw`\\(?:text\w*|mbox|mathrm)\s*\{\s*(?![ie]\s*\})(?:[^{}]|\{[^{}]*\})+\}|\\Omega`;
const POWER = String.raw`\^\{?-?\d\}?`;
/** `\text{ m}/\text{s}^2`, after any value. */
const SPELT_UNIT = new RegExp(
  String.raw`(?<=[\d})]|\\pi)\s*((?:\\mu\s*|\^\\circ\s*|[kM](?=\\Omega))?(?:${UPRIGHT})(?:[\s/]|\\cdot|${POWER}|${UPRIGHT})*)$`,
);
const NUMERAL = String.raw`(?:[-±\d.,/: ⁰¹²³⁴-⁹⁻¼-¾⅐-⅞{}^√]|\\[dt]?frac|\\sqrt|\\pi|\\%|(?:\\cdot|\\times|[×x*]) ?10\^?|(?<=\d)e-?\d)*`;
/** `km/h` or `red apples`, after a number. Of single letters, only those that are mostly units. */
const BARE_UNIT = new RegExp(
  String.raw`(?<=^${NUMERAL}(?:[\d}⁰¹²³⁴-⁹¼-¾⅐-⅞]|\\%|\\pi))(?:\s+|(?=[ck]m|mm|kg|m[lL²³]|ft|m/s|\^\\circ))((?:\^\\circ ?)?(?!pi\b|sin|cos|tan|ln|log|sqrt)(?:[A-Za-zμ.]{2,}|[mgshNJWVAKLCFMTΩ](?![a-z]))(?:[ /·*][A-Za-z]+|${POWER}|[²³])*)$`,
);
const COMPOUND = /^([\d.]+) *([a-z]+)(?: and|,)? ([\d.]+) *([a-z]+)$/;

function undressed(answer: string): string {
  const plain = answer
    .replace(/(?<=\d)(?:,\\!\s*|\{,\}|\\,)(?=\d{3})/g, "")
    .replace(SPACING, " ")
    .replace(/^\s*\\?\$\s*([\d.,]*\d)\s*$/, "$1 dollars")
    .replace(/\\?\$|[€£¥₹]|\bRs\.? ?/g, "")
    .replace(TEXT, (all, words: string) =>
      /^\s*(?:,|,? ?and|,? ?or|percent|degrees?|thousand|[mb]illion)\s*$/.test(words)
        ? ` ${words} `
        : all,
    )
    .replace(/\b(?:percent|pct)\b/g, "%")
    .replace(/(?<=\d) ?x ?(?=10\^)/g, " \\times ")
    .replace(/\\langle|⟨/g, "(")
    .replace(/\\rangle|⟩/g, ")")
    .replace(
      /^[a-z] *(?:\\in|∈) *(?=\\?\{)|^[A-Z](?=\([^()]*,[^()]*\)$)(?<![CP](?=\(\d+, ?\d+\)))/,
      "",
    )
    .replace(/(?<=[)\]]) *U *(?=[([])/g, " \\cup ")
    .replace(/\+ *(?:\\text\{ *)?const(?:ant)?\}?$/, "+ C")
    .replace(/(?<!\\)\b(?:inf|oo)\b/g, "\\infty")
    .replaceAll("π", "\\pi ")
    .replace(/^\](.*,.*)$/, "($1")
    .replace(/^(.*,.*)\[$/, "$1)")
    .replace(/(?:,|\\text\{[a-z ,]*\})\s*[kmn] *\\in *\\mathbb\{Z\}\s*$/, "")
    .replace(/\\?%/g, "\\%")
    .replace(/(?<=\d)\s*(?:degrees?\b|°|\^\{\\circ\})/g, "^\\circ")
    .replace(/ ?\b([CF])(?:elsius|ahrenheit)/, " $1")
    .replace(/^[\s"]+|[\s."]+$/g, "");
  const words = plain.replace(TEXT, "$1").replace(/\s+/g, " ").trim();
  const [isReals, exception] =
    /^all real(?:s| numbers)(?: (?:except|but) (?:\w = )?(.+))?$/i.exec(words) ?? [];
  if (isReals) return exception ? `\\mathbb{R} \\setminus \\{${exception}\\}` : "\\mathbb{R}";
  if (isMoment(words) || COMPOUND.test(words)) return words;
  if (/^-?[\d/]+$/.test(inSigns(words))) return inSigns(words);
  return inSigns(plain)
    .replace(DIVISION, "($1, $2)")
    .replace(/^(-|negative )?(?:positive )?infinity$/i, (_, sign) => `${sign ? "-" : ""}\\infty`);
}

/** `2 hours 30 minutes`, in the first of its units. */
function summed(text: string, read: UnitReader): string {
  const [, first = "", large = "", second = "", small = ""] = COMPOUND.exec(text) ?? [];
  const [to, from] = [large, small].map((name) => name && read(name));
  const rest = to && from && from.factor < to.factor && converted(second, from, to);
  return rest ? `(${first} + ${rest}) \\text{ ${large}}` : text;
}

/** With `isGrouped`, `1,250` is one number. */
export function partsOf(answer: string, isGrouped: boolean, read: UnitReader): Part[] {
  const partOf = (whole: string) => partIn(whole, read);
  let text = summed(undressed(answer), read);
  if (isMoment(text)) return [{ whole: text, label: undefined, value: text }];
  if (isGrouped)
    text = text.replace(/(?<![\d.,(]\s?)[1-9]\d{0,2}(?:[, ]\d{3})+(?![\d,])/g, (number) =>
      number.replace(/[, ]/g, ""),
    );
  const inside = /^\\?\{(.*?)\\?\}$/.exec(text)?.[1];
  if (inside && splitOutside(text, /[^{}]/).length === 1 && !/[|:]|\\mid/.test(inside))
    text = inside;
  if (splitOutside(text, COMPARES).length > 1 || (/^\\?[{(]/.test(text) && COMPARES.test(text)))
    return [{ whole: text, label: undefined, value: text }];
  return asSolutions(splitOutside(text, /[,;]|\band\b|\bor\b/).map(partOf));
}

/** `p = 5, q = 2; p = 7, q = 2` lists two tuples. */
function asSolutions(parts: Part[]): Part[] {
  const size = new Set(parts.map(({ label }) => label)).size;
  const repeats = parts.every(({ label }, k) => label && label === at(parts, k % size).label);
  if (size < 2 || parts.length === size || parts.length % size > 0 || !repeats) return parts;
  return range(parts.length / size).map((k) => {
    const values = parts.slice(k * size, (k + 1) * size).map(({ value }) => value);
    const whole = `(${values.join(", ")})`;
    return { whole, label: undefined, value: whole };
  });
}

function partIn(whole: string, read: UnitReader): Part {
  const [exact = whole, ...nearly] = splitOutside(whole, /\\approx|≈/);
  const sides = splitOutside(
    LABEL.test(exact) && nearly.length > 0 ? `${exact} = ${nearly[0]}` : exact,
    /=|\\in(?![a-z])|∈/,
  );
  const label =
    sides.length > 1 && LABEL.test(at(sides, 0)) ? at(sides, 0).replace(/[\s{}]/g, "") : undefined;
  const isWorking =
    sides.length > 1 && !/[a-z]/i.test(at(sides, 0).replace(/\\[a-z]+|(?<=\d) ?x ?(?=\d)/g, ""));
  const last = label || isWorking ? at(sides, -1) : exact;

  const spelt = SPELT_UNIT.exec(last);
  const found = spelt ?? BARE_UNIT.exec(last);
  const words = unitsInPlain(found?.[1] ?? "");
  const figure = last.slice(0, found?.index).trim();
  return {
    whole,
    label,
    value: figure.replace(CHOICE, "") + (/^dozen/.test(words) ? " \\cdot{}12" : ""),
    unit: words ? unitIn(words, read) : undefined,
    letters: spelt ? undefined : words,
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
    choice ??
    (isSpelt && !/^[-\d. ]+$/.test(plain)
      ? plain.replace(/\s+/g, " ").replace(/^(?:an?|the|quadrant) /i, "")
      : undefined)
  )?.toLowerCase();
}
