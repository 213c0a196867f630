// Checked work as the page lays it out: numbered rows, each with its mark and the notes beside it.
import { type Content, type Html, html } from "./html.ts";

/** From the gravest. Each has a sign and a word, so that colour is never the only cue. */
const SIGNS = { wrong: "✗", doubtful: "?", unread: "–", checked: "✓", given: "·" } as const;

export type Mark = keyof typeof SIGNS;

export const MARKS = Object.keys(SIGNS) as Mark[];

export interface Row {
  readonly label?: string | number | undefined;
  readonly mark?: Mark | undefined;
  readonly content: Content;
  readonly notes?: readonly Html[];
  readonly startsParagraph?: boolean;
}

export interface Sheet {
  readonly title: string;
  readonly mark?: Mark | undefined;
  readonly verdict: string;
  readonly rows: readonly Row[];
  readonly remarks: readonly Content[];
}

export function gravest(marks: readonly (Mark | undefined)[]): Mark | undefined {
  return MARKS.find((mark) => marks.includes(mark));
}

/** `id` tells this sheet's rows from those of others on the page. */
export function sheetAsHtml({ title, mark, verdict, rows, remarks }: Sheet, id: string): Html {
  const links = rows.flatMap((row, k) =>
    isFlagged(row)
      ? html`<a class="${row.mark}" href="#${id}-${k}">${sign(row.mark)} ${nameOf(row)}</a>`
      : [],
  );
  const said = remarks.filter(Boolean).map((remark) => html`<p>${remark}</p>`);
  return html`<section>
<header><h1>${title}</h1><p class="verdict ${mark}">${sign(mark)} ${verdict}</p>
${links.length > 0 && rows.length > 1 && html`<nav aria-label="Lines to look at">${links}</nav>`}</header>
<ol>${rows.map((row, k) => rowAsHtml(row, `${id}-${k}`))}</ol>
<footer>${said}</footer>
</section>`;
}

function isFlagged({ mark }: Row): boolean {
  return mark === "wrong" || mark === "doubtful";
}

function nameOf({ label, mark }: Row): string {
  return `${typeof label === "number" ? "line " : ""}${label}: ${mark}`;
}

function sign(mark: Mark | undefined): Content {
  return mark && html`<span class="sign" aria-hidden="true">${SIGNS[mark]}</span>`;
}

function rowAsHtml(row: Row, id: string): Html {
  const { label, mark, content, notes = [], startsParagraph } = row;
  const classes = [mark, startsParagraph && "paragraph"].filter(Boolean).join(" ");
  return html`<li id="${id}" class="${classes}"${isFlagged(row) && html` tabindex="0"`}>
<span class="label">${label}</span><span class="mark">${sign(mark)} ${mark}</span>
<div class="work">${content}</div>${notes.length > 0 && html`<aside>${notes}</aside>`}</li>
`;
}
