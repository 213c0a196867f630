// A reply of am_check_text, laid over its text. Without `formulas` in the reply, only the findings
// and what was unread can be placed exactly, and the rest is marked by the line.
import { type Content, html } from "./html.ts";
import {
  type Fields,
  fieldsIn,
  notesOn,
  noVerdictIn,
  recordsIn,
  remarksOn,
  textsIn,
} from "./notes.ts";
import { type Piece, piecesOf, type Span } from "./pieces.ts";
import { gravest, MARKS, type Mark, type Row, type Sheet } from "./sheet.ts";
import { type Macros, macrosIn, typeset, typesetTex } from "./typeset.ts";

interface Marked extends Span {
  readonly mark: Mark | undefined;
  readonly finding?: Fields;
}

export function textSheet(args: Fields, reply: Fields, title = "Checked text"): Sheet {
  const [text = ""] = textsIn(args.text);
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const lineOf = (offset: number) => starts.findLastIndex((start) => start <= offset) + 1;
  const marked = markedIn(text, starts, reply);
  const checkedLines = textsIn(reply.checked_lines).map(Number);
  const macros = macrosIn(text);

  // A step may begin on the line before its own, so it is marked where it ends.
  const endingIn = ({ start, end }: Span) =>
    marked.filter((one) => start < one.end && one.end <= end);

  const rows = linesOf(piecesOf(text, marked)).map(({ pieces, span, startsParagraph }): Row => {
    const here = endingIn(span);
    const [line, last] = [lineOf(firstVisible(text, span)), lineOf(span.end - 1)];
    const isChecked = checkedLines.some((one) => line <= one && one <= last);
    const markOf = (piece: Piece) => gravest(endingIn(piece).map(({ mark }) => mark));
    return {
      label: line,
      mark: gravest([...here.map(({ mark }) => mark), isChecked ? "checked" : undefined]),
      content: pieces.map((piece) => shown(piece, markOf(piece), macros)),
      notes: here.flatMap(({ finding }) => (finding ? notesOn(finding, macros) : [])),
      startsParagraph,
    };
  });
  return { title, ...verdictIn(reply), rows, remarks: remarksOn(reply) };
}

function markedIn(text: string, starts: readonly number[], reply: Fields): Marked[] {
  const formulas = recordsIn(reply.formulas);
  const spanOf = ({ start, end }: Fields): Span => ({ start: Number(start), end: Number(end) });

  /** A quote may begin before its line. One that is not there marks the line alone. */
  function place({ line, column = 1, quote }: Fields): Span {
    const [quoted = ""] = textsIn(quote);
    const [lineStart = 0, lineEnd = text.length] = starts.slice(Number(line) - 1);
    const start = text.indexOf(quoted, lineStart + Number(column) - quoted.length);
    if (quoted && start >= 0 && start < lineEnd) return { start, end: start + quoted.length };
    const visible = firstVisible(text, { start: lineStart, end: text.length });
    return { start: visible + 1, end: visible + 1 };
  }

  const findings = recordsIn(reply.findings).map((finding, k): Marked => {
    const formula = formulas.find((one) => one.finding === k);
    return {
      ...(formula ? spanOf(formula) : place(finding)),
      mark: finding.severity === "error" ? "wrong" : "doubtful",
      finding,
    };
  });
  const others =
    formulas.length > 0
      ? formulas.map((one) => ({
          ...spanOf(one),
          mark: MARKS.find((mark) => mark === one.verdict),
        }))
      : recordsIn(reply.unread).map((one): Marked => ({ ...place(one), mark: "unread" }));
  return [...findings, ...others];
}

function firstVisible(text: string, { start, end }: Span): number {
  const opening = /^(?:\s|\$\$|\\\[|\\begin\{\w+\*?\}(?=\s*\n))*/.exec(text.slice(start, end));
  return start + (opening?.[0].length ?? 0);
}

/** A line ends where the text's does, and between the rows of a display. Blank ones are dropped. */
function linesOf(pieces: readonly Piece[]) {
  const lines: Piece[][] = [[]];
  for (const [k, piece] of pieces.entries()) {
    if (piece.source === "\n" || (piece.kind === "row" && pieces[k - 1]?.kind === "row"))
      lines.push([]);
    if (piece.source !== "\n") lines.at(-1)?.push(piece);
  }
  const isBlank = (line?: readonly Piece[]) => line?.every(({ source }) => !source.trim()) ?? false;
  return lines.flatMap((line, k) => {
    const span = { start: line[0]?.start ?? 0, end: line.at(-1)?.end ?? 0 };
    return isBlank(line) ? [] : { pieces: line, span, startsParagraph: isBlank(lines[k - 1]) };
  });
}

function shown({ kind, source }: Piece, mark: Mark | undefined, macros: Macros): Content {
  if (kind === "prose") return prose(source);
  if (kind === "plain" && mark === "unread")
    return html`<code class="formula unread">${source}</code>`;
  const formula =
    kind === "plain" ? typeset(source, macros) : typesetTex(source, macros, kind === "row");
  return html`<span class="formula ${kind} ${mark}">${formula}</span>`;
}

/** As it was written, but for Markdown's headings and bold. */
function prose(source: string): Content {
  const heading = /^#{1,6} (.*)/.exec(source)?.[1];
  if (heading) return html`<b>${heading}</b>`;
  const parts = source.split(/(?<![\w)])\*\*(?=\S)(.+?)\*\*/);
  return parts.map((part, k) => (k % 2 === 1 ? html`<b>${part}</b>` : part));
}

function verdictIn(reply: Fields): Pick<Sheet, "mark" | "verdict"> {
  if (!reply.counts) return { mark: "unread", verdict: noVerdictIn(reply) };
  const { checked, errors, doubts, unread } = fieldsIn(reply.counts);
  const some = (count: unknown, noun: string) =>
    `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
  const parts = [
    `${some(errors, "error")} found`,
    doubts && some(doubts, "doubt"),
    `${some(checked, "claim")} checked`,
    unread && `${unread} unread`,
  ];
  return {
    // No mark of approval: the prose between the formulas was not checked.
    mark: errors ? "wrong" : doubts ? "doubtful" : undefined,
    verdict: parts.filter(Boolean).join(", ").replace(/^no/, "No"),
  };
}
