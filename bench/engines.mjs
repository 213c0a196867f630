// node bench/engines.mjs: see engines.ts. The bundle finds its packages and assets from node_modules.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLING } from "../scripts/bundling.mjs";

const outfile = "node_modules/.engines/bundle.mjs";
await build({ ...BUNDLING, entryPoints: ["bench/engines.ts"], packages: "external", outfile });
const { measureEngines } = await import(`../${outfile}`);
await measureEngines();
rmSync("node_modules/.engines", { recursive: true });
