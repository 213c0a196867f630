import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { assay } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "assay-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("standard input is checked, and an error exits with 1", () => {
  const { status, stdout } = assay(["check"], "We get\n\n$$17 \\times 3 = 54$$\n");
  expect(stdout).toMatch(/^<stdin>:3: error: 17 \\times 3 = 54: .*51/);
  expect(status).toBe(1);
});

test("a folder's documents are checked, whatever their encoding", () => {
  mkdirSync(join(folder, "notes"));
  writeFileSync(join(folder, "notes", "a.md"), "\ufeffOne\r\n6 × 7 = 42\r\n", "utf16le");
  writeFileSync(join(folder, "notes", "b.tex"), "\\def\\n{6}\n$\\n + 1 = 7$ % $1 + 1 = 3$\n");
  writeFileSync(join(folder, "notes", "c.js"), "1 + 1 = 3");

  const { status, stdout } = assay(["check", "--json", folder]);
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies).toMatchObject([
    { file: join(folder, "notes", "a.md"), findings: [], checked_lines: [2] },
    { file: join(folder, "notes", "b.tex"), findings: [], checked_lines: [2] },
  ]);
  expect(status).toBe(0);
});

test("a file that cannot be read is named, and the others are still checked", () => {
  const { status, stdout, stderr } = assay(["check", join(folder, "none.md"), "-"], "2 + 2 = 4");
  expect(stderr).toMatch(/none\.md: not checked: .*ENOENT/);
  expect(stdout).toMatch(/1 checked/);
  expect(status).toBe(2);
});
