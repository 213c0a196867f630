// A module that throws while it loads stays broken for the life of its worker. Modules load during
// calls, so none may look at the deadline as it does.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { BUNDLING } from "../../scripts/bundling.mjs";

const LAYERS = /^(algebra|calculus|expr|kernel|numeric|plot|science|syntax|tools)\b.*(?<!\.d)\.ts$/;

test("every module loads although the time has run out", () => {
  const paths = readdirSync("src", { recursive: true }).filter((path) => LAYERS.test(path));
  const contents = `
    import { startBudget } from "./base/deadline.ts";
    startBudget(-1);
    ${paths.map((path) => `await import(${JSON.stringify(`./${path}`)});`).join("\n")}
    console.log("loaded");`;
  const stdin = { contents, resolveDir: "src" };
  const { outputFiles } = buildSync({ ...BUNDLING, stdin, packages: "external", write: false });

  const input = outputFiles[0].contents;
  expect(String(execFileSync(process.execPath, ["--input-type=module"], { input }))).toBe(
    "loaded\n",
  );
});
