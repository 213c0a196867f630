// Bundles everything into dist/, so that an installed copy needs no other package.
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { BUNDLING, importSource } from "./bundling.mjs";

rmSync("dist", { recursive: true, force: true });

await build({
  ...BUNDLING,
  entryPoints: { main: "src/main.ts", worker: "src/worker.ts", host: "src/guard/host.ts" },
  outdir: "dist",
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  define: { BUNDLED: "true" },
});

const { ASSETS } = await importSource("src/base/assets.ts");
const { resolve } = createRequire(import.meta.url);
for (const [name, source] of Object.entries(ASSETS)) cpSync(resolve(source), `dist/assets/${name}`);
