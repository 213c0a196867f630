import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const run = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

test.each(["plain", "tuned"])("V8 accepts the %s bytecode", (mode) => {
  const asking = `
    const { load, scripts } = require("./dist/load.cjs").loaderFor("${mode}");
    load("index.js");
    JSON.stringify([...scripts.values()].map((script) => script.cachedDataRejected))`;
  const rejected = JSON.parse(run("-p", asking));

  expect(rejected).toContain(false);
  expect(rejected).not.toContain(true);
});

test("a Node for which no bytecode was saved gives the same answer", () => {
  const copy = mkdtempSync(join(tmpdir(), "assay-build-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync("package.json", join(copy, "package.json"));
  cpSync("dist", join(copy, "dist"), {
    recursive: true,
    filter: (path) => !/bytecode-|assets/.test(path),
  });

  const reply = JSON.parse(run(join(copy, "dist/main.js"), "evaluate", "6*7", "--json"));
  expect(reply).toMatchObject({ status: "solved", result: "42" });
});
