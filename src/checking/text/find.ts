// Finds the formulas of a text: those between delimiters, and those that stand bare in its prose.
import type { Span } from "../../syntax/clauses.ts";
import { bareFormulas } from "./prose.ts";

export interface Formula extends Span {
  readonly latex: boolean;
  /** Set if it stands bare and relates nothing, as any number in prose does. */
  readonly isMentioned: boolean;
  /** Whether the words before it, or after, may belong to it, as in `half of 10 + 2 = 7`. */
  readonly isOpen: readonly [before: boolean, after: boolean];
}

/** Its text is as long as the source, delimiters included, but they are blanked. */
export type Delimited = Span;

const ENVIRONMENTS =
  "equation|align|alignat|aligned|flalign|eqnarray|gather|multline|displaymath|math";
const OPENING = new RegExp(`\\\\begin\\{(?:${ENVIRONMENTS})\\*?\\}|\\\\[\\s\\S]|\\$\\$?`, "g");
const CLOSINGS: Readonly<Record<string, string>> = { "\\[": "\\]", "\\(": "\\)", $$: "$$", $: "$" };

/** A delimiter that is not closed within this many characters opens nothing. */
const REACH = { inline: 2_000, display: 10_000 };

export function formulasIn(text: string): Formula[] {
  return bareFormulas(text, delimitedIn(text));
}

function delimitedIn(text: string): Delimited[] {
  const found: Delimited[] = [];
  const openings = new RegExp(OPENING);
  for (let match = openings.exec(text); match; match = openings.exec(text)) {
    const [opening] = match;
    const closing = opening.startsWith("\\begin")
      ? opening.replace("begin", "end")
      : CLOSINGS[opening];
    if (!closing) continue;

    const [start, from] = [match.index, match.index + opening.length];
    const isInline = opening === "$" || opening === "\\(";
    const ahead = text.slice(from, from + (isInline ? REACH.inline : REACH.display));
    const length = opening === "$" ? ahead.search(/(?<!\\)\$/) : ahead.indexOf(closing);
    const body = ahead.slice(0, length);
    if (length < 0 || (isInline && /\n\s*\n/.test(body))) continue;
    if (opening === "$" && isMoney(text[start - 1], body, ahead[length + 1])) continue;

    const end = from + length + closing.length;
    // The rows of a multline are one formula.
    const rows = opening.includes("multline") ? body.replaceAll("\\\\", "  ") : body;
    found.push({
      text: " ".repeat(opening.length) + rows + " ".repeat(closing.length),
      start,
      end,
    });
    openings.lastIndex = end;
  }
  return found;
}

/** Whether two dollar signs belong to prices, and enclose no formula. */
function isMoney(before = "", body: string, after = ""): boolean {
  if (/\d/.test(before) && /^(?:[\s.,)]|$)/.test(body)) return true;
  if (!/^ ?\.?\d/.test(body)) return false;
  const hasWords = /(?<![\\\w])[a-z]{2,} +[a-z]{2,}/i.test(
    body.replace(/\\[a-z]+\s*\{[^{}]*\}/g, ""),
  );
  return (
    /\d/.test(after) ||
    hasWords ||
    (/^\d/.test(body) && /[\s(]$/.test(body) && !body.includes("\\"))
  );
}
