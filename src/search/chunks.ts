// A document as overlapping passages of about 200 tokens, at four characters a token. None crosses
// a page or a heading, so that each has one place to be cited by.
import type { Format } from "./folder.ts";
import { type Heading, headingReader, visibleLatex } from "./markup.ts";
import type { Passage } from "./passage.ts";

const LENGTH = 800;
const OVERLAP = 160;
/** How far a cut may move to fall between sentences, or failing that between words. */
const LEEWAY = 100;
const LONGEST_HEADING = 120;

interface Section {
  readonly title: string;
  readonly lines: string[];
}

export function passagesOf(source: string, format: Format, pages: readonly string[]): Passage[] {
  return pages.flatMap((page, index) =>
    sectionsOf(format === "latex" ? visibleLatex(page) : page, format).flatMap(({ title, lines }) =>
      windowsOf(lines.join("\n")).map((text) => ({ text, source, page: index + 1, title })),
    ),
  );
}

function sectionsOf(text: string, format: Format): Section[] {
  const headingIn = headingReader(format);
  const sections: Section[] = [];
  let trail: Heading[] = [];
  let lines: string[] = [];
  let hasBody = false;

  const close = () => {
    const title = trail.map(({ name }) => name.slice(0, LONGEST_HEADING)).join(" / ");
    sections.push({ title, lines });
    [lines, hasBody] = [[], false];
  };

  for (const line of text.split("\n")) {
    const heading = headingIn(line);
    if (heading && hasBody) close();
    if (heading) trail = [...trail.filter(({ level }) => level < heading.level), heading];
    else hasBody ||= line.trim() !== "";
    lines.push(line);
  }
  close();
  return sections;
}

function windowsOf(section: string): string[] {
  const text = section.replace(/\n{3,}/g, "\n\n").trim();
  const windows: string[] = [];
  let start = 0;

  while (text.length - start > LENGTH + LEEWAY) {
    const end = cutBefore(text, start + LENGTH + LEEWAY / 2);
    windows.push(text.slice(start, end));
    start = cutBefore(text, end - OVERLAP + LEEWAY / 2);
  }
  return [...windows, text.slice(start)].map((window) => window.trim()).filter(Boolean);
}

function cutBefore(text: string, latest: number): number {
  const stretch = text.slice(latest - LEEWAY, latest);
  const lead = /^.*(?:[.?!]\s|\n\n|。)/s.exec(stretch) ?? /^.*\s/s.exec(stretch);
  if (lead) return latest - LEEWAY + lead[0].length;

  const splitsPair = /[\ud800-\udbff]$/.test(stretch);
  return splitsPair ? latest - 1 : latest;
}
