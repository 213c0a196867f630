// Saves what V8 has compiled of a build by the end of the rehearsal.
// Usage: node scripts/bytecode.cjs plain|tuned
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { loaderFor } = require("../dist/load.cjs");

const { bytecodePath, load, scripts } = loaderFor(process.argv[2]);

void load("rehearsal.js")
  .rehearse()
  .then(() => {
    scripts.delete("rehearsal.js");
    for (const [chunk, script] of scripts) {
      mkdirSync(dirname(bytecodePath(chunk)), { recursive: true });
      writeFileSync(bytecodePath(chunk), script.createCachedData());
    }
  });
