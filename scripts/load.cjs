// Loads the chunks of a build, and is copied into it. Node 20's loader of ES modules keeps no
// compiled code, and resolves a path again at each `import()`; this does neither.
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

/** Bytecode suits only the Node that made it. Any other compiles the source. */
const BYTECODE = join(__dirname, `bytecode-${process.version}-${process.platform}-${process.arch}`);

const meta = { url: pathToFileURL(__filename).href };
/** It finds no package that happens to be installed beside Assay. */
const requireBuiltIn = createRequire(process.execPath);
const scripts = new Map();
const loaded = new Map();

function scriptOf(chunk) {
  if (!scripts.has(chunk)) {
    const [filename, saved] = [join(__dirname, "chunks", chunk), join(BYTECODE, `${chunk}.bin`)];
    const cachedData = existsSync(saved) ? readFileSync(saved) : undefined;
    scripts.set(chunk, new Script(readFileSync(filename, "utf8"), { filename, cachedData }));
  }
  return scripts.get(chunk);
}

function load(chunk) {
  if (!loaded.has(chunk)) {
    loaded.set(chunk, scriptOf(chunk).runInThisContext()(load, requireBuiltIn, meta));
  }
  return loaded.get(chunk);
}

module.exports = { BYTECODE, load, scriptOf };
