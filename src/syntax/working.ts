// Working as people paste it, cut into one parseable text a line.
//
// A run is a line with the lines after it that start with `=`. Its members are what the `=` signs
// separate. Whether those are equals signs of an equation or links of a chain is settled thus:
// - If the working is one run, or some run is a bare expression, it is a chain: each member is a
//   line. A name that only labels the chain, as in `y = (x + 1)^2 = ...`, is left out.
// - Otherwise the runs are equations, and `x = 8/2 = 4` is `x = 8/2` and then `x = 4`.
// A line with an inequality or a connective is a statement, and is never cut at its `=`.
import { at } from "../base/lists.ts";
import { isLatex, unwrap } from "./latex/wrappers.ts";
import { functionNamed } from "./vocabulary.ts";

interface Piece {
  readonly text: string;
  readonly latex: boolean;
}

const ENVIRONMENT = /\\(?:begin|end)\{(?:align|aligned|eqnarray|gather|gathered|split)\*?\}/g;
const NUMBERING = /\\(?:tag|label)\*?\{[^{}]*\}|\\no(?:number|tag)/g;
const ARROWS =
  "<?==?>|[⇒⟹⇔⟺∴]|\\\\(?:implies|iff|therefore|(?:Longr|R|Leftr|Longleftr)ightarrow)(?![A-Za-z])";
const LEADING_ARROW = new RegExp(`^(?:${ARROWS}|->|→)\\s*`);
const EQUALS = "(?<![<>!=])==?(?![>=])";
const RELATION = /[=<>≤≥≠]|\\(?:[lgn]eq?|[lg]t)(?:slant)?(?![A-Za-z])/;
const STATEMENT =
  /[<>≤≥≠∈∧∨¬&⇒⇔]|!=|\b(?:and|or|not|xor|implies|iff|in|provided|true|false)\b|\\(?:[lgn]eq?|[lg]t|land|lor|wedge|vee)(?:slant)?(?![A-Za-z])/;
const LABEL = /^(\\?\p{L}+(?:_\{?\w+\}?)?'*)(?:\(\p{L}\))?$/u;

export function splitWorking(lines: readonly string[]): string[] {
  const runs = runsOf(lines.flatMap(rowsOf).flatMap(stepsOf));
  const isBare = (run: readonly Piece[]) => run.length === 1 && !isStatement(at(run, 0).text);

  const isChain = runs.length === 1 || runs.some(isBare);
  const pieces = isChain ? runs.flatMap(withoutLabel) : runs.flatMap(asEquations);
  return pieces.map(({ text, latex }) => (latex ? `$${text}$` : text));
}

/** Cuts text at the separators that are outside all brackets and environments. */
function splitOutside(text: string, separator: string): string[] {
  const marks = new RegExp(`(${separator})|([([{]|\\\\begin)|[)\\]}]|\\\\end`, "g");
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, 1: cut, 2: opening, index } of text.matchAll(marks)) {
    if (cut === undefined) {
      depth += opening ? 1 : -1;
    } else if (depth === 0) {
      parts.push(text.slice(start, index));
      start = index + mark.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

function rowsOf(block: string): Piece[] {
  const latex = isLatex(block.replace(new RegExp(ARROWS, "g"), "")) || block.includes("&=");
  const body = unwrap(block).body.replace(ENVIRONMENT, "").replace(NUMBERING, "");

  // Where `\\` ends the rows, a new line is only a space.
  const texRows = splitOutside(body, "\\\\\\\\(?:\\[\\w+\\])?");
  const rows = texRows.length > 1 ? texRows : splitOutside(body, "(?<![-+*/^=]\\s?)\\n");
  return rows
    .map((row) => (latex ? splitOutside(unwrap(row).body, "&").join(" ") : row))
    .map((row) => row.trim().replace(/(?<![.\\])[.,;]$/, ""))
    .filter((text) => text !== "")
    .map((text) => ({ text, latex }));
}

/** An arrow between relations, or at the start, leads to the next step. */
function stepsOf({ text, latex }: Piece): Piece[] {
  const row = text.replace(LEADING_ARROW, "");
  const parts = splitOutside(row, ARROWS);
  const steps = parts.every((part) => RELATION.test(part)) ? parts : [row];
  return steps.map((step) => ({ text: joinList(withEachNamed(step), latex), latex }));
}

/** `x = 2, 3` and `x = 2 or 3` as `x = 2, x = 3`. A comma with no space may be inside a number. */
function withEachNamed(text: string): string {
  const [first = "", ...values] = splitOutside(text, ",\\s+(?!\\d{3}\\b)|\\s+or\\s+");
  const [unknown = "", ...sides] = splitOutside(first, EQUALS);
  const isValue = (part: string) => !RELATION.test(part) && !mentions(part, unknown);
  if (values.length === 0 || sides.length !== 1 || !LABEL.test(unknown)) return text;
  if (![...sides, ...values].every(isValue)) return text;
  return [first, ...values.map((value) => `${unknown} = ${value}`)].join(", ");
}

/** `x = 2, x = 3` lists solutions; any other list of relations is a system. */
function joinList(text: string, latex: boolean): string {
  const parts = splitOutside(text, "(?<!\\\\)[,;](?:\\s*(?:\\\\q?quad|\\\\[ ,;]))*");
  if (parts.length < 2 || !parts.every((part) => RELATION.test(part))) return text;

  const sides = parts.map((part) => splitOutside(part, EQUALS));
  const unknown = at(at(sides, 0), 0);
  const listsSolutions =
    LABEL.test(unknown) &&
    sides.every(([left, right]) => left === unknown && right !== undefined) &&
    !sides.some(([, right = ""]) => mentions(right, unknown));

  const connective = listsSolutions ? "or" : "and";
  return parts.join(latex ? ` \\l${connective} ` : ` ${connective} `);
}

function mentions(text: string, name: string): boolean {
  return text.replace(/\\?(?:[a-z]{3,}|ln)/g, (word) => (word === name ? word : "")).includes(name);
}

function isStatement(text: string): boolean {
  return splitOutside(text, STATEMENT.source).length > 1 || /^\\begin\{cases\}[^&]*$/.test(text);
}

function runsOf(steps: readonly Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const { text, latex } of steps) {
    const members = isStatement(text) ? [text] : splitOutside(text, EQUALS);
    const continues = members[0] === "";
    if (!continues || runs.length === 0) runs.push([]);
    for (const member of members.slice(continues ? 1 : 0))
      at(runs, -1).push({ text: member, latex });
  }
  return runs;
}

function withoutLabel(run: readonly Piece[]): readonly Piece[] {
  const [first, ...rest] = run;
  const label = first && LABEL.exec(first.text)?.[1];
  if (
    !label ||
    rest.length < 2 ||
    /^(?:\\?pi|e|i)$/.test(label) ||
    functionNamed(label.replace("\\", ""))
  ) {
    return run;
  }
  return rest.some(({ text }) => mentions(text, label)) ? run : rest;
}

function asEquations(run: readonly Piece[]): readonly Piece[] {
  const [first, ...rest] = run;
  if (!first || rest.length === 0) return run;
  return rest.map(({ text, latex }) => ({
    text: `${first.text} = ${text}`,
    latex: latex || first.latex,
  }));
}
