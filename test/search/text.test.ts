import fc from "fast-check";
import { expect, test } from "vitest";
import { stemOf } from "../../src/base/words.ts";
import { passagesOf } from "../../src/search/chunks.ts";
import { decodeText, decodeWholly, tidyText } from "../../src/search/decode.ts";

const TEXT = "Müller’s probe cost 5 €.\nIt ran at 20 °C.\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 BE", utf16(`\ufeff${TEXT}`).swap16()],
  ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["a stray NUL", Buffer.from(TEXT.replace("\n", "\0\n"))],
  ["colour codes", Buffer.from(`\x1b[32m${TEXT}\x1b[0m`)],
  ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["separate accents", Buffer.from(TEXT.normalize("NFD"))],
  ["no-break spaces", Buffer.from(TEXT.replaceAll(" ", "\u00a0"))],
])("%s reads the same", (_, bytes) => {
  expect(tidyText(decodeText(bytes))).toBe(TEXT);
});

test("mathematics and data keep their tabs, and are refused where a character would be lost", () => {
  expect(decodeWholly(Buffer.from("a\tb\n"))).toBe("a\tb\n");
  expect(() => decodeWholly(Buffer.from("So\n17 × 3 = 51", "latin1"))).toThrow(/line 2.*UTF-8/);
  expect(() => decodeWholly(utf16(TEXT))).toThrow(/byte-order mark/);
});

test("a stray byte spoils only itself", () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xff)]))).toBe(`${TEXT}\ufffd`);
});

test.each([
  "orbit orbits orbital orbiting",
  "stable stability",
  "matrix matrices",
  "radius radii",
  "lens lenses",
  "viscous viscosity",
  "analysis analyses",
  "efficient efficiency efficiencies",
  "conduct conduction conductivity",
  "integrate integration integrated integral",
  "optimise optimization optimum",
])("%s share a stem", (words) => {
  expect(new Set(words.split(" ").map(stemOf)).size).toBe(1);
});

test.each(["spring string", "mass mast", "speed sped", "ion on"])("%s do not", (words) => {
  expect(new Set(words.split(" ").map(stemOf)).size).toBe(2);
});

test("passages are short, cut no word, and hold every run of five words whole", () => {
  const ending = fc.constantFrom(" ", " ", " ", ". ", "\n", "\n\n");
  const property = fc.property(fc.array(ending, { minLength: 300, maxLength: 700 }), (endings) => {
    const words = endings.map((_, k) => `w${k}x`);
    const page = words.map((word, k) => word + endings[k]).join("");
    const texts = passagesOf("a.txt", "text", [page]).map(({ text }) => text);
    const runs = texts.map((text) => text.split(/[\s.]+/).join(" "));

    expect(texts.filter((text) => text.length > 900 || !/^w.*x\.?$/s.test(text))).toEqual([]);
    const wanted = words.map((_, k) => words.slice(k, k + 5).join(" "));
    expect(wanted.filter((run) => !runs.some((text) => text.includes(run)))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("text with no spaces is cut between characters", () => {
  const passages = passagesOf("a.txt", "text", [`x${"𝛼".repeat(2000)}`]);
  expect(passages.length).toBeGreaterThan(4);
  for (const { text } of passages) expect(text).toMatch(/^x?𝛼+$/u);
});

test("a Markdown passage stands under its headings, and code has none", () => {
  const page = "# Engine\n## Pump\nOne.\n```\n# comment\n```\n## Nozzle\nTwo.";
  const titles = passagesOf("a.md", "markdown", [page]).map(({ title }) => title);
  expect(titles).toEqual(["Engine / Pump", "Engine / Nozzle"]);
});

test("LaTeX loses its preamble and comments, and keeps its mathematics", () => {
  const source = String.raw`\usepackage{amsmath}
\begin{document}
Schr\"odinger and Poincar{\'e} got 5\% of $\frac{a}{b}$. % a doubt
\end{document}`;
  const [{ text }] = passagesOf("a.tex", "latex", [source]);
  expect(text).toBe(String.raw`Schrödinger and Poincaré got 5\% of $\frac{a}{b}$.`);
});
