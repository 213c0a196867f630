import temml from "temml";
import { Html, html } from "./html.ts";
import { plainAsTex } from "./plain.ts";

/** The commands that a document defines for itself, in temml's form. */
export type Macros = Readonly<Record<string, unknown>>;

const DEFINITION = /^[ \t]*\\(?:(?:re)?newcommand|def|DeclareMathOperator)\b.*/gm;
const NUMBERING = /\\(?:label|tag)\*?\{[^{}]*\}|\\no(?:number|tag)\b/g;
const DELIMITED = /^\s*(?:\$\$?|\\[([])(.*?)(?:\$\$?|\\[)\]])\s*$/s;
/** In em and in points: no formula can cover the page. */
const LARGEST_SIZE: [number, number] = [10, 100];

export function macrosIn(text: string): Macros {
  const macros = {};
  for (const [line] of text.matchAll(DEFINITION)) {
    const definition = line.replace(
      /\\DeclareMathOperator(\*?)\{(.*?)\}\{(.*)\}/,
      "\\newcommand{$2}{\\operatorname$1{$3}}",
    );
    try {
      Object.assign(
        macros,
        temml.definePreamble(definition.replace(/\\(?:re)?newcommand/, "\\providecommand")),
      );
    } catch {
      // Formulas that use it are shown as they were written.
    }
  }
  return macros;
}

/** A formula in LaTeX or plain text, whichever it looks like. */
export function typeset(formula: string, macros: Macros = {}): Html {
  const tex = DELIMITED.exec(formula)?.[1] ?? (/\\|[_^]\{/.test(formula) ? formula : undefined);
  return orAsWritten(formula, () => mathML(tex ?? plainAsTex(formula), macros));
}

export function typesetTex(tex: string, macros: Macros, isDisplayed: boolean): Html {
  return orAsWritten(tex, () => mathML(isDisplayed ? `\\displaystyle ${tex}` : tex, macros));
}

function mathML(tex: string, macros: Macros): string {
  const options = { throwOnError: true, trust: false, maxSize: LARGEST_SIZE };
  return temml.renderToString(tex.replace(NUMBERING, ""), { ...options, macros: { ...macros } });
}

function orAsWritten(source: string, render: () => string): Html {
  try {
    return new Html(render());
  } catch {
    return html`<code>${source}</code>`;
  }
}
