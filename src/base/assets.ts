// Files that are needed whole at run time, and so cannot be bundled as code.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Defined by the build, in which `import.meta.url` names a file directly in `dist/`. */
declare const BUNDLED: true | undefined;

const isBundled = typeof BUNDLED !== "undefined";

/** Where each file of another package comes from. The build copies them to `dist/assets/`. */
export const ASSETS = {
  "algebrite.js": "algebrite/dist/algebrite.bundle-for-browser.js",
  "DejaVuSans.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "highs.wasm": "highs/runtime",
  "nerdamer.js": "nerdamer/all.min.js",
  "resvg.wasm": "@resvg/resvg-wasm/index_bg.wasm",
  "temml.css": "temml/dist/Temml-Local.css",
  "Temml.woff2": "temml/dist/Temml.woff2",
} as const;

/** The absolute path of a file that ships with Assay, such as `resources/syntax.md`. */
export function packagePath(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL(isBundled ? ".." : "../..", import.meta.url)), ...parts);
}

export function assetPath(name: keyof typeof ASSETS): string {
  return isBundled
    ? packagePath("dist", "assets", name)
    : createRequire(import.meta.url).resolve(ASSETS[name]);
}

export function readAsset(name: keyof typeof ASSETS): Buffer {
  return readFileSync(assetPath(name));
}
