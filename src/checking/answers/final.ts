// Finds the final answer in a response: the boxed one, the one announced, or else the last.
import { at } from "../../base/lists.ts";
import { MONTH, TAIL } from "./amounts.ts";

interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const BOX = /\\(?:boxed|fbox)\s*\{/g;
const FORMULA =
  /\$\$([^$]+)\$\$|(?<!\\)\$((?:\\\$|[^$])+?)(?<!\\)\$(?!\d)|\\\[(.+?)\\\]|\\\((.+?)\\\)/gs;
const FIGURE = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?(?:[/:]\d+)?`;
const SUFFIX = String.raw` ?(?:%|°|percent|pct|[ap]\.m\.|(?:r|remainder(?: of)?) ?\d+)`;
const NUMBER = new RegExp(
  String.raw`(?:\b${MONTH} )?(?<![\p{L}\d.])[-−]?\$?${FIGURE}(?:${SUFFIX})?${TAIL}`,
  "giu",
);
const ANNOUNCEMENT = /\banswers?(?: is| are|\W*:)\s*:?|^####/gim;
/** With a number or a formula, and not a remark such as "the final answer is above". */
const FINAL_ANNOUNCEMENT = /final answer(?: is|\W*:)(?:\W*\d|[\s:*]*(?:\$+|\\[([])\s*[^\s$])/i;
const WORDS =
  /(?<![\\\p{L}])(?!and\b|or\b|sqrt|sin|cos|tan|log|exp|abs|inf)\p{L}{3,}|\b(?:is|it|so)\b/iu;
/** What may stand between the parts of one answer, once the marks of formulas are taken out. */
const JOINS =
  /^[\s,;+]*(?:(?:\p{L}+ )?(?:and|or)\b[\s,]*(?:maybe|possibly|perhaps)?)?\s*(?:\w+\s*=\s*)?$/u;
/** After these, a value is not offered as the answer. */
const QUALIFIES = /(?:\bnot|n't(?: be)?|\bthan|\bat (?:least|most)|\bexcept)\W*$/i;

export function finalAnswer(response: string): string {
  const text = restored(response);
  const boxes = boxesIn(text);
  const afterBoxes = text.slice(boxes.at(-1)?.end ?? 0);
  if (boxes.length > 0 && !FINAL_ANNOUNCEMENT.test(afterBoxes)) return lastRun(text, boxes);

  const announced = [...text.matchAll(ANNOUNCEMENT)].findLast(({ index, 0: words }) =>
    /[\p{L}\d]/u.test(text.slice(index + words.length)),
  );
  const rest = announced ? text.slice(announced.index + announced[0].length).trim() : text;
  const sentence = announced ? at(rest.split(/(?<=[^\d\s]|\d)\.\s+(?=[A-Z<])|\n\s*\n/), 0) : rest;

  const formulas = spansOf(sentence, FORMULA);
  const concludesInProse = /\.\s+(?:So|Thus|Therefore|Hence)\b[^\\^]*\d/.test(
    sentence.slice(formulas.at(-1)?.end ?? sentence.length),
  );
  if (concludesInProse) return lastRun(sentence, spansOf(sentence, NUMBER));
  if (formulas.length > 0) return lastRun(sentence, formulas);
  const isProse = WORDS.test(
    sentence.replace(/\\(?:text\w*|mbox|math\w+|begin|end|operatorname)\s*\{[^}]*\}/g, ""),
  );
  const numbers = isProse && !/[\\^]/.test(sentence) ? spansOf(sentence, NUMBER) : [];
  return numbers.length > 0
    ? lastRun(sentence, numbers)
    : sentence.replace(/^[\s*]+|[\s*.]+$/g, "");
}

/** Undoes what chat templates and one escaping too many, or too few, do to a text. */
function restored(response: string): string {
  const text = response.replace(/<\|.*/s, "").replaceAll("\f", "\\f").replaceAll("\u0008", "\\b");
  return (/(?<!\\)\\[a-z]/.test(text) ? text : text.replace(/\\\\(?=[a-z]{2})/g, "\\")).trim();
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ index, 0: whole, ...groups }) => ({
    start: index,
    end: index + whole.length,
    text: (groups[1] ?? groups[2] ?? groups[3] ?? groups[4] ?? whole).trim(),
  }));
}

function boxesIn(text: string): Span[] {
  const boxes: Span[] = [];
  for (const { index, 0: opening } of text.matchAll(BOX)) {
    if (index < (boxes.at(-1)?.end ?? 0)) continue;
    let end = index + opening.length;
    for (let depth = 1; end < text.length; end++) {
      if (text[end] === "\\") end++;
      else if (text[end] === "{") depth++;
      else if (text[end] === "}" && --depth === 0) break;
    }
    const inside = text.slice(index + opening.length, end).trim();
    if (inside) boxes.push({ start: index, end: end + 1, text: inside });
  }
  return boxes;
}

/** The last span, with those that are listed beside it. */
function lastRun(text: string, spans: readonly Span[]): string {
  const unmarked = (part: string): string =>
    part.replace(/\$|\\[()[\],;]|\\q?quad|\\text|[{}"]/g, " ");
  let first = spans.length - 1;
  while (
    first > 0 &&
    JOINS.test(unmarked(text.slice(at(spans, first - 1).end, at(spans, first).start)))
  )
    first--;

  const parts = [...new Set(spans.slice(first).map((span) => span.text))];
  const before = text.slice(0, at(spans, first).start).slice(-40);
  const qualifier = QUALIFIES.exec(unmarked(before))?.[0].trim();
  return qualifier ? `\\text{${qualifier} ${parts.join(", ")}}` : parts.join(", ");
}
