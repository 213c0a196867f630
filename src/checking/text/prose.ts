// Mathematics in bare prose. A line is cut into tokens, and a formula is a stretch of them in which
// operands and operators alternate. Words that only say what a number counts are passed over.
import { at } from "../../base/lists.ts";
import { blank, RELATION } from "../../syntax/clauses.ts";
import { GREEK_NAMES } from "../../syntax/names.ts";
import { functionNamed } from "../../syntax/vocabulary.ts";
import type { Delimited, Formula } from "./find.ts";
import { isMeasure } from "./measures.ts";

type Kind =
  | "formula"
  | "number"
  | "name"
  | "function"
  | "operator"
  | "relation"
  | "suffix"
  | "open"
  | "close"
  | "symbol"
  | "word"
  | "stop";

interface Token {
  kind: Kind | "unit";
  /** As the parser should see it, and as long as it was written. */
  text: string;
  readonly start: number;
  readonly end: number;
}

const SPOKEN = new Map(
  Object.entries({
    plus: "+",
    minus: "-",
    times: "*",
    "multiplied by": "*",
    "divided by": "/",
    equals: "=",
  }),
);

const SYMBOL =
  "(?:°[CF]|[kMGmcμµn]?(?:Pa|Hz|mol|eV|[mgsLNJWVAKCFTΩ]))(?:[²³]|\\^-?\\d|⁻[¹²³])?(?![\\p{L}\\d_])";
const RESULT = String.raw`[=≈] *-?[\d.,]+(?:e-?\d+| ?[×x] ?10\S+)? ?`;
/** `12 V` and `8.31 J/(mol·K)` have units, and not factors, if the line comes to a number with one. */
const SYMBOLS = `(?<=[\\d⁰¹²³⁴-⁹] |\\d(?=°))(?=${SYMBOL})(?:(?<=${RESULT})|(?=(?:(?!\\. |[a-z]{4}).){0,200}${RESULT}(?<= |\\d(?=°))${SYMBOL}))${SYMBOL}(?:[·⋅*/]${SYMBOL}|/\\(${SYMBOL}(?:[·⋅* ]${SYMBOL})*\\))*(?!/[a-z]| ?[-+] ?\\d+ *$)`;

const PATTERNS: readonly (readonly [Kind, string])[] = [
  ["stop", "<<|>>|</?[a-z]{2,}>|\\n|\\\\\\\\|\\\\(?:item|par|text(?:bf|it)|emph)\\b"],
  ["operator", "==?>|[⇒⟹⇔]|\\\\(?:implies|Rightarrow)\\b"],
  ["relation", RELATION],
  [
    "number",
    "(?:\\\\?[$€£₹¥] ?)?(?:\\d+(?::\\d\\d?)+|\\d{1,3}(?:,\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d*\\.\\d+(?:\\.{3}|…)?|\\d+)(?:[eE][-+]?\\d+)?|[¼-¾⅐-⅞]",
  ],
  [
    "operator",
    "\\*\\*|[-+*/^×÷·⋅−–±∓_]|\\\\(?:times|cdot|div|pm)\\b|\\bmod\\b|(?:\\.{3}|…)(?= ?[-+*×])",
  ],
  ["operator", `\\b(?:${[...SPOKEN.keys()].join("|")})\\b`],
  ["symbol", SYMBOLS],
  ["suffix", "\\\\?%|[°²³⁰¹⁴-⁹⁻′|]+|(?<=[\\d)n])!|(?<=\\b[a-z])'+(?![a-z])|(?<=\\d)\\$"],
  ["function", "[√∛∫]|\\\\(?!text)[A-Za-z]+"],
  ["word", "\\\\text\\{[^{}]*\\}|\\p{L}+(?:['’-]\\p{L}{2,}|['’][st])*"],
  ["open", "[([{⌊⌈]"],
  ["close", "[)\\]}⌋⌉]"],
  ["operator", "(?![→←↔✓✔✗❌✅])[\\p{Sm}#@★☆△▲□◇♦♣♠♥]"],
  ["stop", "\\S"],
];
const TOKEN = new RegExp(PATTERNS.map(([, pattern], k) => `(?<k${k}>${pattern})`).join("|"), "gu");

/** Words that end a quantity: those of grammar, and those that change its value. */
const GRAMMAR =
  /^(?:and|or|so|is|are|was|were|be|the|then|thus|hence|therefore|which|that|gives?|we|he|she|it|they|if|but|to|as|has|have|had|get|with|since|because|where|when|while|for|total|at|from|by|than|of|out|remainder|rem|R|r)$/i;
const CHANGES_VALUE =
  /^(?:of|by|than|twice|half|double|triple|thrice|squared?|cubed?|root|percent|hundreds?|thousands?|millions?|billions?|trillions?|dozens?|halves|thirds?|quarters?|fourths?|fifths?|tenths?|negative|over|choose|factorial|point|power|sum|base|modulo|k|M|mil|bn|lakhs?|crores?|Mio|Mrd|[十百千万億亿倍成折].*|тыс.*|млн)$/;
const INTRODUCES = /^(?:so|and|since|because|as|that|then|thus|hence|is|have|get|write|but|now)$/i;
const LABELS = /^(?:in|for|after|before|per|over|on|at|with|during|first|last|next|all|the)$/i;
const NUMBERED = /^(?:Step|Row|Column|Line|Equation|Case|Part|Day|Week|Year)s?$/;
const MOST_UNIT_WORDS = 4;

/** The delimited formulas too, each joined with whatever bare mathematics it runs into. */
export function bareFormulas(source: string, delimited: readonly Delimited[]): Formula[] {
  const tokens = tokensOf(source, delimited);
  markNames(tokens);
  markUnits(tokens);
  const formulas: Formula[] = [];
  for (let from = 0; from < tokens.length; ) {
    const to = endOfStretch(tokens, from);
    formulas.push(...formulasOf(tokens, from, to));
    from = Math.max(to, from + 1);
  }
  return formulas;
}

function tokensOf(source: string, delimited: readonly Delimited[]): Token[] {
  const text = source
    .replace(/[＋－＝＊／０-９]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("\\*", " *")
    // The bars of a table are no absolute values.
    .replace(/^ *\| .* \| *$/gm, (row) => row.replace(/(?<=^| )\|(?= |$)/g, ";"))
    .replace(
      /^[ \t>]*(?:(?:[-*+•]|#+|Q?\d{1,2}[.)]|\(?(?:[a-z]|[ivx]+)\)|\(\d\d?\)|[a-h]\.)(?= +(?:[^-+*/=×\s]|-\S)))?/gm,
      (mark) => blank(mark),
    )
    .replace(/(?<![\w)] ?)\*\*|\*\*(?! ?[\w(-])|(?<= )\*\*(?! )|(?<! )\*\*(?= )/g, "  ");
  const tokens: Token[] = [];
  const read = (from: number, to: number) => {
    for (const { 0: written, index, groups = {} } of text.slice(from, to).matchAll(TOKEN)) {
      const [kind] = at(
        PATTERNS,
        PATTERNS.findIndex((_, k) => groups[`k${k}`] !== undefined),
      );
      const spoken = SPOKEN.get(written);
      const shown =
        spoken?.padEnd(written.length) ??
        (kind === "word" ? written : written.replace(/\\?[$€£₹¥]/, blank));
      tokens.push({
        kind: spoken === "=" ? "relation" : kind,
        text: shown,
        start: from + index,
        end: from + index + written.length,
      });
    }
  };
  let done = 0;
  for (const formula of delimited) {
    read(done, formula.start);
    tokens.push({ ...formula, kind: "formula" });
    done = formula.end;
  }
  read(done, text.length);
  return tokens;
}

const is = (token: Token | undefined, ...kinds: Token["kind"][]) =>
  !!token && kinds.includes(token.kind);
const touch = (a: Token | undefined, b: Token | undefined) => !!a && !!b && a.end === b.start;
const isSpoken = (token: Token) => token.text.length > 1 && token.text.trim().length === 1;

function markNames(tokens: readonly Token[]): void {
  for (const [k, token] of tokens.entries()) {
    const [before, after] = [tokens[k - 1], tokens[k + 1]];
    const { text } = token;
    if (is(token, "operator", "relation") && isSpoken(token)) {
      const isBetween =
        is(before, "number", "close", "suffix", "formula") &&
        is(after, "number", "open", "formula");
      if (!isBetween) Object.assign(token, { kind: "word", text: "of".padEnd(text.length) });
    }
    if (token.kind === "symbol") token.kind = "word";
    else if (token.kind === "word") markWord(tokens, k);
  }
}

function markWord(tokens: readonly Token[], k: number): void {
  const [before, token, after] = [tokens[k - 1], at(tokens, k), tokens[k + 1]];
  const { text } = token;

  const isFraction =
    before?.text.endsWith("%") || (is(before, "number") && tokens[k - 2]?.text === "/");
  const isTimes =
    /^[xX]$/.test(text) &&
    is(before, "number", "close", "suffix", "word", "formula") &&
    (is(after, "number") ||
      (is(after, "open", "formula") && !touch(token, after) && !touch(before, token)));
  const isSigned = [before, after].some((next) => is(next, "operator", "relation", "suffix"));
  if (!/^[\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]/u.test(text)) return;
  if (isTimes || (text === "of" && isFraction && is(after, "number", "open", "formula")))
    Object.assign(token, { kind: "operator", text: "*".padEnd(text.length) });
  else if (
    functionNamed(text) &&
    (touch(token, after) || /^(?:sin|cos|tan|ln|log)$/.test(text)) &&
    !is(after, "stop")
  )
    token.kind = "function";
  else if (is(before, "number") && isMeasure(text) && (text.length > 1 || !touch(before, token)))
    return;
  else if (
    text.length === 1
      ? !is(before, "word") || !/[aAI]/.test(text) || isSigned
      : text === "pi" || GREEK_NAMES.has(text) || (/^d[a-z]$/.test(text) && text !== "do")
  )
    token.kind = "name";
  else if (
    text.length <= 3 &&
    [before, after].some(
      (next) =>
        (is(next, "number") && touch(next, token)) || (next?.text === "^" && touch(token, next)),
    ) &&
    !/^(?:st|nd|rd|th|am|pm)$/.test(text)
  )
    token.kind = "name";
}

/** In `3 red apples/day * 7 days = 21` and `25 (riders) - 15 (women) = 10` the words are units. */
function markUnits(tokens: readonly Token[]): void {
  for (const [k, token] of tokens.entries()) {
    if (!is(token, "number", "suffix", "close")) continue;
    let next = k + 1;
    const isUnitWord = (word: Token | undefined) =>
      is(word, "word") &&
      !GRAMMAR.test(word?.text.trim() ?? "") &&
      !CHANGES_VALUE.test(word?.text ?? "");
    for (let count = 0; count < MOST_UNIT_WORDS; count++) {
      const isRate =
        tokens[next]?.text === "/" &&
        (isUnitWord(tokens[next + 1]) || (next > k + 1 && is(tokens[next + 1], "name")));
      const isPower =
        next > k + 1 &&
        touch(tokens[next - 1], tokens[next]) &&
        /^[²³^]$/.test(tokens[next]?.text ?? "");
      const isSquare = /^(?:square|cubic)$/.test(tokens[next]?.text ?? "");
      if (isRate || (isPower && tokens[next]?.text === "^")) next += 2;
      else if (isPower || isSquare || isUnitWord(tokens[next])) next++;
    }
    if (tokens[next]?.text === "(" && is(tokens[next + 1], "word")) {
      const length = tokens.slice(next, next + 16).findIndex((one) => is(one, "close", "relation"));
      if (is(tokens[next + length], "close")) next += length + 1;
    }
    const goesOn = is(tokens[next], "operator", "relation", "close") && !isSpokenWord(tokens, next);
    if (goesOn) for (const unit of tokens.slice(k + 1, next)) unit.kind = "unit";
  }
}

/** A dash between words is no minus. */
function isSpokenWord(tokens: readonly Token[], k: number): boolean {
  return /^[-–]$/.test(tokens[k]?.text ?? "") && is(tokens[k + 1], "word", "stop");
}

function endOfStretch(tokens: readonly Token[], from: number): number {
  let depth = 0;
  for (let k = from; k < tokens.length; k++) {
    const [before, token] = [k > from ? tokens[k - 1] : undefined, at(tokens, k)];
    const isInCall = depth > 0 && token.text === ",";
    if (is(token, "word") || (is(token, "stop") && !isInCall)) return k;
    if (is(token, "close") && --depth < 0) return k;

    const isMixed =
      is(before, "number") &&
      is(token, "number") &&
      (tokens[k + 1]?.text === "/" || /[¼-¾⅐-⅞]/.test(token.text));
    const isLoose =
      !touch(before, token) &&
      !isMixed &&
      !/^d[a-z]$/.test(token.text) &&
      !(/^d[a-z]$/.test(before?.text ?? "") && tokens[k - 3]?.text === "d") &&
      !(token.text === "(" && tokens[k + 1]?.text === "mod");
    const abuts =
      is(before, "number", "name", "close", "suffix", "formula") &&
      is(token, "number", "name", "open", "formula");
    if (abuts && depth === 0 && (isLoose || is(before, "formula") || is(token, "formula")))
      return k;
    if (is(token, "open")) depth++;
  }
  return tokens.length;
}

function formulasOf(tokens: readonly Token[], first: number, last: number): Formula[] {
  let [from, to] = [first, last];
  // A bracket that the stretch does not close belongs to the sentence.
  const opened: number[] = [];
  for (let k = from; k < to; k++) {
    if (is(tokens[k], "open")) opened.push(k);
    if (is(tokens[k], "close")) opened.pop();
  }
  const isWrapped =
    is(tokens[from], "open") && is(tokens[to - 1], "close") && isOneGroup(tokens.slice(from, to));
  if (isWrapped) return formulasOf(tokens, from + 1, to - 1);
  if (opened.length > 0) {
    const edges = [from - 1, ...opened, to];
    return edges.slice(1).flatMap((edge, k) => formulasOf(tokens, at(edges, k) + 1, edge));
  }

  const startsLine = from === 0 || tokens[from - 1]?.text === "\n";
  const isSign = /^[-−–±]$/.test(tokens[from]?.text ?? "") && touch(tokens[from], tokens[from + 1]);
  let isOpenBefore =
    is(tokens[from], "operator", "suffix", "unit") &&
    !(
      tokens[from]?.text === "|" &&
      touch(tokens[from], tokens[from + 1]) &&
      !touch(tokens[from - 1], tokens[from])
    ) &&
    !/[⇒⟹>]|\\[iR]/.test(at(tokens, from).text) &&
    !(isSign && (startsLine || !touch(tokens[from - 1], tokens[from])));
  if (is(tokens[from], "relation") && !startsLine) from++;
  while (isOpenBefore && from < to && is(tokens[from], "operator", "suffix", "unit")) from++;
  let isOpenAfter = false;
  for (; to > from && is(tokens[to - 1], "operator", "relation", "function", "unit"); to--)
    isOpenAfter =
      is(tokens[to - 1], "operator", "function") && !/^[-–]$/.test(at(tokens, to - 1).text);

  const own = tokens.slice(from, to);
  const isWanted = own.some(
    (token) => is(token, "formula", "relation") || token.text === "\\boxed",
  );
  if (own.length === 0) return [];
  const [start, end] = [at(own, 0).start, at(own, -1).end];
  const changes = (token: Token | undefined, edge: Token | undefined) =>
    !is(edge, "formula") &&
    !!token &&
    (is(token, "word")
      ? CHANGES_VALUE.test(token.text.trim())
      : is(token, "number", "name", "close", "suffix"));
  const isGlued = (mark: number, beyond: number) =>
    is(tokens[mark], "stop") &&
    is(tokens[beyond], "number") &&
    touch(tokens[Math.min(mark, beyond)], tokens[Math.max(mark, beyond)]) &&
    /[,.:']/.test(at(tokens, mark).text);
  isOpenBefore ||=
    from === first &&
    (changes(tokens[from - 1], own[0]) ||
      [1, 2].some(
        (back) => isCompound(tokens, from - back) && is(tokens[from - back - 1], "number"),
      ) ||
      (isGlued(from - 1, from - 2) && touch(tokens[from - 1], own[0])) ||
      (/^(?:the|a|an)$/.test(tokens[from - 1]?.text ?? "") && changes(tokens[from - 2], own[0])));
  // In `Day 2 = 3 + 4` and `age in 8 years = 42` the number is part of a label.
  const word = is(tokens[from - 1], "word") ? at(tokens, from - 1).text : "so";
  const isAlone =
    is(own[0], "number") &&
    is(
      own.slice(1).find((token) => !is(token, "unit")),
      "relation",
    );
  // In `3 shirts for $20 + …` the number is a price.
  const isPrice = /^(?:for|at)$/.test(word) && is(tokens[from - 3], "number");
  isOpenBefore ||= is(own[0], "number") && (isPrice || NUMBERED.test(word));
  isOpenBefore ||= isAlone && (is(own[1], "unit") ? LABELS.test(word) : !INTRODUCES.test(word));
  isOpenAfter ||=
    to === last &&
    (changes(tokens[to], own.at(-1)) ||
      isGlued(to, to + 1) ||
      isCompound(tokens, to) ||
      (tokens[to]?.text === "and" && tokens[to + 2]?.text === "/"));

  // A formula that is an operand may need brackets, which only its delimiters supply.
  const isOperand = (token: Token, k: number) =>
    is(token, "formula") &&
    /\S\s*[-+]/.test(token.text) &&
    [own[k - 1], own[k + 1]].some(
      (next) => is(next, "operator") && /^[-*/×÷^]/.test(next?.text ?? ""),
    );
  if (own.some(isOperand)) [isOpenBefore, isOpenAfter] = [true, true];

  const text = own
    .map(
      (token, k) =>
        " ".repeat(token.start - (own[k - 1]?.end ?? start)) +
        (is(token, "unit") ? blank(token.text) : token.text),
    )
    .join("");
  const latex = own.some((token) => is(token, "formula")) || /\\[A-Za-z]/.test(text);
  return [{ text, start, end, latex, isMentioned: !isWanted, isOpen: [isOpenBefore, isOpenAfter] }];
}

/** Whether the word is the larger unit of a measure such as `2 hours and 15 minutes`. */
function isCompound(tokens: readonly Token[], k: number): boolean {
  const next = k + (tokens[k + 1]?.text === "and" ? 2 : 1);
  return is(tokens[next], "number") && [k, next + 1].every((j) => isMeasure(tokens[j]?.text ?? ""));
}

function isOneGroup(tokens: readonly Token[]): boolean {
  let depth = 0;
  return tokens.slice(0, -1).every((token) => {
    depth += is(token, "open") ? 1 : is(token, "close") ? -1 : 0;
    return depth > 0;
  });
}
