// What the documents show is what the product does.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { referencePage } from "../scripts/reference.ts";
import { LIMITS } from "../src/base/limits.ts";
import { TOOLS } from "../src/tools/catalogue.ts";
import { call } from "./support/call.ts";

const read = (path) => readFileSync(path, "utf8");

/** A call, then after an arrow the fields of its reply that matter. Either may run over lines. */
const EXCHANGE = /^(am_\w+) (\{.*?\})\n→ (\{.*?\})\n(?=```|am_)/gms;

const exchanges = ["resources/curiosities.md", "README.md"].flatMap((path) =>
  [...read(path).matchAll(EXCHANGE)].map(([, ...exchange]) => exchange),
);

test("docs/tools.md is what `npm run docs` writes", () => {
  expect(read("docs/tools.md")).toBe(referencePage());
});

test.each(exchanges)("%s %s gives what is shown", async (name, args, shown) => {
  expect(await call(name, JSON.parse(args))).toMatchObject({
    status: "solved",
    ...JSON.parse(shown),
  });
});

test("no exchange is missed", () => {
  const arrows = (read("resources/curiosities.md") + read("README.md")).match(/^→/gm);
  expect(exchanges).toHaveLength(arrows.length);
});

const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

/** The anchor that GitHub gives each heading. */
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([".", "docs", "resources"].flatMap(pagesIn))("the links of %s lead somewhere", (page) => {
  const prose = read(page).replace(/`[^`\n]*`/g, "");
  const broken = [...prose.matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  for (const page of pagesIn("docs")) expect(read("README.md")).toContain(`](${page})`);
});

test("docs/limits.md states every limit", () => {
  for (const limit of Object.values(LIMITS)) {
    expect(read("docs/limits.md")).toContain(`| ${limit.toLocaleString("en-US")} `);
  }
});

test("the prompts name only tools that exist", () => {
  const prompts = readdirSync("prompts").filter((name) => name.endsWith(".md"));
  const named = prompts.flatMap((name) => read(`prompts/${name}`).match(/\bam_\w+/g) ?? []);
  expect(TOOLS.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});
