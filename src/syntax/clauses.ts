// Cuts working into clauses, and each clause into the sides that its relation signs separate.
// Whatever is only layout is blanked, never removed, so every side keeps its place in the source.
import { at } from "../base/lists.ts";
import type { RelationOp } from "../expr/tree.ts";

export interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export type RelationSign = RelationOp | "≈" | "≡";

/** How a clause is joined to the one before. `listed` is a new row after a comma. */
export type Lead = "row" | "listed" | "implies" | "iff" | "and" | "or" | "comma" | "words";

export interface Clause<Side = Span> {
  readonly lead: Lead;
  /** One between each two sides, and one before the first if the clause continues a chain. */
  readonly signs: readonly RelationSign[];
  readonly sides: readonly Side[];
  readonly latex: boolean;
}

const command = (names: string) => `\\\\(?:${names})(?![A-Za-z])`;
const inText = (words: string) =>
  `\\\\(?:text|textrm|mbox|mathrm)\\s*\\{[\\s,]*(?:${words})\\s*\\}`;

const SIGNS: readonly (readonly [RelationSign, string])[] = [
  ["<=", `<=(?!=?>)|[≤⩽≦]|${command("leq?q?|leqslant")}`],
  [">=", `>=|[≥⩾≧]|${command("geq?q?|geqslant")}`],
  ["!=", `(?<![\\d)])!=(?!=)|(?<=\\d)!=(?= *0)|<>|=/=|≠|\\\\not *=|${command("neq?")}`],
  ["≈", `[≈≃≅]|~=|${command("approx|simeq|doteq")}`],
  ["≡", `≡|(?<!\\\\not *)${command("equiv")}`],
  ["=", `:=|(?<!<)==?(?!=?>)|${command("coloneqq")}`],
  ["<", `(?<!<)<(?!<|[-=]+>)|${command("lt")}`],
  [">", `(?<![-=>])>(?!>)|${command("gt")}`],
];
export const RELATION = SIGNS.map(([, pattern]) => pattern).join("|");

const IFF = `<==?>|[⇔⟺]|${command("iff|(?:L|Longl)eftrightarrow")}`;
const IMPLIES = `==?>|[⇒⟹∴]|${command("implies|therefore|(?:Longr|R)ightarrow")}`;
export const ARROW = `${IFF}|${IMPLIES}`;
const STEP = `${ARROW}|->|→|${command("to|rightarrow|longrightarrow")}`;
const OR = `\\bor\\b|∨|${command("lor|vee")}|${inText("or")}`;
const AND = `\\band\\b|∧|${command("land|wedge")}|${inText("and")}`;
const COMMA = "(?<!\\\\);|(?<![\\\\\\d]),|(?<=\\d),(?!(?:\\\\!)? ?\\d{3}(?!\\d)|\\d+ *$)";
const QUALIFIERS = "for|if|when|where|since|because|so|then|with|as|which|but|thus|hence|by|i\\.e";
const WORDS = `\\(?${inText(`\\(?(?:${QUALIFIERS})\\b[^{}]*`)}\\)?|${command("forall")}`;
const ROW_END = "\\\\\\\\(?:\\[[\\w.]+\\])?|\\\\cr\\b";

/** What makes a row one statement of logic, which only the parser may take apart. */
const LOGIC = `[¬⊕∈∉&]|\\b(?:not|xor|implies|iff|in|provided|if|true|false)\\b|${command("neg|lnot|in|notin")}`;

const ENVIRONMENTS =
  "align|aligned|alignat|flalign|eqnarray|gather|gathered|split|equation|multline";
const LAYOUT = new RegExp(
  [
    `\\\\(?:begin|end)\\{(?:${ENVIRONMENTS}|displaymath)\\*?\\}(?:(?<=at\\*?\\})\\{\\d\\})?`,
    "\\\\(?:tag|label|phantom|intertext)\\*?\\{[^{}]*\\}",
    command("nonumber|notag|displaystyle|qed(?:here)?|blacksquare|checkmark"),
    "(?<!\\\\)\\\\[[\\]()]|[✓✔]",
  ].join("|"),
  "g",
);
/** A sign with the number of its reason above it. One with a `?` or a `!` claims nothing. */
const ANNOTATED = new RegExp(
  `\\\\(?:overset|underset|stackrel)\\{(?:[^{}?!\\n]|\\{[^{}?!\\n]*\\})*\\}\\{ *(${RELATION}) *\\}`,
  "g",
);
const SYSTEM =
  /^(\s*(?:\\begin\{cases\}|\\left\\\{(?:\s*\\begin\{array\}\{\w+\})?))(.*?)((?:\\end\{cases\}|(?:\\end\{array\}\s*)?\\right\.)[\s.,]*)$/s;
const LINE_NUMBER = /^\s*(?:\d{1,2}[.)]|\(\d{1,2}\)|Step \d+[.:])\s+(?![-+*/^=<>×÷]\s)/i;
const OPENING_WORD =
  /^\s*(?:\\text\{\s*)?(?:let|set|put|then|so|thus|hence|therefore|where|since|given)[,:]?(?:\s*\}|\s(?!\s*[-+*/^=]))/i;
const EQUATION_NUMBER =
  /(?:\s{2,}|\s*(?:\.{3}|…)\s*|\\q?quad\s*)(?:\\text\{\s*)?\((?:\d{1,2}|[ivx]+|\*+)\)\}?\s*$/;
const EDGE = "(?:\\s|\\\\q?quad|(?<!\\\\)\\\\[ ,;:!]|~)";
const LEADING = new RegExp(`^${EDGE}+`);
const TRAILING = /(?:\\q?quad|\\[ ,;:!]|(?<!\.|\\right)\.|[,;\s\\])$/;

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

export function spanIn({ text, start }: Span, from: number, to = text.length): Span {
  return { text: text.slice(from, to), start: start + from, end: start + to };
}

function trimmed(span: Span): Span {
  const from = LEADING.exec(span.text)?.[0].length ?? 0;
  let to = span.text.length;
  for (;;) {
    const last = TRAILING.exec(span.text.slice(Math.max(from, to - 8), to));
    if (!last) return spanIn(span, from, to);
    to -= last[0].length;
  }
}

interface Part extends Span {
  /** The separator before it. */
  readonly after: string;
}

const patterns = new Map<string, RegExp>();

function compiled(source: string): RegExp {
  const pattern = patterns.get(source) ?? new RegExp(source, "g");
  patterns.set(source, pattern);
  return pattern;
}

const has = (text: string, pattern: string): boolean => text.search(compiled(pattern)) >= 0;

/** Cuts at the separators that are outside all brackets and environments. */
export function cutOutside(span: Span, separator: string): Part[] {
  const marks = compiled(`(${separator})|([([{]|\\\\begin|\\\\langle)|[)\\]}]|\\\\end|\\\\rangle`);
  const parts: Part[] = [];
  let [from, depth, after] = [0, 0, ""];
  for (const { 0: mark, 1: cut, 2: opening, index } of span.text.matchAll(marks)) {
    if (cut === undefined) {
      depth = Math.max(0, depth + (opening ? 1 : -1));
    } else if (depth === 0) {
      parts.push({ ...spanIn(span, from, index), after });
      [from, after] = [index + mark.length, mark];
    }
  }
  return [...parts, { ...spanIn(span, from), after }];
}

const relates = (span: Span): boolean => cutOutside(span, RELATION).length > 1;

/** `running` text may put anything between its commas. Otherwise a list holds only relations. */
export function clausesOf(source: Span, latex: boolean, running = false): Clause[] {
  const isSystem = SYSTEM.test(source.text);
  const text = unboxed(source.text)
    .replace(SYSTEM, (_, opening, body, closing) => blank(opening) + body + blank(closing))
    .replace(ANNOTATED, (all, sign: string) => sign.padEnd(all.length))
    .replace(LAYOUT, blank);

  // Where `\\` ends the rows, a new line is only a space.
  const texRows = cutOutside({ ...source, text }, ROW_END);
  const isOneRow = texRows.length > 1 || (latex && running);
  const rows = isOneRow ? texRows : cutOutside({ ...source, text }, "(?<![-+*/^=]\\s?)\\n");

  const clauses: Clause[] = [];
  let lead: Lead = "row";
  for (const row of joinedRows(rows.map((row) => bare(row, latex, running)))) {
    const steps = stepsOf(row, running);
    for (const step of steps) {
      if (step.after) lead = has(step.after, IFF) ? "iff" : "implies";
      if (trimmed(step).text === "") continue;
      clauses.push(...listIn(trimmed(step), lead, latex, running));
      lead = "row";
    }
    if (lead === "row" && clauses.length > 0 && (isSystem || /,\s*$/.test(row.text)))
      lead = isSystem ? "and" : "listed";
  }
  return clauses;
}

/** A box round a whole relation would hide its sign. */
function unboxed(text: string): string {
  let result = text;
  for (const { 0: opening, index } of text.matchAll(/\\(?:boxed|fbox)\s*\{/g)) {
    const from = index + opening.length;
    const body = text.slice(from, from + groupLength(text, from));
    if (!has(body, `${RELATION}|${COMMA}|${OR}`)) continue;
    const rest = result.slice(from + body.length + 1);
    result = `${result.slice(0, index)}${blank(opening)}${result.slice(from, from + body.length)} ${rest}`;
  }
  return result.slice(0, text.length);
}

/** How far it is to the brace that closes a group which is already open. */
export function groupLength(text: string, from = 0): number {
  let depth = 1;
  for (let k = from; k < text.length; k++) {
    if (text[k] === "\\") k++;
    else if (text[k] === "{") depth++;
    else if (text[k] === "}" && --depth === 0) return k - from;
  }
  return text.length - from;
}

function bare(row: Span, latex: boolean, running: boolean): Span {
  const cells = latex ? cutOutside(row, "(?<!\\\\)&").map(({ text }) => text) : [row.text];
  const text = cells.join(" ").replace(EQUATION_NUMBER, blank);
  return {
    ...row,
    text: running ? text : text.replace(LINE_NUMBER, blank).replace(OPENING_WORD, blank),
  };
}

/** A long side is broken before a `+`, or after one. */
function joinedRows(rows: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    const opens = /^(?:\s|\\q?quad|\{\})*(?:([+×]|\\times|\\cdot)|-)/.exec(row.text);
    const isTail = opens && (!relates(row) || opens[1] || opens[0].includes("quad"));
    const isBroken =
      last && relates(last) && (isTail || /(?:[-+=]|\\times|\\cdot)\s*$/.test(last.text));
    if (!isBroken) joined.push(row);
    else {
      const text = last.text + " ".repeat(row.start - last.end) + row.text;
      joined[joined.length - 1] = { text, start: last.start, end: row.end };
    }
  }
  return joined;
}

/** An arrow between relations, or at either end of a row, leads to the next step. */
function stepsOf(row: Span, running: boolean): Part[] {
  const isStep = (part: Span) => trimmed(part).text === "" || has(part.text, RELATION);
  const parts = cutOutside(row, STEP);
  if (parts.every(isStep)) return parts;
  return cutOutside(row, running ? ARROW : `^\\s*(?:${STEP})`);
}

function listIn(step: Span, lead: Lead, latex: boolean, running: boolean): Clause[] {
  const whole = { lead, latex, signs: [], sides: [step] };
  if (!running && cutOutside(step, `${LOGIC}|${ARROW}`).length > 1) return [whole];

  const gap =
    "|(?<=[\\w})])\\s*\\\\q?quad(?!\\s*(?:[-+=(]|\\\\(?:pmod|mod|text|times|cdot|q?quad)))";
  const parts = cutOutside(step, `${OR}|${AND}|${COMMA}|${WORDS}${running ? gap : ""}`);
  const clauses: Clause[] = [];
  let joiner: Lead | undefined;
  for (const part of parts) {
    if (part.after && (!joiner || joiner === "comma")) joiner = joinerOf(part.after);
    if (trimmed(part).text === "") continue;
    clauses.push(clauseOf(trimmed(part), clauses.length > 0 ? (joiner ?? lead) : lead, latex));
    joiner = undefined;
  }
  const named = withEachNamed(clauses);
  const isList = named.length === 1 || named.every(({ signs }) => signs.length > 0);
  return running || isList ? named : [whole];
}

function joinerOf(separator: string): Lead {
  if (has(separator, `^(?:${OR})$`)) return "or";
  if (has(separator, `^(?:${AND})$`)) return "and";
  return has(separator, WORDS) ? "words" : "comma";
}

function clauseOf(span: Span, lead: Lead, latex: boolean): Clause {
  const parts = cutOutside(span, RELATION);
  const signs = parts.slice(1).map(({ after }, k): RelationSign => {
    const sign = SIGNS.find(([, pattern]) => has(after, `^(?:${pattern})$`))?.[0] ?? "!=";
    return sign === "=" && UNFINISHED.test(at(parts, k + 1).text) ? "≈" : sign;
  });
  const sides = parts.map((part) =>
    trimmed({ ...part, text: part.text.replace(UNFINISHED, blank) }),
  );
  return { lead, latex, signs, sides: sides[0]?.text === "" ? sides.slice(1) : sides };
}

/** The dots of `3.1415...`. */
const UNFINISHED = /(?<=\.\d+ ?)(?:\.{3}|…|\\[lc]?dots)(?=[\s.]*$)/;

/** `x = 2, 3` and `x = 2 or 3` as `x = 2 or x = 3`. */
function withEachNamed(clauses: readonly Clause[]): Clause[] {
  const [first, ...values] = clauses;
  const [name, value] = first?.sides ?? [];
  const isValue = ({ signs, sides, lead }: Clause) =>
    signs.length === 0 && lead !== "words" && !/\.\.|…|dots|\\text/.test(at(sides, 0).text);
  const isNamed = name && value && first?.signs.length === 1 && /^[=≈]$/.test(at(first.signs, 0));
  if (!isNamed || !/^\\?\p{L}+(?:_\S+)?$/u.test(name.text) || !values.every(isValue))
    return [...clauses];
  const named = (clause: Clause): Clause => ({
    ...first,
    lead: "or",
    sides: [name, ...clause.sides],
  });
  return [first, ...values.map(named)];
}

export function continues({ signs, sides }: Clause<unknown>): boolean {
  return signs.length === sides.length;
}
