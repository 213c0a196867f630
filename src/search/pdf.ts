import { getDocumentProxy } from "unpdf";
import { InputError } from "../base/errors.ts";
import { tidyText } from "./decode.ts";
import { causeOf, readInside } from "./folder.ts";
import { LIBRARY_LIMITS } from "./limits.ts";
import type { Contents } from "./services.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export async function readPdf(folder: string, path: string): Promise<Contents> {
  try {
    const pages = await extract(new Uint8Array(readInside(folder, path)));
    if (pages.some((page) => page.trim())) return { pages };
    return { fault: "it has no text; a scan needs character recognition first" };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}

async function extract(bytes: Uint8Array): Promise<string[]> {
  let pdf: Pdf | undefined;
  try {
    pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false });
    return await pagesOf(pdf);
  } catch (error) {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new InputError(isLocked ? "it needs a password" : "it is damaged, or not a PDF");
  } finally {
    await pdf?.destroy();
  }
}

/** Stops once the text is too long to be indexed. */
async function pagesOf(pdf: Pdf): Promise<string[]> {
  const pages: string[] = [];
  let length = 0;

  while (pages.length < pdf.numPages && length <= LIBRARY_LIMITS.documentLength) {
    const page = await pdf.getPage(pages.length + 1);
    const { items } = await page.getTextContent();
    page.cleanup();

    const text = mendTypesetting(textOf(items.filter((item) => "str" in item)));
    pages.push(text);
    length += text.length;
  }
  return pages;
}

interface Run {
  readonly str: string;
  readonly hasEOL: boolean;
  readonly height: number;
  /** Its last two entries are the place of the baseline. */
  readonly transform: readonly number[];
}

/** A script is smaller than its line, and off the baseline by between these shares of its height. */
const SCRIPT = { size: 0.9, least: 0.08, most: 0.7 };
const PLAIN = "0123456789+-−";
const SCRIPTS = { "^": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", _: "₀₁₂₃₄₅₆₇₈₉₊₋₋" };

/** With superscripts and subscripts kept, so that 3×10⁶ is not quoted as 3×106. */
function textOf(runs: readonly Run[]): string {
  let line: Run | undefined;
  let text = "";
  for (const run of runs) {
    const rise = ((run.transform[5] ?? 0) - (line?.transform[5] ?? 0)) / (line?.height ?? 0);
    const isOff = Math.abs(rise) > SCRIPT.least && Math.abs(rise) < SCRIPT.most;
    const isScript = isOff && run.height < SCRIPT.size * (line?.height ?? 0) && run.str.trim();
    text += isScript ? scripted(run.str.trim(), rise > 0 ? "^" : "_") : run.str;
    if (run.hasEOL) text += "\n";
    if (!isScript && run.str.trim()) line = run;
  }
  return text;
}

function scripted(text: string, sign: keyof typeof SCRIPTS): string {
  const characters = [...text].map((character) => SCRIPTS[sign][PLAIN.indexOf(character)]);
  return characters.includes(undefined) ? `${sign}{${text}}` : characters.join("");
}

const COMBINING = new Map(
  Object.entries({ "¨": "\u0308", "´": "\u0301", ˆ: "\u0302", "˜": "\u0303" }),
);

/** Joins words broken over lines, and the accents that TeX sets apart from their letters. */
function mendTypesetting(text: string): string {
  const accented = text.replace(
    /([¨´ˆ˜])(\p{L})/gu,
    (_, accent: string, letter: string) => letter + COMBINING.get(accent),
  );
  return tidyText(accented).replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, "");
}
