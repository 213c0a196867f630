// What in a document is not for checking: code, comments and verbatim text. It is blanked, so
// that all else keeps its place.
import { blank } from "../../syntax/clauses.ts";

const TEX_DOCUMENT =
  /\\(?:documentclass|begin\{document\}|(?:sub)*section\*?\{|usepackage|newcommand|def\\)/;
const VERBATIM =
  /\\begin\{(verbatim\*?|Verbatim|lstlisting|minted|comment|tikzpicture|algorithmic)\}[\s\S]*?(?:\\end\{\1\}|$)|\\(?:verb\*?|lstinline)([^\w\s{]).*?\2|\[asy\][\s\S]*?(?:\[\/asy\]|$)/g;
const TEX_COMMENT = /(?<=(?:^|[^\\])(?:\\\\)*)%.*/gm;
const SKIPPED = /\\iffalse\b[\s\S]*?\\fi\b|(?<=\\end\{document\})[\s\S]*/g;
const ELSEWHERE =
  /<!--[\s\S]*?(?:-->|$)|\bhttps?:\/\/[^\s)}]+|^---\r?\n(?:[\w-]+:.*\r?\n(?:[ -].*\r?\n)*)+---/g;

export function isTexDocument(text: string): boolean {
  return TEX_DOCUMENT.test(text) && !/^ *(?:```|~~~)/m.test(text);
}

export async function withoutCode(text: string, isTex: boolean): Promise<string> {
  const shown = text.replace(VERBATIM, blank);
  if (isTex)
    return shown.replace(TEX_COMMENT, blank).replace(SKIPPED, blank).replace(ELSEWHERE, blank);
  const prose = /`|~~~/.test(text) ? await withoutFences(shown) : shown;
  return prose.replace(ELSEWHERE, blank).replace(/^%.*/gm, blank);
}

/** Indented text stays, for working is often indented. A `math` fence is a displayed formula. */
async function withoutFences(text: string): Promise<string> {
  const { parse, postprocess, preprocess } = await import("micromark");
  const parser = parse({
    extensions: [{ disable: { null: ["codeIndented", "attention", "htmlFlow"] } }],
  });
  const events = postprocess(parser.document().write(preprocess()(text, undefined, true)));
  const parts: string[] = [];
  let done = 0;
  for (const [edge, { type, start, end }] of events) {
    if (edge !== "enter" || (type !== "codeFenced" && type !== "codeText")) continue;
    const code = text.slice(start.offset, end.offset);
    const [, opening, body, closing] = /^(```math)(\s[\s\S]*)(```)$/.exec(code) ?? [];
    parts.push(
      text.slice(done, start.offset),
      opening && closing ? `     $$${body}$$ ` : blank(code),
    );
    done = end.offset;
  }
  return parts.join("") + text.slice(done);
}
