import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { quoteForShell } from "../../src/cli/quote.ts";
import { assay } from "../support/command.ts";

test.each([
  [["evaluate", "6*7"], 0, /^42\n/],
  [["verify-equal", "-x^2", "-(x*x)"], 0, /^equal: true$/m],
  [["am_verify_equal", "(x + 1)^2", "x^2 + 1"], 1, /^equal: false$/m],
  [["parse", "2x", "--strict"], 2, /^error: expression: /m],
  [["parse", "x", "--strcit"], 2, /the nearest is "strict"/],
  [["evaluate", "std([1, 2, 4])"], 3, /^suspect$/m],
  [["--version"], 0, new RegExp(`^${version}\n$`)],
  [["--help"], 0, /--timeout S.*verify-equal/s],
  [["parse", "--help"], 0, /^assay parse EXPRESSION.*--strict/s],
])("assay %j exits with %i", (args, code, output) => {
  const { status, stdout } = assay(args);
  expect(stdout).toMatch(output);
  expect(status).toBe(code);
});

test.each([
  [["prase", "x"], /the nearest is "parse"/],
  [["--timout", "3"], /the nearest is --timeout/],
  [["--timeout", "soon"], /timeout is in seconds/],
  [["--timeout"], /needs a value/],
  [["--tools", "few"], /core or all/],
  [["parse", "x", "y"], /no argument is left to take "y"/],
  [["setup"], /claude-code or claude-desktop/],
])("assay %j is refused", (args, message) => {
  const { status, stdout, stderr } = assay(args);
  expect(stderr).toMatch(message);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});

test("--json prints the reply and nothing else", () => {
  expect(JSON.parse(assay(["parse", "--json", "2x"]).stdout)).toMatchObject({ result: "2*x" });
});

test("--out saves the picture", () => {
  const folder = mkdtempSync(join(tmpdir(), "assay-out-"));
  const file = join(folder, "plot.png");

  expect(assay(["plot", "x", "x^2", "--from", "-1", "--to=1", "--out", file]).status).toBe(0);
  expect(readFileSync(file).toString("latin1", 1, 4)).toBe("PNG");
  rmSync(folder, { recursive: true });
});

test("setup gives absolute paths, and passes flags on", () => {
  const args = [resolve("dist/main.js"), "--tools", "core"];
  const desktop = JSON.parse(assay(["setup", "claude-desktop", "--tools", "core"]).stdout);
  expect(desktop).toEqual({ mcpServers: { assay: { command: process.execPath, args } } });

  const { stdout } = assay(["setup", "claude-code"]);
  const [registration, server] = stdout.trim().split(" -- ");
  expect(registration).toBe("claude mcp add assay --scope user");
  expect(execSync(`${server} --version`, { cwd: tmpdir(), encoding: "utf8" })).toBe(`${version}\n`);
});

test.skipIf(process.platform === "win32")("a quoted word comes through a shell unchanged", () => {
  const word = "x'' + $y * `z`";
  expect(execSync(`printf %s ${quoteForShell(word)}`, { encoding: "utf8" })).toBe(word);
});
