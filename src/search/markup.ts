// The headings of Markdown and LaTeX, and what of LaTeX a reader never sees.
import type { Format } from "./folder.ts";

export interface Heading {
  readonly level: number;
  readonly name: string;
}

const LATEX_LEVELS = ["title", "part", "chapter", "section", "subsection", "subsubsection"];
const LATEX_HEADING = new RegExp(`^ ?\\\\(${LATEX_LEVELS.join("|")})\\b(.*)`);

const LATEX_ACCENTS = new Map(
  Object.entries({ '"': "\u0308", "'": "\u0301", "`": "\u0300", "^": "\u0302", "~": "\u0303" }),
);

/** A reader that must be given every line in turn, since a `#` in fenced code is no heading. */
export function headingReader(format: Format): (line: string) => Heading | undefined {
  let isFenced = false;

  return (line) => {
    if (format === "latex") {
      const [, command, name = ""] = LATEX_HEADING.exec(line) ?? [];
      return command ? { level: LATEX_LEVELS.indexOf(command), name } : undefined;
    }
    if (format !== "markdown") return undefined;

    if (/^ ?(```|~~~)/.test(line)) isFenced = !isFenced;
    const [, marks, name = ""] = /^(#{1,6}) (.*)/.exec(line) ?? [];
    return marks && !isFenced ? { level: marks.length, name } : undefined;
  };
}

/** Mathematics stays as it was written, and `\input` is not followed. */
export function visibleLatex(source: string): string {
  const uncommented = source.replace(/(\\.)|%.*/g, "$1");
  const start = uncommented.indexOf("\\begin{document}");
  const preamble = uncommented.slice(0, Math.max(start, 0));
  const credits = preamble.match(/\\(title|author)\b.*/g) ?? [];

  return [...credits, uncommented.slice(preamble.length)]
    .join("\n")
    .replace(/\\(begin|end)\{document\}|\\maketitle|\\label\{[^{}]*\}/g, "")
    .replace(
      /\{\\(["'`^~])([a-z])\}|\\(["'`^~])(?:\{([a-z])\}|([a-z]))/gi,
      (_, ...groups: (string | undefined)[]) => {
        const [accent = "", letter = ""] = groups.slice(0, 5).filter(Boolean);
        return (letter + LATEX_ACCENTS.get(accent)).normalize("NFC");
      },
    )
    .replace(/\\-/g, "")
    .replace(/~/g, " ");
}
