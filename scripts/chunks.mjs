// Writes esbuild's chunks in the form that `load.cjs` runs: each a function that gives its exports.
//
// An import becomes a constant. That is sound because esbuild's chunks import no cycle, and no
// module exports a variable that it changes.
import { cpSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

/** Only whole engines are larger, and they are seldom loaded. */
const LARGEST_COMPILED = 800_000;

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
  const run = (chunk) => `require("./load.cjs").load("${chunk}.js");\n`;

  // Claude Desktop loads it with `import()`, so it runs whether or not it is the main module.
  writeFileSync("dist/main.js", `#!/usr/bin/env node\n${requiring}${run("main")}`, { mode: 0o755 });
  writeFileSync("dist/index.js", `${requiring}export const { createAssay } = ${run("index")}`);
  writeFileSync("dist/host.cjs", run("host"));
  writeFileSync("dist/worker.cjs", run("worker"));
}

/** Saves what V8 has compiled of each chunk by the end of the rehearsal. */
export async function writeBytecode() {
  const { BYTECODE, load, scriptOf } = createRequire(import.meta.url)("../dist/load.cjs");
  await load("rehearsal.js").rehearse();
  rmSync("dist/chunks/rehearsal.js");

  mkdirSync(BYTECODE);
  for (const chunk of readdirSync("dist/chunks")) {
    if (statSync(`dist/chunks/${chunk}`).size > LARGEST_COMPILED) continue;
    writeFileSync(join(BYTECODE, `${chunk}.bin`), scriptOf(chunk).createCachedData());
  }
}
