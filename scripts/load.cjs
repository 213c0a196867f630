// Loads the chunks of a build, and is copied into it. Node 20's loader of ES modules keeps no
// compiled code, and resolves a path again at each `import()`; this does neither.
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const meta = { url: pathToFileURL(__filename).href };
/** It finds no package that happens to be installed beside Assay. */
const requireBuiltIn = createRequire(process.execPath);

/**
 * Node 20 has nothing between its slow code and its slow optimiser, which is still busy after
 * thousands of calls. These give it smaller jobs, sooner. Later versions lack some of the flags.
 */
const TUNING = [
  "--interrupt-budget=30000",
  "--max-inlined-bytecode-size=100",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];

/**
 * `mode` is `plain`, or `tuned` in a process that holds only a worker. Bytecode suits only the Node
 * and the flags that made it, so each mode has its own, and any other Node compiles the source.
 */
function loaderFor(mode) {
  // On the command line, the flags would cost Node the bytecode of its own start.
  if (mode === "tuned" && process.version.startsWith("v20.")) {
    require("node:v8").setFlagsFromString(TUNING.join(" "));
  }
  const folder = join(__dirname, `bytecode-${process.version}-${process.platform}-${process.arch}`);
  const bytecodePath = (chunk) => join(folder, mode, `${chunk}.bin`);
  const scripts = new Map();
  const loaded = new Map();

  function load(chunk) {
    if (loaded.has(chunk)) return loaded.get(chunk);
    const [filename, saved] = [join(__dirname, "chunks", chunk), bytecodePath(chunk)];
    const cachedData = existsSync(saved) ? readFileSync(saved) : undefined;
    const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
    scripts.set(chunk, script);
    loaded.set(chunk, script.runInThisContext()(load, requireBuiltIn, meta));
    return loaded.get(chunk);
  }

  return { bytecodePath, load, scripts };
}

module.exports = { loaderFor };
