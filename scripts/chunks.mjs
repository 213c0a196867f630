// Writes esbuild's chunks in the form that `load.cjs` runs: each a function that gives its exports.
//
// An import becomes a constant. That is sound because esbuild's chunks import no cycle, and no
// module exports a variable that it changes.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const STATIC_IMPORT = /\bimport(?:(\{[\w$, ]*\})from| ([\w$]+) from)?"((?:\.\/|node:)[^"]+)"/g;
const DYNAMIC_IMPORT = /(?<![\w$.])import\("((?:\.\/|node:)[^"]+)"\)/g;
const EXPORTS = /\bexport\{([\w$, ]*)\}/;

const loading = (path) =>
  path.startsWith("./") ? `__load("${basename(path)}")` : `require("${path}")`;

function asFunction(source) {
  const body = source
    .replace(STATIC_IMPORT, (_all, names, whole, path) => {
      const target = names?.replaceAll(" as ", ":") ?? whole;
      return target ? `const ${target}=${loading(path)}` : loading(path);
    })
    .replace(DYNAMIC_IMPORT, (_all, path) => `(async()=>${loading(path)})()`)
    .replace(
      EXPORTS,
      (_all, names) => `return{${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
    );
  // The brackets have V8 compile it at once.
  return `(function(__load,require,__meta){"use strict";${body}\n})`;
}

export function writeChunks(outputFiles) {
  mkdirSync("dist/chunks", { recursive: true });
  for (const { path, text } of outputFiles) {
    writeFileSync(`dist/chunks/${basename(path)}`, asFunction(text));
  }
  cpSync("scripts/load.cjs", "dist/load.cjs");
}

/** Files that Node can start from, each of which loads the chunk of its own name. */
export function writeEntries() {
  const requiring = `import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
`;
  const run = (chunk, mode = '"plain"') =>
    `require("./load.cjs").loaderFor(${mode}).load("${chunk}.js");\n`;
  const workerMode = 'require("node:worker_threads").workerData.hasPipes ? "tuned" : "plain"';

  // Claude Desktop loads it with `import()`, so it runs whether or not it is the main module.
  writeFileSync("dist/main.js", `#!/usr/bin/env node\n${requiring}${run("main")}`, {
    mode: 0o755,
  });
  writeFileSync("dist/index.js", `${requiring}export const { createAssay } = ${run("index")}`);
  writeFileSync("dist/host.cjs", run("host"));
  writeFileSync("dist/worker.cjs", run("worker", workerMode));
}

export function writeBytecode() {
  for (const mode of ["plain", "tuned"]) {
    execFileSync(process.execPath, ["scripts/bytecode.cjs", mode], { stdio: "inherit" });
  }
  rmSync("dist/chunks/rehearsal.js");
}
