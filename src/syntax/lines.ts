import { splitOutside } from "../base/brackets.ts";
import { at } from "../base/lists.ts";

const RELATION = /[=<>≤≥≠∈]|\\(?:[lg]eq?|neq?|in)\b| in /;
const UNFINISHED = /(?:[-+*/^=<>≤≥≠&|,;:·×\\]|\b(?:and|or|if|else|in)|\\(?:cdot|times|[lg]eq?))$/;
const CONTINUES =
  /^(?:[+*/^=<>≤≥≠≈⇒⇔→&|·×]|!=|->|(?:and|or|if|iff|else|for|where|when|provided|implies)\b|\\(?:[lg]eq?|neq?|approx|implies|iff|[LR]\w*arrow|l?or|land|cdot|times)\b)/;

/** Two lines that are each a whole relation get a semicolon: `x = 1` over `y = 2` holds no product 1·y. */
export function withLinesApart(text: string): string {
  if (!text.includes("\n")) return text;
  const lines: string[] = [];
  for (const line of splitOutside(text, /\n/)) {
    const isWrapped = lines.length > 0 && (UNFINISHED.test(at(lines, -1)) || CONTINUES.test(line));
    lines.push(isWrapped ? `${lines.pop()}\n${line}` : line);
  }
  if (lines.filter((line) => RELATION.test(line)).length < 2) return text;
  return lines.reduce((all, line) => `${all}${RELATION.test(line) ? ";" : ""}\n${line}`);
}
