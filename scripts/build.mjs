// Bundles everything into dist/, so that an installed copy needs no other package.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { BUNDLING, importSource } from "./bundling.mjs";
import { writeBytecode, writeChunks, writeEntries } from "./chunks.mjs";
import { licenceNotices } from "./licences.mjs";
import { leaveOutUnused } from "./unused.mjs";

rmSync("dist", { recursive: true, force: true });

const { metafile, outputFiles } = await build({
  ...BUNDLING,
  // The loader gives each chunk its `require`.
  banner: {},
  entryPoints: {
    main: "src/main.ts",
    index: "src/index.ts",
    worker: "src/worker.ts",
    host: "src/guard/host.ts",
    rehearsal: "scripts/rehearsal.ts",
  },
  outdir: "dist",
  splitting: true,
  // Names are kept, so that a stack trace in a log can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  define: { BUNDLED: "true", "import.meta": "__meta" },
  plugins: [leaveOutUnused],
  metafile: true,
  write: false,
});
writeChunks(outputFiles);
writeEntries();
writeBytecode();

const page = await build({
  entryPoints: ["src/view/app/main.ts"],
  outfile: "dist/assets/checked-work.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  logLevel: "error",
  plugins: [leaveOutUnused],
  metafile: true,
});

const { ASSETS } = await importSource("src/base/assets.ts");
const { resolve } = createRequire(import.meta.url);
const assetPaths = Object.entries(ASSETS).map(([name, source]) => [name, resolve(source)]);
for (const [name, path] of assetPaths) cpSync(path, `dist/assets/${name}`);

const outputs = { ...metafile.outputs, ...page.metafile.outputs };
const bundled = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
const shipped = [...bundled, ...assetPaths.map(([, path]) => path)];
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licenceNotices(shipped));

execFileSync(
  process.execPath,
  [
    ...["node_modules/typescript/bin/tsc", "src/index.ts", "--outDir", "dist", "--ignoreConfig"],
    ...["--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve"],
  ],
  { stdio: "inherit" },
);
