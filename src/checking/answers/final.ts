// Finds the final answer in a response: the boxed one, the one announced, or else the last.
import { at } from "../../base/lists.ts";
import { inFigures, senseIn, TAIL } from "./amounts.ts";
import { MOMENT } from "./moments.ts";

interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const BOX = /\\(?:boxed|fbox)\s*\{/g;
const FORMULA =
  /\$\$([^$]+)\$\$|(?<!\\)\$((?:\\\$|[^$])+?)(?<!\\)\$(?!\d)|\\\[(.+?)\\\]|\\\((.+?)\\\)/gs;
const PIECE = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\.?\d+|(?<=\d):(?=\d)|(?<![\p{L}'’])(?:sqrt|sin|cos|tan|ln|log|exp|pi|(?!a |I )\p{L})(?![\p{L}'’])|\\[a-z]+|[([][^()[\]\n]*,[^()[\]\n]*[)\]]|[-−+*/^_=<>≤≥≠≈±√∞×÷·()[\]{}|⁰¹²³⁴-⁹⁻°%$€£¼-¾⅐-⅞]`;
const PHRASE = `all real numbers(?: except [^.]+)?|(?:negative )?infinity|no (?:real )?(?:solution|root)s?|does not exist`;
/** Mathematics that stands bare in prose, with the words that belong to it. */
const BARE = new RegExp(`${MOMENT}|${PHRASE}|(?:${PIECE})(?: ?(?:${PIECE})){0,200}${TAIL}`, "giu");
const AFTER_FORMULA = new RegExp(`^${TAIL}`, "iu");
/** What is said after an answer, to explain it. */
const ASIDE =
  /(?<=\d[^.\n]{0,60})(?:,? (?:because|since)\b(?:[^.,\n]|\.\d)*(?=\.|$)| \((?!maybe|possibly|perhaps|and )[a-z]{3,} [^()]*\)|(?<=\d) \((?:or )?[\d.]+%\))|(?<=\d[^\n]{0,60}\n)\W*(?:Check|Verif\w+)\W*:(?:.+\n?)+$/g;
const PREPOSITION =
  /\b(?:when|where|in|for|from|after|over|on|at|with|of|per|each|every)(?: [a-z]+)? $/;
const CHOICE =
  /(?:[Aa]nswer|[Oo]ption|[Cc]hoice)(?: is|\W*:)(?: option| choice)?[\s*:$]*\(?([A-E]|(?<=\()[a-e](?=\)))\b(?! (?!because|since|as )[a-z]+ [a-z]|\W*(?:or|and|,) \W*[A-E]\b)|^\W*([A-E])[).:] (?![\s\S]*\b[A-E][).:] )|\b([A-E])\)? is (?:the )?(?:correct|right|answer)|\b(?:with|is|choose|pick|select) \W*([A-E])\W*$/g;
const ANNOUNCEMENT = /\banswers?(?: is| are|\W*:)\s*:?|^####/gim;
/** With a number or a formula, and not a remark such as "the final answer is above". */
const FINAL_ANNOUNCEMENT = /final answer(?: is|\W*:)(?:\W*\d|[\s:*]*(?:\$+|\\[([])\s*[^\s$])/i;
const WORDS =
  /(?<![\\\p{L}])(?!and\b|or\b|sqrt|sin|cos|tan|log|exp|abs|inf)\p{L}{3,}|\b(?:is|it|so)\b/iu;
/** What may stand between the parts of one answer, once the marks of formulas are taken out. */
const JOINS =
  /^[\s,;+]*(?:(?:\p{L}+ )?(?:and|or)\b[\s,]*(?:maybe|possibly|perhaps)?)?\s*(?:\w+\s*=\s*|\([b-f]\)\s*)?$/u;
/** After these, a value is not offered as the answer. */
const QUALIFIES =
  /(?:\bnot|n't(?: be)?|\bthan|\bat (?:least|most)|\bexcept|\bwhether (?:it|this) is)\W*$/i;

/**
 * The answer, and after it any other that a sentence may be offering. `wanted` is the reference, if
 * that is a choice or some words: it says what kind of answer to look for.
 */
export function finalAnswers(response: string, wanted?: string): string[] {
  const text = restored(response);
  const boxes = boxesIn(text);
  const afterBoxes = text.slice(boxes.at(-1)?.end ?? 0);
  if (boxes.length > 0 && !FINAL_ANNOUNCEMENT.test(afterBoxes)) return [lastRun(text, boxes)];
  const choice = /^[a-e]$/.test(wanted ?? "") && [...text.matchAll(CHOICE)].at(-1);
  if (choice) return [choice.slice(1).join("").toUpperCase()];

  const announced = [...text.matchAll(ANNOUNCEMENT)].findLast(({ index, 0: words }) =>
    /[\p{L}\d]/u.test(text.slice(index + words.length)),
  );
  const rest = announced ? text.slice(announced.index + announced[0].length).trim() : text;
  const sentences = rest.split(/(?<=[^\d\s]|\d)\.\s+(?=[A-Z<])|\n\s*\n/);
  const opensWithVerdict = /^\W*(?:yes|no|true|false)\b(?! \w)/i.test(rest);
  const sense = wanted && senseIn(at(sentences, announced || opensWithVerdict ? 0 : -1), wanted);
  return sense ? [sense] : answersIn((announced ? at(sentences, 0) : rest).replace(ASIDE, ""));
}

function answersIn(text: string): string[] {
  const formulas = spansOf(text, FORMULA).map((span) => {
    const [tail = ""] =
      (/^[-\d.,]+$/.test(span.text) && AFTER_FORMULA.exec(text.slice(span.end))) || [];
    return { ...span, text: span.text + tail, end: span.end + tail.length };
  });
  const concludesInProse = /\.\s+(?:So|Thus|Therefore|Hence)\b[^\\^]*\d/.test(
    text.slice(formulas.at(-1)?.end ?? text.length),
  );
  if (formulas.length > 0 && !concludesInProse) return offeredIn(text, formulas);
  const isProse = WORDS.test(
    text.replace(/\\(?:text\w*|mbox|math\w+|begin|end|operatorname)\s*\{[^}]*\}/g, ""),
  );
  const [, bold] =
    /\*\*([^*]*\d[^*]*)\*\*(?:[^.\n]|\.\d)*\W*$/.exec(text) ??
    /^\*\*([-$\d.,/]+)\*\*\n/.exec(text) ??
    [];
  const unmarked = (bold && !/:$|^step/i.test(bold) ? bold : text).replace(
    /\*\*(?![\d(])|(?<![\w)])\*\*/g,
    "",
  );
  const prose = inFigures(unmarked);
  const bare = (isProse && !/\\(?:text|math|begin)/.test(prose) ? spansOf(prose, BARE) : [])
    .map((span) => ({ ...span, text: span.text.replace(/^(?:[\s=≈*)/]|- )+|[\s\-+*/=(]+$/g, "") }))
    .map((span) =>
      /^[^([]*\)|\([^)\]]*$/.test(span.text)
        ? { ...span, text: span.text.replace(/[()]/g, "") }
        : span,
    )
    .filter((span) => /[\d∞π¼-¾⅐-⅞]|^(?:all|no|does) |infinity$/i.test(span.text));
  return bare.length > 0 ? offeredIn(prose, bare) : [unmarked.replace(/^[\s*]+|[\s*.]+$/g, "")];
}

/** In `She makes $18 from 9 eggs`, the last number may only be a circumstance. */
function offeredIn(text: string, spans: readonly Span[]): string[] {
  const before = (k: number) => text.slice(spans[k - 1]?.end ?? 0, at(spans, k).start);
  const isCircumstance = (k: number) => PREPOSITION.test(before(k)) && !/[.:\n]/.test(before(k));
  let main = spans.length - 1;
  while (main > 0 && isCircumstance(main)) main--;
  const [last, first] = [lastRun(text, spans), lastRun(text, spans.slice(0, main + 1))];
  if (main === spans.length - 1 || !/[a-z] $/.test(before(main)) || /\bthe $/i.test(before(main)))
    return [last];
  return /\b(?:is|are|was|be) $/.test(before(main)) ? [first] : [last, first];
}

/** Undoes what chat templates and one escaping too many, or too few, do to a text. */
function restored(response: string): string {
  const text = response
    .replace(/<\|.*/s, "")
    .replace(/^.*<\/think>(?=\s*\S)/s, "")
    .replace(/^.*<answer>(.+)<\/answer>.*$|^\s*\{.*"answer": *"?(.*?)"?\s*\}\s*$/s, "$1$2")
    .replaceAll("\f", "\\f")
    .replaceAll("\u0008", "\\b");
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
