// Conditions as a problem lists them, respelt as one statement.
import { splitOutside } from "../../base/brackets.ts";
import { withLinesApart } from "../lines.ts";
import { withoutWords } from "./words.ts";

const NAMES = String.raw`[^\s,;<>=≤≥]+(?:\s*,\s*[^\s,;<>=≤≥]+)*`;
const LESS = String.raw`\s*(?:<=?|≤|\\leq?\b)\s*`;

const CONDITIONS: readonly (readonly [RegExp, string])[] = [
  [/^\s*(?:s\.t\.|subject to|such that):?/i, ""],
  [/=</g, "<="],
  [/ and(?= (?:integers?|binary)$)/, ","],
  [/^([^<>=]+)=>(?=\s*-?[\d.]+\s*$)/, "$1>="],
  [/^([^:=]+):([^:=]+)(?:=|::)([^:=]+):([^:=]+)$/, "($1)/($2) = ($3)/($4)"],
];

const BETWEEN = new RegExp(`^\\s*([-\\w.]+${LESS})((?=[^\\d-])${NAMES})(${LESS}[-\\w.]+)\\s*$`);
/** `x < -1, x > 1` lists them too. */
const OUTSIDE = /^(\w+) ?[<≤]=? ?([-\d.]+),\1 ?[>≥]=? ?([-\d.]+)$/;
const KIND =
  /(?<!\b(?:is|are|an|a|not|positive|negative)) (?:integers?|binary|real|free|unrestricted|positive|non-?negative|even|odd)$/;

/** `x >= 0, y <= 2`, `0 <= x, y <= 1`, `x, y >= 0 and integer`. */
export function asOneCondition(lines: string): string {
  const given = withLinesApart(lines);
  if (given.length > 500 || /∀|forall|[Ff]or (?:all|every)|\bif\b|provided/.test(given))
    return given;
  const text = CONDITIONS.reduce((done, [words, signs]) => done.replace(words, signs), given);
  const [, from, between = "", to] = BETWEEN.exec(text) ?? [];
  if (between.includes(","))
    return splitOutside(between, /,/)
      .map((name) => `${from}${name}${to}`)
      .join(" and ");
  if (/\d,\d|\\[,;]/.test(text)) return text;

  const parts: string[] = [];
  let [waiting, last]: [string[], string[]] = [[], []];
  for (const part of splitOutside(text, /[,;]/)) {
    const [, name, rest = ""] =
      /^(\\?\p{L}[\p{L}\w{}]*)(.*)$/su.exec(part.replace(KIND, " is$&")) ?? [];
    if (name && /^(?:integers?|binary)$/.test(part))
      parts.push(...last.map((one) => `${one} is ${part}`));
    else if (name && !rest) waiting.push(name);
    else if (name && /^\s*(?:[<>≤≥∈≠]|!=|\\(?:[lg]eq?|in)\b|(?:in|is|are) )/.test(rest)) {
      [waiting, last] = [[], [...waiting, name]];
      parts.push(...last.map((one) => one + rest));
    } else if (waiting.length === 0 && /[=<>≤≥≡]/.test(part)) parts.push(part);
    else return text;
  }
  // `x = 1, x = 2` lists the solutions.
  const isOfOne =
    new Set(parts.map((part) => /^([^=<>!]+)=/.exec(part)?.[1]?.trim() ?? part)).size <
    parts.length;
  const [, , below, above] = OUTSIDE.exec(parts.toSorted().join()) ?? [];
  if (waiting.length > 0 || isOfOne || Number(below) <= Number(above)) return text;
  if (parts.length > 1) return parts.map((part) => `(${withoutWords(part)})`).join(" and ");
  return KIND.test(text) ? parts.join() : text;
}
