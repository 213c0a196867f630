// Parts of the SDK and of zod that load at start-up although Assay never reaches them, and that
// tree shaking cannot remove. Each is replaced by a stand-in with the same exports.
import { readFileSync } from "node:fs";

const STAND_INS = [
  // Validates the answers to elicitation, which Assay never asks for. The SDK exports it as `n`.
  [/[\\/]ajvProvider-[^\\/]+\.mjs$/, "export class n {}"],
  [/zod[\\/]v4[\\/]locales[\\/]index\.js$/, 'export { default as en } from "./en.js";'],
];

export const leaveOutUnused = {
  name: "leave-out-unused",
  setup(build) {
    for (const [filter, contents] of STAND_INS) build.onLoad({ filter }, () => ({ contents }));

    // esbuild shakes a namespace that is imported as one, but keeps all of one that is re-exported.
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace('import { z } from "zod"', 'import * as z from "zod"');
      return { contents, loader: "ts" };
    });
  },
};
