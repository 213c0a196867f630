import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readInside } from "../../src/search/folder.ts";
import { PDF_READER } from "../../src/search/services.ts";
import { localServices } from "../support/call.ts";
import { folderOf, pdfOf, searcher, sourcesIn } from "./support.ts";

const KESTREL = "The Kestrel thruster reached an efficiency of 61% on krypton.";

describe("the built-in knowledge", () => {
  const search = searcher();

  test.each([
    ["Hohmann transfer", "orbits/hohmann"],
    ["hohmman trasnfer", "orbits/hohmann"],
    ["rokcet equaiton", "laws/rocket_equation"],
    ["What is the ideal gas law?", "laws/ideal_gas"],
    ["bernouli", "laws/bernoulli"],
    ["time dilation for a fast moving spacecraft", "laws/time_dilation"],
    ["what does the status conflict mean", "reliability"],
  ])("%s finds %s", async (query, path) => {
    expect(sourcesIn(await search(query))[0]).toBe(`assay://${path}`);
  });

  test.each([
    "chocolate cake temperature",
    "stock market volume",
    "best time to visit Paris",
    "power of attorney",
    "the of and",
    "__proto__ constructor",
    "?!",
  ])("%s is declined", async (query) => {
    expect(await search(query)).toMatchObject({ status: "declined", parsed: { query } });
  });

  test("five come back, best first, unless another number is asked for", async () => {
    const scores = (await search("energy")).passages.map(({ score }) => score);
    expect(scores).toHaveLength(5);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect((await search("energy", { limit: "7" })).passages).toHaveLength(7);
  });

  test("a word that was changed, or not found, is named", async () => {
    expect((await search("kinetic enrgy of a walrus")).warnings).toEqual([
      'respelled: "enrgy" was read as "energy"',
      'absent-word: no passage has "walrus"',
    ]);
  });

  test.each([
    [" ", {}, /query/],
    ["x".repeat(2001), {}, /query/],
    ["gas", { limit: 0 }, /limit/],
    ["gas", { limt: 1 }, /limit/],
  ])("bad arguments fail (%#)", async (query, args, cause) => {
    expect(await search(query, args)).toEqual({
      status: "failed",
      error: expect.stringMatching(cause),
    });
  });

  test("asking for a library that is not there says how to give one", async () => {
    expect((await search("gas", { within: "library" })).note).toContain("--library");
  });
});

describe("a library", () => {
  test("every format is found, with its file and page", async () => {
    const library = folderOf({
      "notes/kestrel.md": `# Tests\n${KESTREL}`,
      "log.TXT": "Nothing yet.\fThe cryocooler failed on Tuesday.",
      "proof.tex": String.raw`\section{Lemma} Every Poincar\'e section is transverse.`,
      "paper.pdf": pdfOf([["Contents"], [], ["Müller saw the magneto-", "sphere flicker."]]),
      "中文.md": "火箭发动机的推力很大。",
    });
    const search = searcher({ library });

    for (const [query, source, page, text] of [
      ["How efficient is Kestrel, according to my notes?", "notes/kestrel.md", 1, "61%"],
      ["failing cryocoolers", "log.TXT", 2, "Tuesday"],
      ["poincare sections", "proof.tex", 1, "Poincaré"],
      ["muller magnetosphere", "paper.pdf", 3, "Müller saw the magnetosphere flicker."],
      ["发动机", "中文.md", 1, "推力"],
    ]) {
      const [best] = (await search(query)).passages;
      expect(best).toMatchObject({ source, page, text: expect.stringContaining(text) });
    }
  });

  test("within keeps the library and the built-in knowledge apart", async () => {
    const search = searcher({ library: folderOf({ "a.md": "Our Hohmann transfer was late." }) });
    expect(sourcesIn(await search("Hohmann", { within: "library" }))).toEqual(["a.md"]);
    expect(sourcesIn(await search("Hohmann", { within: "built-in" }))).not.toContain("a.md");
  });

  test("files that are changed, added and removed are noticed", async () => {
    const library = folderOf({ "a.md": KESTREL });
    const search = searcher({ library });
    expect(sourcesIn(await search("krypton"))).toEqual(["a.md"]);

    writeFileSync(join(library, "a.md"), KESTREL.replace("krypton", "iodine"));
    writeFileSync(join(library, "b.md"), "Krypton is cheap.");
    expect(sourcesIn(await search("krypton"))).toEqual(["b.md"]);

    rmSync(join(library, "b.md"));
    expect((await search("krypton")).status).toBe("declined");
    expect(sourcesIn(await search("iodine"))).toEqual(["a.md"]);
  });

  test("what cannot be read is named and skipped", async () => {
    const library = folderOf({
      "a.md": KESTREL,
      "binary.txt": Buffer.of(1, 2, 0, 0, 0, 0, 3, 4),
      "broken.pdf": "%PDF-1.4 and no more",
      "figure.png": "",
      "huge.txt": "",
      "long.txt": "x".repeat(5_000_001),
      "scan.pdf": pdfOf([[]]),
      "thesis.docx": "",
    });
    truncateSync(join(library, "huge.txt"), 65 * 2 ** 20);

    const reply = await searcher({ library })("krypton");
    expect(sourcesIn(reply)).toEqual(["a.md"]);
    expect(reply.warnings).toEqual(
      [
        /"binary.txt": it is not text/,
        /"broken.pdf": it is damaged/,
        /"huge.txt": it is larger than 64 MB/,
        /"long.txt": its text is longer/,
        /"scan.pdf": it has no text/,
        /"thesis.docx": only Markdown/,
      ].map((fault) => expect.stringMatching(fault)),
    );
  });

  test("nothing outside the folder is read", async () => {
    const outer = folderOf({
      "papers-private/diary.md": "The zeppelin is hidden.",
      "papers/main.tex": String.raw`Krypton. \input{../papers-private/diary.md}`,
    });
    const library = join(outer, "papers");
    symlinkSync(join(outer, "papers-private/diary.md"), join(library, "file.md"));
    symlinkSync(join(outer, "papers-private"), join(library, "folder"));
    symlinkSync(library, join(library, "loop"));
    const search = searcher({ library });

    expect(await search("zeppelin")).toMatchObject({
      status: "declined",
      warnings: ["file.md", "folder"].map(
        (name) => `skipped-file: "${name}": it is a link that leads outside the library`,
      ),
    });
    expect(sourcesIn(await search("krypton"))).toEqual(["main.tex"]);
    expect(() => readInside(library, "folder/diary.md")).toThrow(/outside/);
  });

  test("the library must be a folder, and may go away", async () => {
    const outer = folderOf({ "a.md": "" });
    expect(() => searcher({ library: join(outer, "a.md") })).toThrow(/it is a file/);
    expect(() => searcher({ library: join(outer, "b") })).toThrow(/does not exist/);

    mkdirSync(join(outer, "b"));
    const search = searcher({ library: join(outer, "b") });
    rmSync(join(outer, "b"), { recursive: true });
    expect((await search("Hohmann")).warnings).toEqual(['skipped-file: ".": it does not exist']);
  });
});

describe("a troublesome PDF", () => {
  const files = { "a.pdf": pdfOf([["Argon."]]), "b.md": KESTREL };
  const withReader = (read) => ({
    ask: (service, request) =>
      service === PDF_READER ? read() : localServices.ask(service, request),
  });

  test("that kills its reader costs only itself, once", async () => {
    let deaths = 0;
    const dying = async () => {
      deaths += 1;
      return { kind: "unanswered", reason: "it ran out of memory" };
    };
    const search = searcher({ library: folderOf(files) }, withReader(dying));

    expect(sourcesIn(await search("krypton"))).toEqual(["b.md"]);
    expect((await search("krypton")).warnings).toEqual([expect.stringMatching(/a.pdf.*memory/)]);
    expect(deaths).toBe(1);
  });

  test("that is slow has the caller retry or cancel, while the indexing goes on", async () => {
    let finish = () => {};
    const reading = new Promise((resolve) => {
      finish = () => resolve({ kind: "answered", response: { pages: ["Xenon."] } });
    });
    const search = searcher(
      { library: folderOf(files) },
      withReader(() => reading),
    );

    expect(await search("xenon", { timeout_seconds: 0.05 })).toMatchObject({
      status: "declined",
      retry: true,
      note: expect.stringContaining("0 of 2 files"),
    });
    const cancelled = await search("xenon", {}, { signal: AbortSignal.timeout(10) });
    expect(cancelled.note).toContain("cancelled");

    finish();
    expect(sourcesIn(await search("xenon"))).toEqual(["a.pdf"]);
  });
});

test("a PDF is quoted with its superscripts and subscripts, and its scans are named", async () => {
  const script = (rise, text) => `) Tj /F 7 Tf ${rise} Ts (${text}) Tj /F 10 Tf 0 Ts (`;
  const line = `The chamber holds 3x10${script(4, "6")} Pa of CO${script(-2, "2")} at T${script(-2, "max")}.`;
  const pdf = pdfOf([[`) ' (${line}) Tj (`], []]);
  const reply = await searcher({ library: folderOf({ "a.pdf": pdf }) })("chamber", {
    within: "library",
  });
  expect(reply.passages[0].text).toBe("The chamber holds 3x10⁶ Pa of CO₂ at T_{max}.");
  expect(reply.warnings).toEqual([expect.stringMatching(/^scanned-pages: "a.pdf".* page 2/)]);
});

test("a table of contents does not outrank the content", async () => {
  const library = folderOf({
    "a.txt": "Kestrel thruster .... 3\nKestrel thruster tests .... 7\nResults .... 9",
    "b.txt": `${KESTREL} It was tested in a vacuum chamber over several long weeks.`,
  });
  const reply = await searcher({ library })("Kestrel thruster", { within: "library" });
  expect(sourcesIn(reply)).toEqual(["b.txt", "a.txt"]);
});

test("a slip is corrected though a stray passage shares it, and a rare word is not", async () => {
  const papers = [1, 2, 3, 4, 5].map((k) => [`${k}.txt`, `${KESTREL} Its mass is ${k} kg.`]);
  const library = folderOf({ ...Object.fromEntries(papers), "x.txt": "A thurster on a mast." });
  const search = (query) => searcher({ library })(query, { within: "library", limit: 9 });
  expect(sourcesIn(await search("thurster"))).toHaveLength(6);
  expect(sourcesIn(await search("mast"))).toEqual(["x.txt"]);
});
