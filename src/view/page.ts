import { documentOf } from "./document.ts";
import { html } from "./html.ts";
import type { Fields } from "./notes.ts";
import { sheetAsHtml } from "./sheet.ts";
import { textSheet } from "./text.ts";

export interface CheckedText {
  readonly name: string;
  readonly text: string;
  /** Of am_check_text, asked with `formulas: true`. */
  readonly reply: Fields;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** The page as a file, which needs no script and allows none. */
export function checkedPage(texts: readonly CheckedText[]): string {
  return documentOf(
    `${texts.map(({ name }) => name).join(", ")}, checked by Assay`,
    html`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    texts.map(({ name, text, reply }, k) => sheetAsHtml(textSheet({ text }, reply, name), `t${k}`)),
  );
}
