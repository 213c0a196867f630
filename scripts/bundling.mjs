import { build } from "esbuild";

/** What every bundle of Assay's source shares. */
export const BUNDLING = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  mainFields: ["module", "main"],
  logLevel: "error",
  // CommonJS packages expect `require`, which a module does not have.
  banner: {
    js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(process.execPath);',
  },
};

/** Imports a TypeScript module, which Node 20 cannot do by itself. */
export async function importSource(path) {
  const { outputFiles } = await build({ ...BUNDLING, entryPoints: [path], write: false });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}
