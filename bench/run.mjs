// Runs the same problems through Assay and through SymPy, SciPy and FLINT, and prints Markdown tables.
// Usage: node bench/run.mjs [everyday] [heavy] [numerical] [scaling] [startup] [memory]
import { cpus } from "node:os";
import { createAssay } from "../dist/index.js";
import { everyday } from "./everyday.mjs";
import { heavy } from "./heavy.mjs";
import { memory, startup } from "./memory.mjs";
import { numerical } from "./numerical.mjs";
import { startReference } from "./reference.mjs";
import { scaling } from "./scaling.mjs";

const PARTS = { everyday, heavy, numerical, scaling, startup, memory };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`no part is called ${unknown}; there are ${Object.keys(PARTS)}`);

const reference = await startReference();
const assay = createAssay({ timeoutSeconds: 120 });
try {
  const processors = `${cpus().length} × ${cpus()[0].model}`;
  console.log(`Node ${process.versions.node}, ${reference.versions}, ${processors}`);
  for (const name of chosen) await PARTS[name](assay, reference);
} finally {
  reference.close();
  await assay.close();
}
