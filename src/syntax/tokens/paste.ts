// Text from word processors, PDFs and papers, as it would have been typed.
import { functionNamed } from "../vocabulary.ts";

/** Put after a bold letter, whose weight would otherwise be lost. */
export const BOLD_MARK = "\u20d1";

const MATH_LETTERS = /[\u{1d400}-\u{1d537}\u{1d56c}-\u{1d7cb}ℎⅆⅇⅈⅉ]+/gu;
const BOLD = /[\u{1d400}-\u{1d433}\u{1d468}-\u{1d49b}\u{1d6a8}-\u{1d6da}\u{1d71c}-\u{1d74e}]/u;

/** Letters set in a mathematical font are separate names, unless they spell a function. */
function plainLetters(letters: string): string {
  const word = letters.normalize("NFKC");
  if (functionNamed(word) || /^d.$/.test(word)) return word;
  const each = [...letters].map((one) => one.normalize("NFKC") + (BOLD.test(one) ? BOLD_MARK : ""));
  return each.join(" ");
}

function plainCharacters(text: string): string {
  if (!/[^\0-~]/.test(text)) return text;
  return text
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[\ufe00-\ufe0f]/g, "")
    .replace(MATH_LETTERS, plainLetters)
    .replace(/[\u2061\u2062]/g, " ")
    .replace(/\u2063/g, ",")
    .replace(/\u2064/g, "+")
    .replace(/[\u2010-\u2015\u2212\u2796\u02d7\ufe58\ufe63]/g, "-")
    .replace(/[\uff01-\uff5e\u{1d7ce}-\u{1d7ff}]/gu, (wide) => wide.normalize("NFKC"))
    .replace(/∆/g, "Δ")
    .replace(/(?<![A-Za-zÀ-ÿ])[ÿĀ-ȳḀ-ẙ](?![A-Za-zÀ-ÿ])/g, (letter) => letter.normalize("NFD"));
}

const NUMBER = String.raw`\((?:[A-Z]\.?)?\d+(?:\.\d+)*[a-z]?\)`;

/** What surrounds a formula on a page, from the outside in. */
const SURROUNDINGS = [
  /\\(?:tag|label)\*?\{[^{}]*\}|\\no(?:number|tag)\b|\.(?=\s*(?:\\\\|\\end))/g,
  /\$\$|(?<!\\)\\[[\]()]|\\(?:begin|end)\{(?:equation|displaymath|align(?:ed)?|gather|split)\*?\}/g,
  new RegExp(String.raw`(?:\\q?quad|\\eqno|\\hfill|\t|[.,] )\s*${NUMBER}\s*$`, "g"),
  /\\q?quad\s*(?:\\text\{\s*\([^{}]*\)\s*\}|\(\\text\{[^{}]*\}\))\s*$/g,
];

/** A gap sets a number apart from an equation; beside an expression it might be a factor. */
const NUMBERING = new RegExp(
  String.raw`(?<=[^-+*/^=<>\s]) {2,}${NUMBER}\s*$|^\s*(?:${NUMBER}(?:\t| {2})|\d+\)\s|\d+\.\s(?=\s*[A-Za-z\\]))`,
  "g",
);

const CLOSING_MARK = /(?<![.\\]|\\right|\\[bB]igg?r?)[.,;](?=[\s$]*$)/g;

/** Spaces take the place of what is dropped, so that positions stay true. */
export function cleaned(text: string): string {
  const blank = (from: string, pattern: RegExp) =>
    from.replace(pattern, (found) => " ".repeat(found.length));
  const bare = SURROUNDINGS.reduce(blank, plainCharacters(text));
  return blank(/[=<>≤≥]/.test(bare) ? blank(bare, NUMBERING) : bare, CLOSING_MARK);
}
